import { choice, element, link } from '../../content/fields/declare';
import { OBJECTIVE_STATES } from '../contexts/world';
import { defineCondition } from './kind';

export const objectiveIs = defineCondition({
  schema: element('objective-is', 'Holds while an objective is in some state.', {
    objective: link('objective').describe('The objective.'),
    state: choice(OBJECTIVE_STATES)
      .default('complete')
      .describe('It is dropped when its mission ends while it is open.'),
  }),
  holds: ({ objective, state }, world) => world.objective(objective) === state,
  sentence: ({ objective, state }, names) => `the objective ${names('objective', objective)} is ${state}`,
  detail: ({ objective }, world) => `it is ${world.objective(objective)}`,
  ruledOut({ objective }, future) {
    const state = future.objective(objective);
    return state === 'open' || future.mayRestart('objective', objective)
      ? undefined
      : `the objective ${future.names('objective', objective)} is ${state}`;
  },
  lasts: ({ objective, state }, future) => state !== 'open' && !future.mayRestart('objective', objective),
  never: ({ objective, state }, reachability) =>
    state === 'complete' || state === 'failed' ? reachability.whyNot(state, objective) : undefined,
});
