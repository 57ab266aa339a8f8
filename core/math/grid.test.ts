import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boxOf, indexCircles } from './circle-index';
import { Grid } from './grid';

const coordinate = fc.integer({ min: -2000, max: 2000 });
const circle = fc.record({ x: coordinate, y: coordinate, radius: fc.integer({ min: 0, max: 600 }) });
const circles = fc.array(circle, { maxLength: 150, size: 'max' });
const SEEDED = { seed: 1, numRuns: 200 };

function bruteForce(all, probe) {
  const touches = ({ x, y, radius }) =>
    Math.max(Math.abs(x - probe.x), Math.abs(y - probe.y)) <= radius + probe.radius;
  return [...all.keys()].filter((i) => touches(all[i]));
}

function search(grid, all, probe) {
  grid.clear(all.length);
  all.forEach(({ x, y, radius }, i) => grid.insert(i, x, y, radius));
  const { left, top, right, bottom } = boxOf(probe);
  return [...grid.found.subarray(0, grid.search(left, top, right, bottom))];
}

it('finds all that brute force does, once each, in an order that owes nothing to earlier use', () => {
  const used = new Grid(256);
  const property = fc.property(circles, circle, (all, probe) => {
    const found = search(used, all, probe);
    expect(found).toEqual(expect.arrayContaining(bruteForce(all, probe)));
    expect(new Set(found).size).toBe(found.length);
    expect(found).toEqual(search(new Grid(256), all, probe));
  });
  fc.assert(property, SEEDED);
});

it('leaves out most of what is far away', () => {
  const lattice = Array.from({ length: 900 }, (_, i) => ({
    x: (i % 30) * 300,
    y: Math.floor(i / 30) * 300,
    radius: 10,
  }));
  expect(search(new Grid(256), lattice, lattice[465]).length).toBeLessThan(10);
});

it('indexes still circles exactly as brute force does', () => {
  const property = fc.property(circles, circle, (all, probe) => {
    expect(indexCircles(all)(boxOf(probe)).sort((a, b) => a - b)).toEqual(bruteForce(all, probe));
  });
  fc.assert(property, SEEDED);
});
