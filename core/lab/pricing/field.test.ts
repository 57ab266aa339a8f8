import { expect, it } from 'vitest';
import { catalogOf, mod, overBase } from '../../../tests/support/content';
import { BOATS } from '../../../tests/support/priced-mod';
import { keyOfDesign } from '../designs';
import { matchupsOf } from '../matchup';
import { setupOfBattle } from './battle';
import { fieldOf } from './field';

const ARMED = '<mount id="fore" turret="top"/>';
const catalog = catalogOf(`${BOATS}
  <ship id="stray" extends="boat"/><ship id="hauler" extends="boat" class="transport"/><ship id="free" extends="boat" cost="0"/>
  <ship id="yawl" extends="boat"/><ship id="skiff" extends="boat"/><ship id="punt" extends="boat"/>
  <fit id="light" ship="yawl"><mount id="aft"/></fit><fit id="lean" ship="boat"><mount id="aft"/></fit>
  <faction id="pirates" roster="yawl light skiff punt hauler free"/>
  <ship id="barge"/><station id="fort">${ARMED}</station><ship id="plan" abstract="true"/>`);

/** Each roster's ids, with a star on those that are priced. */
function rostersFor(names, within = catalog) {
  const { designs, rosters } = fieldOf(within, names);
  const idOf = ({ ship, isPriced }) => keyOfDesign(ship).split(':')[1] + (isPriced ? '*' : '');
  return rosters.map((roster) =>
    roster
      .map((i) => idOf(designs[i]))
      .sort()
      .join(' '),
  );
}

it('puts a ship of no roster into all, and a fit with its hull', () => {
  expect(rostersFor(['STRAY', 'lean'])).toEqual([
    'boat ketch lean* sloop stray*',
    'light punt skiff stray* yawl',
  ]);
});

it("measures nothing against a fit whose cost moves with a priced ship's", () => {
  expect(rostersFor(['yawl'])[1]).toBe('punt skiff yawl*');
});

it("takes a faction for its roster's warships and fits", () => {
  expect(rostersFor(['pirates'])[1]).toBe('free* light* punt* skiff* yawl*');
  expect(rostersFor(['faction/test:navy'])[0]).toBe('boat* ketch* sloop*');
});

it("sends a mod's one ship into the rosters of what it builds on, and needs no roster at all", () => {
  const added = catalogOf(mod('base', BOATS), overBase('more', '<ship id="new" extends="boat"/>'));
  expect(rostersFor(['new'], added)).toEqual(['boat ketch new* sloop']);
  expect(rostersFor(['boat'], catalogOf(BOATS.replace(/<ship id="ketch"[^]*/, '')))).toEqual(['boat* sloop']);
});

it.each([
  ['slop', 'did you mean "sloop"?'],
  ['faction/navi', 'did you mean "navy"?'],
  ['barge', 'not an armed ship'],
  ['fort', 'cannot move'],
  ['plan', 'is abstract'],
])('refuses %s', (name, message) => {
  expect(() => fieldOf(catalog, [name])).toThrow(message);
});

it('refuses where nothing can say what a point is', () => {
  const one = BOATS.replace(/<ship id="sloop"[^]*/, '');
  expect(() => fieldOf(catalogOf(one), ['boat'])).toThrow('no other warship');
  expect(() => fieldOf(catalogOf(BOATS.replace('cost="100"', 'cost="0"')), ['navy'])).toThrow(
    'every ship costs 0',
  );
});

it('fields a fit as itself, here and in a matchup', () => {
  const ships = fieldOf(catalog, ['lean', 'boat']).designs.map(({ ship }) => ship);
  const fleets = [[{ design: 0, count: 1 }], [{ design: 1, count: 1 }]];
  const setup = setupOfBattle(catalog, ships, { seed: 1, fleets });
  expect(Object.values(setup.ships).map(({ mounts }) => mounts.length)).toEqual([2, 1]);
  const [{ pair, view }] = matchupsOf(catalog, ['boat', 'lean']);
  expect(pair).toEqual(['test:boat', 'test:lean']);
  expect(view.scenario.units.at(-1).fit).toBe('test:lean');
});
