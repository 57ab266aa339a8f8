import { expect, it } from 'vitest';
import { check } from '../../../tests/support/content';

const GUN = '<weapon id="gun" range="3000"/>';
const MOUNT = '<mount id="nose" weapon="gun"/>';
const PARENT =
  '<ship id="p"><shield capacity="100" facing="90" arc="120"/><tactics surrender-below="0.3"/></ship>';
const launcher = (id, craft) =>
  `<ability id="${id}"><launch ship="${craft}"/></ability><ship id="${id}" abilities="${id}"/>`;

it.each([
  ['<ship id="a"><shield capacity="9" facing="90"/></ship>', 'facing changes nothing'],
  ['<ship id="a"><shield capacity="9" arc="3.14"/></ship>', 'did you mean 180?'],
  ['<ship id="a"><sensors range="400" detection="4000"/></ship>', 'swap the two'],
  ['<ship id="a"><tactics role="artillery"/></ship>', 'needs a weapon'],
  [launcher('a', 'a'), 'a launches a'],
  [`${launcher('a', 'b')}<ship id="b"><hangar id="bay" ship="a"/></ship>`, 'a launches b launches a'],
])('%s is warned of', (xml, words) => {
  expect(check(xml).messages).toEqual([expect.stringContaining(words)]);
});

it.each([
  `${PARENT}<ship id="a" extends="p"><shield capacity="0"/></ship>`,
  `${PARENT}<ship id="a" extends="p"><shield arc="360"/><tactics retreats="false"/></ship>`,
  `${GUN}<ship id="a">${MOUNT}<sensors range="200"/><tactics role="artillery"/></ship>`,
  `${GUN}${launcher('a', 'c')}<ship id="b" extends="a">${MOUNT}<tactics range="5000"/></ship><ship id="c"/>`,
  `${launcher('a', 'b')}${launcher('b', 'c')}<ship id="c"/>`,
])('%s is left in peace', (xml) => {
  expect(check(xml).messages).toEqual([]);
});
