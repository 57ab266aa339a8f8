import { choice, element, link } from '../../content/fields/declare';
import { MISSION_STATES } from '../contexts/world';
import { defineCondition } from './kind';

export const missionIs = defineCondition({
  schema: element('mission-is', 'Holds while a mission is in some state.', {
    mission: link('mission').describe('The mission.'),
    state: choice(MISSION_STATES).default('ended').describe('It is waiting until it has first been started.'),
  }),
  holds: ({ mission, state }, world) => world.mission(mission) === state,
  sentence: ({ mission, state }, names) =>
    `the mission ${names('mission', mission)} ${state === 'ended' ? 'has' : 'is'} ${state}`,
  detail: ({ mission }, world) => `its state is ${world.mission(mission)}`,
  ruledOut: ({ mission }, future) =>
    future.mission(mission) === 'ended' && !future.mayRestart('mission', mission)
      ? `the mission ${future.names('mission', mission)} has ended`
      : undefined,
  lasts: ({ mission, state }, future) => state === 'ended' && !future.mayRestart('mission', mission),
  never: ({ mission, state }, reachability) =>
    state === 'waiting' ? undefined : reachability.whyNot(state, mission),
});
