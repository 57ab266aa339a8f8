import { expect, test } from 'vitest';
import type { BattleEvent } from '../../../../core/sim/events';
import { shownEvents } from './shown-events';

test('a flood of one type of event is cut to its newest, and crowds out no other', () => {
  const message: BattleEvent = { t: 0, type: 'message', text: 'Hold the line.', from: null };
  const flood = Array.from({ length: 10_000 }, (_, t): BattleEvent[] => [
    { t, type: 'launch', unit: 'craft', by: 'carrier' },
    { t, type: 'fire', unit: 'craft', mount: 'nose', weapon: 'gun', shots: 1 },
  ]).flat();
  const [first, ...rest] = shownEvents([message, ...flood]);
  expect(first).toBe(message);
  expect(rest.length).toBeLessThan(100);
  expect(rest.slice(-2)).toEqual([flood.at(-4), flood.at(-2)]);
});
