import { element, link } from '../../content/fields/declare';
import { defineAction } from './kind';

const trigger = link('trigger').describe('The trigger.');

export const enable = defineAction({
  schema: element('enable', 'Lets a trigger fire. One that fires once and has done so stays spent.', {
    trigger,
  }),
  run: (action, stage) => stage.enable(action.trigger, true),
  sentence: (action, names) => `enable ${names('trigger', action.trigger)}`,
  allows: (action, prospects) => prospects.allow('enabled', action.trigger),
});

export const disable = defineAction({
  schema: element(
    'disable',
    'Keeps a trigger from firing, and cancels the actions that another one is waiting to run.',
    {
      trigger,
    },
  ),
  run: (action, stage) => stage.enable(action.trigger, false),
  sentence: (action, names) => `disable ${names('trigger', action.trigger)}`,
});
