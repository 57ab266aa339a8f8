import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { check, mod } from './support/content';

const BASE = mod(
  'base',
  `<weapon id="gun"/><faction id="navy"/><ship id="old" tags="a"><hull radius="30"/><mount id="nose" weapon="gun"/></ship>`,
);

/** Whether xmllint accepts a file, and whether the validator has nothing to say about it. */
function verdicts(input) {
  const { status, error } = spawnSync('xmllint', ['--noout', '--schema', 'schemas/definitions.xsd', '-'], {
    input,
  });
  if (error) throw error;
  return [status === 0, check(BASE, mod('m', { 'a.xml': input }, ['base'])).codes.length === 0];
}

it.each([
  '<ship id="a" extends="base:old"><mount id="nose" remove="true"/><engine speed="*=1.2"/><hull radius="+= 5"/></ship>',
  '<ship id="a" extends="old" unset="tags cost"/>',
  '<ship id="old" replaces="true" extends="old" tags="-=a"/>',
  '<patch><ship id="base:old" tags="+=b c"><mount id="nose" x="-=-1.5e0"/></ship><faction id="navy" roster="+=base:old"/></patch>',
  '<definitions ignore="unused-definition"><turret id="t" abstract="true"/><patch><weapon id="gun" pellets="*=2.5"/></patch></definitions>',
  '<ship id="a"><engine speed="14" ignore="implausible-value wrong-case"/></ship>',
  '<scenery id="a" solid="0" radius=" 1.4e2 " color="#ABC"/>',
])('the XSD and the validator accept %s', (xml) => {
  expect(verdicts(xml)).toEqual([true, true]);
});

it.each([
  '<shp id="a"/>',
  '<Ship id="a"/>',
  '<ship name="A"/>',
  '<ship id="a b"/>',
  '<ship id="a" clas="frigate"/>',
  '<ship id="a" class="big frigate"/>',
  '<weapon id="a" kind="bullit"/>',
  '<ship id="a" cost="14O"/>',
  '<ship id="a" cost="-1"/>',
  '<ship id="a" cost="/=2"/>',
  '<ship id="a" cost="NaN"/>',
  '<ship id="a" remove="true"/>',
  '<ship id="a" ignore="invalid-value"/>',
  '<ship id="a"><engine>140</engine></ship>',
  '<station id="a"><engine/></station>',
  '<patch><patch/></patch>',
])('the XSD and the validator reject %s', (xml) => {
  expect(verdicts(xml)).toEqual([false, false]);
});
