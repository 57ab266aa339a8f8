import { idOf } from '../catalog';
import { BUILT_IN_LABELS, lineageOf, LONGEST_LINEAGE } from '../definitions/ship-class';
import type { DefinitionCheck } from './check';

/** The built-in names mean the same in every mod. */
export const checkClassId: DefinitionCheck = (definition, { report }) => {
  if (definition.tag !== 'class' || !BUILT_IN_LABELS.includes(definition.id)) return;
  report(definition, 'id', 'built-in-class', `"${definition.id}" is built in`, 'give your class another id');
};

/** Following `like` comes to a built-in class. */
export const checkClassLineage: DefinitionCheck = (definition, { get, report }) => {
  if (definition.tag !== 'class') return;
  const keys = lineageOf(definition.like, (key) => get('class', key))?.keys ?? [];
  const own = keys.find((key) => get('class', key) === definition);
  const isCircle = own !== undefined;
  // A circle is reported once, on the first of its classes in the alphabet.
  if (isCircle ? keys.some((key) => key < own) : keys.length < LONGEST_LINEAGE) return;
  const chain = [definition.id, ...keys.map(idOf)].join(' is like ');
  const message = isCircle
    ? `these classes are like each other in a circle: ${chain}`
    : `it takes more than the limit of ${LONGEST_LINEAGE} steps to get from this class to a built-in one`;
  report(definition, 'like', 'circular-class', message, 'make it like a built-in class, such as cruiser');
};
