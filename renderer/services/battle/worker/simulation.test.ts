import { describe, expect, it } from 'vitest';
import { battleOf, lasting, trigger, unit } from '../../../../tests/support/battle';
import { Simulation } from './simulation';

const at = (seconds, id, attributes = '') =>
  trigger(`<time after="${seconds}"/>`, `<add variable="${id}"/>`, `id="${id}" ${attributes}`);

const LOGIC = `${at(0, 'first')}${at(7, 'late')}${at(7, 'twin')}${at(8, 'pulse', 'repeat="true" interval="1"')}`;

function start() {
  const { setup, mods } = battleOf(unit('buoy blue') + unit('buoy red', 500) + lasting(20) + LOGIC).battle;
  return new Simulation({ setup, mods });
}

/** Asks for some ticks at a time, as a speed does, until the battle halts or ends. */
function play(simulation, breakpoints, ticks = Infinity) {
  for (;;) {
    const frame = simulation.advance(ticks, breakpoints);
    if (frame.halts.length > 0 || frame.summary) return frame;
  }
}

describe('a breakpoint', () => {
  it.each([1, 8, Infinity])('halts on the tick of the firing, at %d ticks a call', (ticks) => {
    const simulation = start();
    const breakpoints = new Set(['first', 'late']);
    expect(play(simulation, breakpoints, ticks)).toMatchObject({ tick: 1, halts: ['first'] });
    expect(play(simulation, breakpoints, ticks)).toMatchObject({ tick: 210, halts: ['late'] });
    expect(play(simulation, breakpoints, ticks).summary.hash).toBe(play(start(), undefined).summary.hash);
  });

  it('on any trigger names all that fired, and halts at each repeat', () => {
    const simulation = start();
    const stops = Array.from({ length: 4 }, () => play(simulation, 'any'));
    expect(stops.map(({ tick, halts }) => `${tick} ${halts}`)).toEqual([
      '1 first',
      '210 late,twin',
      '240 pulse',
      '270 pulse',
    ]);
  });
});

it('fires a trigger by hand, once', () => {
  const simulation = start();
  const frame = simulation.advance(5, new Set(['late']), [{ type: 'fire-trigger', trigger: 1 }]);
  expect(frame).toMatchObject({ tick: 1, halts: ['late'] });
  expect(play(simulation, undefined).summary.variables).toMatchObject({ late: 1, twin: 1 });
});

it("lists the scenario's own objectives before its missions'", () => {
  const mission = `<mission id="hunt">${lasting(5)}</mission>`;
  const { setup, mods } = battleOf(unit('buoy blue') + unit('buoy red', 500) + mission + lasting(9)).battle;
  const { objectives } = new Simulation({ setup, mods }).probe.goals();
  expect(objectives.map((each) => each.mission)).toEqual([null, 'hunt']);
});

it('counts every firing, and keeps the latest ticks', () => {
  const simulation = start();
  play(simulation, undefined);
  expect(simulation.probe.standing({ list: 'triggers', number: 3 }).firings).toEqual({
    times: 13,
    ticks: [390, 420, 450, 480, 510, 540, 570, 600],
  });
});

it('knows a pilot by their last choice of seat, also with no ship to fly', () => {
  const simulation = start();
  expect(simulation.isPilot()).toBe(false);
  expect(simulation.advance(1, undefined, [{ type: 'seat', seat: 'pilot', unit: 0 }]).player.seat).not.toBe(
    'pilot',
  );
  expect(simulation.isPilot()).toBe(true);
  simulation.advance(1, undefined, [{ type: 'seat', seat: 'command' }]);
  expect(simulation.isPilot()).toBe(false);
});

it('lists what is still to do before what is settled', () => {
  const { setup, mods } = battleOf(
    unit('buoy blue') + unit('buoy red', 500) + lasting(1) + lasting(9),
  ).battle;
  const simulation = new Simulation({ setup, mods });
  simulation.advance(60);
  expect(simulation.probe.goals().objectives.map(({ state }) => state)).toEqual(['open', 'complete']);
});
