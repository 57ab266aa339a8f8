export { scenarioIn } from '../scenario/scenario-file';
export { readFile } from './disk';
