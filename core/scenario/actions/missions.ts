import { element, link } from '../../content/fields/declare';
import { defineAction } from './kind';

export const startMissionAction = defineAction({
  schema: element(
    'start-mission',
    'Starts a mission that is waiting, or a repeatable one that has ended, afresh.',
    {
      mission: link('mission').describe('The mission.'),
    },
  ),
  run: ({ mission }, stage) => stage.startMission(mission),
  sentence: ({ mission }, names) => `start the mission ${names('mission', mission)}`,
  allows: ({ mission }, prospects) => prospects.allow('running', mission),
});

export const endMissionAction = defineAction({
  schema: element(
    'end-mission',
    "Stops a mission's triggers, drops its open objectives and clears its watch and kill lists. Its units stay.",
    {
      mission: link('mission')
        .optional()
        .describe('The mission. Without it, the one that this trigger is in.'),
    },
  ),
  run: ({ mission }, stage) => stage.endMission(mission),
  sentence: ({ mission }, names) =>
    `end ${mission === undefined ? 'this mission' : `the mission ${names('mission', mission)}`}`,
  allows: ({ mission }, prospects) => prospects.allow('ended', mission ?? prospects.mission),
});
