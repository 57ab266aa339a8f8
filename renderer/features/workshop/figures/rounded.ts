export { formatFigure as rounded } from './format-figure';
