import { lacks } from '../fields/read';
import { specOf } from '../fields/spec';
import { fieldOf, walk } from '../layers/merged';
import type { DefinitionCheck } from './check';

/** What an element needs is written on it or inherited. */
export const checkRequired: DefinitionCheck = (definition, { root, isSure, report }) => {
  if (definition.tag === 'ability' && definition.effects.length === 0 && isSure(definition))
    report(definition, undefined, 'missing', 'the ability has no effect', 'add one, such as <add-stat>');
  walk(root, (node) => {
    // A weapon has a split whether or not one is written, so its declaration cannot ask for this.
    if (node.value.tag === 'split' && fieldOf(node, 'weapon') === undefined && isSure(node.value, 'weapon')) {
      const { code, message, suggestion = '', remedy } = lacks('split', 'weapon');
      report(node.value, undefined, code, message, { suggestion, remedy });
    }
    for (const { name, key } of specOf(node.schema).required) {
      if (fieldOf(node, key) !== '' || !isSure(node.value, key)) continue;
      const { code, message, suggestion = '', remedy } = lacks(node.value.tag, name);
      report(node.value, undefined, code, message, { suggestion, remedy });
    }
  });
};
