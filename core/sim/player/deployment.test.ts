import { describe, expect, it } from 'vitest';
import { battleOf, lasting, ordered, unit } from '../../../tests/support/battle';
import { nextRandom, seedRandom } from '../../math/random';
import { Recording } from '../../replay/recording';
import { loadReplay, saveReplay } from '../../replay/replay-file';
import { Chronicler } from '../../report/chronicle/chronicler';
import { FORMATIONS } from '../../scenario/editing/formations';
import { hashBattle, loadBattle, saveBattle } from '../save';
import { step } from '../step';
import { arrangedAsIn, drawnUp, nearestAllowed, placeOf, shifted, turned } from './arranging';
import { deployable, mayPlace, startingPlace } from './deployment';
import { obey } from './obey';

const ZONE = '<deploy faction="blue" radius="500"/>';
const FIELD = [
  unit('scout blue a', 0, 0),
  unit('scout blue b', 0, 100),
  unit('tower blue post', -200),
  unit('scout blue rim', 495),
  unit('scout blue far', -900),
  unit('home blue home', 0, 300),
  unit('bastion red', 5000),
  '<prop type="rock" x="0" y="-300"/>',
  lasting(30),
].join('');
const [A, B, POST, RIM, FAR, HOME, RED] = [0, 1, 2, 3, 4, 5, 6];

const start = (inside = FIELD + ZONE) => battleOf(inside, '<base id="home"><hull radius="40"/></base>');
const at = (unit, x, y, heading = 0) => ({ unit, x, y, heading });
const place = (...places) => ({ type: 'place', places });

describe('placing', () => {
  it('moves and turns ships and stations, which may trade places', () => {
    const { battle, unit } = start();
    obey(battle, place(at(A, 0, 100, 90), at(B, 0, 0), at(POST, 200, 200)));
    expect(['a', 'b', 'post'].map(unit)).toMatchObject([{ y: 100, heading: 90 }, { y: 0 }, { x: 200 }]);
  });

  it.each([
    ['across the rim', at(B, 0, -490)],
    ['outside', at(B, 900, 0)],
    ['in a rock', at(B, 110, -300)],
    ['on a ship that stays', at(B, -190, 0)],
    ['on a ship that moves', at(B, 110, 100)],
    ['twice', at(A, 200, 200)],
    ['a ship from outside', at(FAR, 200, 200)],
    ['a base', at(HOME, 200, 200)],
    ['an enemy', at(RED, 200, 200)],
    ['nobody', at(99, 200, 200)],
  ])('is refused whole: %s', (_, bad) => {
    const { battle } = start();
    const before = hashBattle(battle);
    obey(battle, place(at(A, 100, 100), bad));
    expect(hashBattle(battle)).toBe(before);
  });

  it('is refused without a zone of its own, and once the clock runs', () => {
    expect(deployable(start(FIELD + ZONE.replace('blue', 'red')).battle)).toEqual([]);
    const { battle } = start();
    step(battle);
    const before = hashBattle(battle);
    obey(battle, place(at(A, 100, 100)));
    expect(hashBattle(battle)).toBe(before);
  });

  it('reaches a second zone', () => {
    const { battle } = start(`${FIELD + ZONE}<deploy faction="blue" y="3000"/>`);
    expect(mayPlace(battle, [at(A, 0, 3000)])).toBe(true);
  });

  it('can be undone exactly, also for a ship that started across the rim', () => {
    const { battle } = start();
    const before = hashBattle(battle);
    obey(battle, place(at(RIM, 100, 100, 45)));
    expect(hashBattle(battle)).not.toBe(before);
    obey(battle, place(...deployable(battle).map((unit) => startingPlace(battle, unit))));
    expect(hashBattle(battle)).toBe(before);
  });

  it('gives a formation its shape', () => {
    const lead = ordered('scout blue a', 0, 0, '<move x="9000" y="0"/>', 'group="wing"');
    const {
      battle,
      run,
      unit: state,
    } = start(lead + unit('scout blue b', 0, 100, 'group="wing"') + ZONE + lasting(30));
    obey(battle, place(at(B, 0, -300)));
    run(20);
    expect(state('b').x).toBeGreaterThan(1000);
    expect(state('b').y).toBeCloseTo(-300, -2);
  });

  it('is kept by a save, a rewind and a replay', () => {
    const recording = new Recording(new Chronicler(start().battle));
    recording.give(place(at(A, 100, 100, 90)));
    const resumed = loadBattle(saveBattle(recording.battle));
    for (let tick = 0; tick < 60; tick++) {
      recording.step();
      step(resumed);
    }
    expect(hashBattle(resumed)).toBe(hashBattle(recording.battle));
    for (const again of [loadReplay(saveReplay(recording)).recording, (recording.seek(0), recording)]) {
      expect(placeOf(again.battle, A)).toEqual(at(A, 100, 100, 90));
      again.seek(59);
      again.step();
      expect(hashBattle(again.battle)).toBe(hashBattle(resumed));
    }
  });
});

describe('arranging', () => {
  it('stops a group at the rim, in its shape', () => {
    const { battle } = start();
    const [a, b] = nearestAllowed(
      battle,
      shifted([placeOf(battle, A), placeOf(battle, B)], { x: -5000, y: 0 }),
    );
    expect(a.x).toBeLessThan(-450);
    expect(Math.hypot(b.x - a.x, b.y - a.y - 100)).toBeCloseTo(0);
  });

  it('finds only places that are allowed', () => {
    const { battle } = start();
    const random = seedRandom(1);
    const metres = () => (nextRandom(random) - 0.5) * 1500;
    for (let round = 0; round < 100; round++) {
      const held = [A, B, POST, RIM].slice(round % 4).map((unit) => placeOf(battle, unit));
      const shaped = round % 3 ? turned(held, metres()) : drawnUp(battle, held, FORMATIONS[round % 5]);
      const places = nearestAllowed(battle, shifted(shaped, { x: metres(), y: metres() }));
      expect(places).toHaveLength(held.length);
      expect(mayPlace(battle, places)).toBe(true);
      obey(battle, place(...places));
    }
  });

  it('closes small ships up behind a large one', () => {
    const { battle } = start();
    const column = drawnUp(
      battle,
      [A, B, HOME].map((unit) => placeOf(battle, unit)),
      'column',
    );
    expect(column.map(({ unit, x }) => [unit, Math.round(column[0].x - x)])).toEqual([
      [HOME, 0],
      [A, 112],
      [B, 200],
    ]);
  });

  it('gives up where there is no room', () => {
    const { battle } = start(`${FIELD + ZONE}<deploy faction="blue" y="3000" radius="10"/>`);
    expect(nearestAllowed(battle, [at(A, 0, 3000)])).toBeUndefined();
  });

  it('carries an arrangement over, but not to a ship that the author has moved since', () => {
    const fleet = (x, y) =>
      unit('scout blue a', x) + unit('scout blue b', x, y) + `<deploy faction="blue" x="${x}"/>`;
    const earlier = start(fleet(0, 100)).battle;
    obey(earlier, place(at(A, 200, 0, 90), at(B, 200, 200)));
    expect(arrangedAsIn(earlier, start(fleet(1000, -300)).battle)).toEqual([at(A, 1200, 0, 90)]);
  });
});
