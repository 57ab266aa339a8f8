import { element, link } from '../../content/fields/declare';
import { defineAction, type ActionKind } from './kind';

const objective = link('objective').describe('The objective.');

export const revealAction = defineAction({
  schema: element('reveal', 'Shows the player a hidden objective.', { objective }),
  run: (action, stage) => stage.reveal(action.objective),
  sentence: (action, names) => `reveal the objective ${names('objective', action.objective)}`,
});

function settling(tag: string, state: 'complete' | 'failed'): ActionKind {
  return defineAction({
    schema: element(tag, `Marks an open objective as ${state}, whatever its conditions say.`, { objective }),
    run: (action, stage) => stage.settle(action.objective, state),
    sentence: (action, names) => `${tag} the objective ${names('objective', action.objective)}`,
    allows: (action, prospects) => prospects.allow(state, action.objective),
  });
}

export const completeAction = settling('complete', 'complete');
export const failAction = settling('fail', 'failed');
