import { expect, it, vi } from 'vitest';
import { battleOf, lasting, unit } from '../../../../tests/support/battle';
import { SHOWCASE } from '../../../../tests/support/showcase';
import { Simulation } from '../../../services/battle/worker/simulation';
import { engineIn, heardIn } from './hearing';

// The painters make their paths as they are imported.
vi.stubGlobal('Path2D', class {});
const { BattleView } = await import('../../../services/battle/view/battle-view');

const VIEW = { x: 0, y: 0, zoom: 0.5, width: 1600, height: 900 };

function start(units) {
  const { setup, mods } = battleOf(units, SHOWCASE).battle;
  const simulation = new Simulation({ setup, mods });
  return { simulation, battleView: new BattleView(setup, simulation.advance(0)) };
}

function soundsOf(units, view = VIEW) {
  const { simulation, battleView } = start(units);
  const heard: ReturnType<typeof heardIn> = [];
  while (!battleView.frame.summary && battleView.frame.tick < 90) {
    const since = battleView.frame.tick;
    battleView.take(simulation.advance(1));
    heard.push(...heardIn(battleView, since, view));
    expect(engineIn(battleView)).toBeUndefined();
  }
  return heard;
}

const soundsOfDuel = (view) => soundsOf(unit('tower blue') + unit('buoy red', 300), view);
const against = (gun, target, x = 400) =>
  soundsOf(unit(`${gun} blue`) + unit(`${target} red`, x) + unit('bastion red far', x + 100) + lasting(3));

it('a duel is heard as a beam, a hit, one explosion where the loser lay, and the verdict', () => {
  const heard = soundsOfDuel(VIEW);
  expect(heard.map(({ name }) => name)).toEqual(expect.arrayContaining(['beam', 'hull', 'victory']));
  expect(heard.filter(({ name }) => name === 'explosion')).toMatchObject([{ pan: expect.closeTo(0.15, 1) }]);
});

it('from far away only the verdict is heard', () => {
  expect(soundsOfDuel({ ...VIEW, x: 50_000 }).map(({ name }) => name)).toEqual(['victory']);
});

it.each([
  ['plain', 'plated', ['armor']],
  ['flak', 'bubble', ['blast', 'shield']],
  ['tower', 'keg', ['shock']],
  ['ion', 'bastion', ['afflict']],
  ['lance', 'bastion', ['charge', 'sustain', 'pierce']],
  ['cluster', 'bastion', ['split']],
  ['tractor', 'barge', ['pull']],
  ['hive', 'bastion', ['catapult']],
])('a %s against a %s is heard as %j', (gun, target, names) => {
  expect(against(gun, target).map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

it('a mine is heard as it is laid, set off or swept', () => {
  const names = [...against('limpet', 'bastion', 90), ...against('sower', 'broom', 900)].map(
    ({ name }) => name,
  );
  expect(names).toEqual(expect.arrayContaining(['mine', 'trip', 'sweep']));
});

it('a wind-up climbs for as long as it lasts', () => {
  const pitches = against('lance', 'bastion')
    .filter(({ name }) => name === 'charge')
    .map(({ pitch }) => pitch);
  expect(pitches).toEqual(pitches.toSorted());
  expect(pitches.at(-1) / pitches[0]).toBeGreaterThan(1.5);
});

it('an enemy is heard as it cloaks, and then not even when it is hit', () => {
  const heard = soundsOf(unit('bomb blue') + unit('plated red', 600) + unit('ghost red ghost', 620, 100));
  const names = heard.map(({ name }) => name);
  expect(new Set(names.slice(names.indexOf('cloak') + 1))).toEqual(new Set(['bullet', 'blast', 'armor']));
});
