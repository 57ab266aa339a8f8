import { beforeEach, expect, it } from 'vitest';
import { definitionOf } from '../../../core/content/catalog';
import { USUAL_SKIRMISH } from '../../../core/scenario/generators/skirmish-terms';
import { catalogOf } from '../../../tests/support/content';
import { armed, GUN } from '../../../tests/support/odd-catalogs';
import { keepFilled, loadFleet } from './fleets';
import { sidesOf } from './options';
import { addPicks, addSide, removeSide, replacePick, sideAt, useActiveSide, useSkirmish } from './store';

const NAVIES = ['a', 'b', 'c'];
const catalog = catalogOf(
  GUN +
    NAVIES.map(
      (id) => `${armed(id)}<fit id="${id}-fit" ship="${id}"/><faction id="${id}" roster="${id} ${id}-fit"/>
        <fleet id="${id}" faction="${id}"><unit type="${id}" count="2"/></fleet>`,
    ).join(''),
);
const sides = () => sidesOf(catalog, useSkirmish.getState());
const fleets = () => sides().map(({ squadrons }) => squadrons.map(({ ship, count }) => [ship.key, count]));

beforeEach(() => useSkirmish.setState({ ...USUAL_SKIRMISH, seed: '1', points: '1000' }));

it.each(NAVIES)('loading the fleet %s leaves the enemies as they were', (id) => {
  addSide();
  const [, ...enemies] = fleets();
  loadFleet(catalog, 0, definitionOf(catalog, 'fleet', `test:${id}`));
  expect(fleets()).toEqual([[[`test:${id}`, 2]], ...enemies]);
});

it('keeping the ships that were filled in changes no fleet', () => {
  addPicks(0, [{ ship: 'test:a', count: 1 }]);
  const before = fleets();
  keepFilled(0, sides()[0]);
  useSkirmish.setState({ points: '2000' });
  expect(fleets()[0]).toEqual(before[0]);
});

it('a refit joins the ships that have that fit, and a ship that has gone is only left out', () => {
  const [stock, fitted, gone] = [{ ship: 'test:a' }, { ship: 'test:a', fit: 'test:a-fit' }, { ship: 'x:y' }];
  addPicks(
    0,
    [stock, stock, fitted, gone].map((design) => ({ ...design, count: 5 })),
  );
  useSkirmish.setState({ points: '1500' });
  replacePick(0, stock, fitted);
  expect(sideAt(0).picks).toEqual([
    { ...fitted, count: 15 },
    { ...gone, count: 5 },
  ]);
  expect(fleets()[0]).toEqual([['test:a+test:a-fit', 15]]);
});

it('the active side stays so when one before it is removed', () => {
  addSide();
  useActiveSide.setState({ index: 2 });
  removeSide(1);
  expect(sideAt(useActiveSide.getState().index).team).toBe(3);
});
