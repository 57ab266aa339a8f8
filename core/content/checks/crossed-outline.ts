import { isUnitType } from '../definitions/kinds';
import { firstCrossing } from '../../math/outline';
import type { DefinitionCheck } from './check';

/** An outline does not cross itself. Shots would pass through the part that is turned inside out. */
export const checkCrossedOutline: DefinitionCheck = (definition, { report }) => {
  const part =
    definition.tag === 'scenery' ? definition : isUnitType(definition) ? definition.hull : undefined;
  const shape = part?.shape;
  const crossing = shape && firstCrossing(shape);
  if (!crossing) return;
  const corner = (index: number): string =>
    shape.slice(index % shape.length, (index % shape.length) + 2).join(',');
  const [first, second] = crossing.map((index) => `${corner(index)} to ${corner(index + 2)}`);
  const message = `the outline crosses itself: the edge from ${first} cuts the edge from ${second}`;
  report(part, 'shape', 'crossed-outline', message, 'list the points in order around the hull');
};
