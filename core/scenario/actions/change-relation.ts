import { element } from '../../content/fields/declare';
import { relationTerms } from '../elements/objects';
import { defineAction } from './kind';

export const changeRelationAction = defineAction({
  schema: element(
    'change-relation',
    'Starts or ends a fight between sides. Peace drops their orders to attack each other.',
    relationTerms,
  ),
  run({ between, stance }, stage) {
    between.forEach((faction, i) => {
      for (const other of between.slice(i + 1)) stage.setHostile(faction, other, stance === 'hostile');
    });
  },
  sentence: ({ between, stance }, names) =>
    `make ${between.map((id) => names('faction', id)).join(' and ')} ${stance}`,
});
