import fc from 'fast-check';
import { expect, it } from 'vitest';
import { battleOf, SIDES, unit, watch } from '../../tests/support/battle';
import { hashBattle, loadBattle, saveBattle } from './save';

/** An element whose attributes are each drawn from a list, which includes the ends of the field's range. */
function tag(name, choices) {
  const fields = Object.entries(choices).map(([key, values]) =>
    fc.constantFrom(...values).map((v) => `${key}="${v}"`),
  );
  return fc.tuple(...fields).map((attributes) => `<${name} ${attributes.join(' ')}/>`);
}

const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));

const typeNamed = (id) =>
  joined(
    tag('weapon', {
      id: [id],
      kind: ['bullet', 'beam'],
      damage: [0, 20, 200],
      range: [1, 600, 5000],
      speed: [1, 700, 100_000],
      reload: [0.2, 2],
      spread: [0, 5, 360],
      accuracy: [0, 0.5, 1],
    }),
    tag('turret', { id: [id], weapon: [id], 'turn-rate': [0, 60, 3600], role: ['defense', 'offense'] }),
    fc.constant(`<ship id="${id}">`),
    tag('hull', { radius: [1, 30, 140], mass: [0.001, 400, 1e12] }),
    tag('engine', { speed: [0, 150, 10_000], acceleration: [0, 50, 10_000], 'turn-rate': [0, 60, 3600] }),
    tag('section', { id: ['fore'], health: [0.001, 300], vital: [true, false] }),
    tag('section', { id: ['aft'], armor: [0, 100], vital: [true, false] }),
    tag('mount', {
      id: ['gun'],
      turret: [id],
      facing: [0, 90, 180],
      arc: [0, 90, 360],
      section: ['fore', 'aft'],
    }),
    tag('tactics', { range: [0, 400, 100_000], prefers: ['any', 'armed', 'unarmed'] }),
    fc.constant('</ship>'),
  );

const placings = fc.array(
  fc.tuple(
    fc.constantFrom('a', 'b', 'c', 'tower', 'drifter'),
    fc.constantFrom('blue', 'red', 'gold'),
    fc.constantFrom('', 'heading="135"', 'order="hold"', 'target="u0"', 'stance="aggressive"'),
  ),
  { minLength: 6, maxLength: 12 },
);

it('plays random battles to an end with finite numbers, and the same from a save', () => {
  const outcomes = new Set();
  const property = fc.property(joined(...['a', 'b', 'c'].map(typeNamed)), placings, (definitions, placed) => {
    const units = placed.map(([type, faction, attributes], i) =>
      unit(`${type} ${faction} u${i}`, (i % 4) * 600, Math.floor(i / 4) * 600, attributes),
    );
    const fight = battleOf(`${units.join('')}<prop type="rock" x="300" y="300"/>`, definitions, {
      sides: `${SIDES}<faction id="gold"/>`,
      root: 'time-limit="40"',
    });
    const restored = watch(loadBattle(saveBattle(fight.run(3).battle)));
    const { battle } = fight.run(41);
    outcomes.add(fight.ending().outcome);
    // JSON writes NaN and the infinities as null.
    expect(saveBattle(battle)).not.toContain('null');
    expect(hashBattle(restored.run(41).battle)).toBe(hashBattle(battle));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(outcomes).toEqual(new Set(['victory', 'defeat', 'draw']));
});
