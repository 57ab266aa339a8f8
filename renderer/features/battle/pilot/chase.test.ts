import { expect, test } from 'vitest';
import { chaseOn, shotOf, startChase, type ChaseSubject } from './chase';

const SIDE = 700;
const SHIP: ChaseSubject = { id: 'a', x: 0, y: 0, heading: 0, pace: { x: 0, y: 0 }, reach: 350 };
const SETTLED = chaseOn(startChase(SHIP, { x: 0, y: 0, zoom: 1 }, SIDE), SHIP, 60);

/** For each frame of a flight, the shot and how many pixels its middle is ahead of the subject. */
function film(
  flight: (t: number) => Partial<ChaseSubject>,
  seconds: number,
  { rate = 60, calm = false, nearness = 1 } = {},
) {
  let chase = SETTLED;
  return Array.from({ length: seconds * rate }, (_, frame) => {
    const subject = { ...SHIP, ...flight((frame + 1) / rate) };
    chase = chaseOn(chase, subject, 1 / rate, calm);
    const shot = shotOf(chase, SIDE, nearness);
    return { shot, x: (shot.x - subject.x) * shot.zoom, y: (shot.y - subject.y) * shot.zoom };
  });
}

function steps(values: number[]) {
  return values.slice(1).map((value, index) => value - values[index]);
}

/** A quarter turn in a second, and then straight on. */
const turn = (t: number) => ({ heading: (Math.min(t, 1) * Math.PI) / 2 });

test('the lead comes round with a turn, and never swings back when the turn ends', () => {
  const bearings = film(turn, 8).map(({ x, y }) => Math.atan2(y, x));
  expect(Math.min(...steps(bearings))).toBeGreaterThanOrEqual(0);
  expect(bearings[59]).toBeLessThan(Math.PI / 4);
  expect(bearings.at(-1)).toBeCloseTo(Math.PI / 2, 3);
});

test('it leans the way of a sideways thrust, and stays there when the ship coasts', () => {
  const lean = film((t) => ({ pace: { x: 0, y: Math.min(t, 1) } }), 8).map(({ y }) => y);
  expect(Math.min(...steps(lean))).toBeGreaterThan(-1e-9);
  expect(lean.at(-1)).toBeGreaterThan(50);
});

test('even a sudden change moves it gradually', () => {
  const moves = steps(film(() => ({ heading: Math.PI, pace: { x: -1, y: 0 } }), 4).map(({ x }) => -x));
  expect(moves[0]).toBeLessThan(0.6);
  expect(Math.max(...moves)).toBeLessThan(3.5);
});

test('the frame rate does not change where it is', () => {
  const swerve = () => ({ id: 'b', x: 900, heading: 2, pace: { x: 0.5, y: -0.5 }, reach: 900 });
  const [slow, fast] = [5, 240].map((rate) => film(swerve, 1, { rate }).at(-1)?.shot);
  expect(slow).toEqual({
    x: expect.closeTo(fast?.x ?? 0),
    y: expect.closeTo(fast?.y ?? 0),
    zoom: expect.closeTo(fast?.zoom ?? 0, 6),
  });
  const [coarse, fine] = [30, 240].map((rate) => film(turn, 1, { rate })[rate - 1]);
  expect(Math.hypot(coarse.x - fine.x, coarse.y - fine.y)).toBeLessThan(1);
});

test.each([0.25, 1, 4])(
  'a turret on a tumbling, speeding ship stays in sight at %d times the zoom',
  (nearness) => {
    const frames = film(
      (t) => ({ x: 4000 * t, y: 300 * Math.sin(5 * t), heading: t * t, pace: { x: 6, y: 0 } }),
      6,
      { nearness },
    );
    expect(Math.max(...frames.map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(SIDE / 4);
  },
);

test('it glides to the next ship without passing it', () => {
  const places = film(() => ({ id: 'b', y: 3000 }), 2).map(({ shot }) => shot.y);
  expect(places[0]).toBeLessThan(50);
  expect(Math.min(...steps(places))).toBeGreaterThan(0);
  expect(places.at(-1)).toBeCloseTo(3000, 1);
});

test('with reduced motion it neither leads, zooms nor glides', () => {
  const frames = film((t) => ({ id: 'b', x: 3000 + t, ...turn(t), pace: { x: t, y: 0 } }), 1, { calm: true });
  for (const { x, y, shot } of frames) expect([x, y, shot.zoom]).toEqual([0, 0, expect.closeTo(1)]);
});

test.each([0, 0.5, 1, 3])(
  'at %d of top speed, the whole reach is in view, behind as well as ahead',
  (pace) => {
    const { shot } = film(() => ({ heading: Math.PI / 2, pace: { x: 0, y: pace } }), 8).at(-1);
    expect(SIDE / 2 / shot.zoom - Math.abs(shot.y)).toBeCloseTo(SHIP.reach, 0);
  },
);
