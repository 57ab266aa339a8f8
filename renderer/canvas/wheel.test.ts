import { expect, test } from 'vitest';
import { trackpadJudge } from './wheel';

const step = (timeStamp: number, deltaY: number, wheelDeltaY: number, more = {}) => ({
  timeStamp,
  deltaX: 0,
  deltaY,
  wheelDeltaY,
  deltaMode: 0,
  ...more,
});

test.each([
  ['a wheel', [step(0, 100, -120), step(20, 200, -240)], [false, false]],
  ['a slow wheel on a Mac', [step(0, 4, -120)], [false]],
  ['a wheel that counts lines', [step(0, 3, 0, { deltaMode: 1 })], [false]],
  ['fingers that speed up', [step(0, 2, -6), step(16, 40, -120), step(32, 90, -270)], [true, true, true]],
  ['fingers that go sideways', [step(0, 80, -240, { deltaX: 3 })], [true]],
  ['fingers, a pause, and a wheel', [step(0, 2, -6), step(900, 100, -120)], [true, false]],
])('tells %s', (_, steps, expected) => {
  expect(steps.map(trackpadJudge())).toEqual(expected);
});
