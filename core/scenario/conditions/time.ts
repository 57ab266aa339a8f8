import { element, link, quantity } from '../../content/fields/declare';
import type { World } from '../contexts/world';
import { defineCondition } from './kind';

/** Sums of seconds are not exact, and must not make a condition a tick late. */
const HAIR = 1e-6;

function startOf({ since }: { since?: string }, world: World): number | undefined {
  return since === undefined ? world.missionStartedAt : world.firedAt(since);
}

export const time = defineCondition({
  schema: element('time', 'Holds once some time has passed.', {
    after: quantity('s', 0, 1e6).describe('Time since the battle began; in a `<mission>`, since that did.'),
    since: link('trigger').optional().describe('Counts from when this trigger last fired instead.'),
  }),
  holds: (condition, world) =>
    world.seconds + HAIR >= (startOf(condition, world) ?? Infinity) + condition.after,
  sentence({ after, since }, names) {
    if (since === undefined) return after === 0 ? 'it begins' : `${after} s have passed`;
    return after === 0
      ? `${names('trigger', since)} has fired`
      : `${after} s have passed since ${names('trigger', since)}`;
  },
  detail(condition, world) {
    const start = startOf(condition, world);
    if (start === undefined) return 'that trigger has not fired';
    return `${Math.max(0, world.seconds - start).toFixed(1)} of ${condition.after} s`;
  },
  progress(condition, world) {
    const total = condition.after;
    const done = Math.min(total, world.seconds - (startOf(condition, world) ?? world.seconds));
    return total > 0 ? { done, total, text: `${Math.ceil(total - done - HAIR)} s left` } : undefined;
  },
  never({ after, since }, reachability) {
    if (after > reachability.timeLimit)
      return `the battle ends at its time limit of ${reachability.timeLimit} s`;
    return since === undefined ? undefined : reachability.whyNot('fired', since);
  },
  ruledOut: ({ since }, future) =>
    since === undefined || future.firedAt(since) !== undefined ? undefined : future.whyNotFired(since),
  lasts: ({ since }, future) => since === undefined || future.whyNotFired(since) !== undefined,
  clockTime(condition, world) {
    const start = startOf(condition, world);
    return start === undefined ? undefined : start + condition.after;
  },
});
