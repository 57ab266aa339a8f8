import { beforeEach, expect, it } from 'vitest';
import { redrawn, startingOutline } from '../../../../core/content/edits/redrawing';
import { degrees } from '../../../../core/math/trig';
import { catalogOf } from '../../../../tests/support/content';
import { hullIn } from '../../../canvas/hulls';
import { useBoard } from './board';
import { blindAngleOf, coverageOf, mostFireOf } from '../../../canvas/coverage';
import { Pencil } from './gestures';

const catalog = catalogOf(`<weapon id="gun" damage="10"/><turret id="top" weapon="gun"/>
  <ship id="s"><mount id="a" turret="top" y="-4" facing="-45" arc="120"/>
  <mount id="b" turret="top" y="4" facing="45" arc="120"/><mount id="c" weapon="gun" x="-15" facing="180"/></ship>`);
const ship = catalog.entries.at(-1).value;

let body, steps, pencil;
beforeEach(() => {
  useBoard.setState(useBoard.getInitialState(), true);
  [body, steps] = [ship, []];
  pencil = new Pencil({
    body: () => body,
    newMounts: (at) => ({ mounts: [{ id: 'new', ...at }], armament: { space: 'turret', key: 'test:top' } }),
    write(redrawing, label) {
      body = redrawn(body, redrawing);
      steps.push(label);
    },
    reveal() {},
  });
});

const at = (x, y, keys = {}) => ({ x, y, zoom: 4, shift: false, alt: false, ...keys });
function drag(from, to) {
  pencil.press(from);
  pencil.move(to);
  pencil.release(to);
}
const pair = (key) => body.mounts.slice(0, 2).map((mount) => mount[key]);

it('moves a pair on the grid in one step, and one alone without the mirror', () => {
  drag(at(0.2, -4), at(5.4, -6.1));
  expect([pair('x'), pair('y'), steps]).toEqual([[5, 5], [-6, 6], ['Move a']]);
  useBoard.setState({ mirror: false });
  drag(at(5, -6), at(8.3, -6, { alt: true }));
  expect(pair('x')).toEqual([8.3, 5]);
});

it('writes nothing for a click, after Escape, or when the hull has changed under the hand', () => {
  drag(at(0, -4), at(0.3, -4));
  for (const interrupt of [() => pencil.escape(), () => (body = { ...body, cost: 1 })]) {
    pencil.press(at(0, -4));
    pencil.move(at(9, -9));
    interrupt();
    pencil.release(at(9, -9));
  }
  expect(steps).toEqual([]);
  expect(useBoard.getState()).toMatchObject({ picked: { id: 'a' }, preview: undefined });
});

it('turns a pair and opens its arcs by their knobs', () => {
  drag(at(0, 4), at(0, 4));
  drag(at(9.5, 13.5), at(0.2, 30));
  expect(pair('facing')).toEqual([-90, 90]);
  drag(at(7.8, 8.5), at(20, 24));
  expect(pair('arc')).toEqual([90, 90]);
});

it("starts from the class's outline, and adds and deletes points in pairs", () => {
  const corners = startingOutline(ship).length / 2;
  drag(at(22, 3.2), at(24, 9));
  expect(body.hull.shape).toHaveLength(2 * corners + 4);
  expect([body.hull.shape.slice(2, 4), body.hull.shape.slice(-2)]).toEqual([
    [24, 9],
    [24, -9],
  ]);
  pencil.remove();
  expect(body.hull.shape).toEqual(startingOutline(ship));
});

it('places a mount on the keel when the hand is near it, and reaches it by keys', () => {
  useBoard.setState({ isPlacing: true });
  drag(at(10, 1), at(10, 1));
  pencil.nudge(1, 0);
  expect(body.mounts.at(-1)).toMatchObject({ id: 'new', x: 11, y: 0 });
  pencil.cycle(1);
  expect(useBoard.getState()).toMatchObject({ isPlacing: false, picked: { kind: 'corner', index: 0 } });
});

it('finds the blind spot and the heaviest fire', () => {
  const { guns } = hullIn(catalog, ship);
  const sectors = coverageOf(guns);
  expect(degrees(blindAngleOf(sectors))).toBeCloseTo(150);
  expect(mostFireOf(guns, sectors)).toBe(20);
});
