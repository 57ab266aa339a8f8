import { expect, it } from 'vitest';
import { ship } from '../../tests/support/battle';
import { catalogOf } from '../../tests/support/content';
import { mirrorOf } from './mirror';
import { planStudy, setupOfRun } from './plan';

const armed = (id, cost) => ship(id, '<mount id="top" turret="gun"/>').replace('>', ` cost="${cost}">`);
const catalogWith = (damage) =>
  catalogOf(`<weapon id="gun" damage="${damage}" range="600"/><turret id="gun" weapon="gun"/>
    ${armed('gnat', 10)}${armed('wasp', 25)}${armed('hawk', 40)}
    <faction id="bugs" roster="gnat wasp"/><faction id="birds" roster="hawk"/>`);

function planOf(mirror = {}, commanders = undefined, catalog = catalogWith(10)) {
  const terms = {
    runs: 4,
    firstSeed: 1,
    swapSides: false,
    commanders,
    mirror: { rosters: ['bugs', 'birds'], points: 200, ...mirror },
  };
  return planStudy({ kind: 'scenario', title: 'T' }, [mirrorOf(catalog, terms)], terms);
}

it('gives both sides one fleet, fights it from both ends, and lets the rosters take turns', () => {
  const plan = planOf({}, { red: 'admiral' });
  const [first, second, third] = [1, 2, 3].map((seed) => setupOfRun(plan, 0, seed).scenario);
  const fleet = ({ units }, side) => units.filter(({ faction }) => faction === side);
  const types = (...which) => fleet(...which).map(({ type }) => type);
  expect(new Set(types(first, 'blue'))).toEqual(new Set(['test:gnat', 'test:wasp']));
  expect([types(first, 'red'), types(second, 'red')]).toEqual([types(first, 'blue'), types(first, 'blue')]);
  expect(fleet(second, 'blue').map(({ x }) => x)).toEqual(
    fleet(first, 'red').map(({ x }) => expect.closeTo(x)),
  );
  expect(types(third, 'red')).toEqual(Array(5).fill('test:hawk'));
  expect(second.factions.map(({ commander }) => commander)).toEqual(['none', 'admiral']);
});

it('has another fingerprint for other commanders, points, rosters or ships', () => {
  const plans = [
    planOf(),
    planOf({}, { blue: 'novice' }),
    planOf({ points: 210 }),
    planOf({ rosters: ['birds', 'bugs'] }),
    planOf({}, undefined, catalogWith(11)),
    planOf({}, { blue: 'none' }),
  ];
  const prints = plans.map(({ study }) => study.fingerprint);
  expect(prints.map((print) => prints.indexOf(print))).toEqual([0, 1, 2, 3, 4, 0]);
});

it('refuses points that buy nothing, or too much', () => {
  expect(() => planOf({ points: 30 })).toThrow(/30 points buy no ship of birds/i);
  expect(() => planOf({ points: 1e12 })).toThrow('the limit is 500 a side');
});
