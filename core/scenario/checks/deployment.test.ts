import { expect, it } from 'vitest';
import { SIDES, unit, viewOf } from '../../../tests/support/battle';
import { viewScenario } from '../view';
import { checkScenario } from '.';

const viewWith = (inside) =>
  viewOf(`<scenario>${SIDES + unit('scout blue') + unit('scout red', 2000) + inside}</scenario>`);
const codesOf = (inside) => checkScenario(viewWith(inside)).map(({ code }) => code);

it.each([
  ['<deploy faction="blue"/>', []],
  ['<deploy faction="blue" y="5000"/>', []],
  ['<deploy faction="green"/>', ['unknown-reference']],
  ['<deploy faction="blue" radius="99"/>', ['small-deploy-zone']],
  ['<deploy faction="blue" radius="1980"/>', []],
  ['<deploy faction="blue" radius="1990"/>', ['enemy-in-deploy-zone']],
  ['<deploy faction="red" x="far"/>', [expect.not.stringContaining('zone')]],
])('%s gives %j', (zone, codes) => expect(codesOf(zone)).toEqual(codes));

it('enlarges a zone that its ships fill', () => {
  const ships = [-90, -45, 45, 90].flatMap((at) => [
    unit(`scout blue x${at}`, at),
    unit(`scout blue y${at}`, 0, at),
  ]);
  const view = viewWith(`${ships.join('')}<deploy faction="blue" radius="110"/>`);
  const [{ code, fix }] = checkScenario(view);
  const mended = viewScenario(fix.apply(), view);
  expect([code, mended.scenario.deploys[0].radius, checkScenario(mended)]).toEqual([
    'small-deploy-zone',
    120,
    [],
  ]);
});
