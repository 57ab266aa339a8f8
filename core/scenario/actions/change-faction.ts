import { element, link } from '../../content/fields/declare';
import { describeSubject, subject } from '../elements/subject';
import { defineAction } from './kind';

export const changeFaction = defineAction({
  schema: element(
    'change-faction',
    'Hands some units to another faction, and clears their orders. With none named: the watch list.',
    { ...subject, to: link('faction').describe('Their new faction.') },
  ),
  run: (action, stage) => stage.changeFaction(action, action.to),
  sentence: (action, names) => `hand ${describeSubject(action, names)} to ${names('faction', action.to)}`,
  allows: ({ to }, prospects) => prospects.allow('joined', to),
});
