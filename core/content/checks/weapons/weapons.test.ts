import { describe, expect, it } from 'vitest';
import { check, mod } from '../../../../tests/support/content';
import { Linker } from '../../link';

/** These definitions stand alone. */
const codesOf = (xml) => check(xml).codes.filter((code) => code !== 'unused-definition');

it('passes a sample of each weapon, system and fit', () => {
  const xml = `
    <weapon id="flak" damage="20" blast-radius="80" fuse="40" vs-armor="0.5" size="small" cost="8"/>
    <weapon id="ion" kind="energy" damage="5" vs-shield="3" perk="emp" perk-chance="0.3" energy="10" burst="3" burst-delay="0.1"/>
    <weapon id="lance" kind="beam" damage="900" charge="3" duration="2" pierce="2" min-range="500" priority="cruiser carrier"/>
    <weapon id="limpet" kind="mine" damage="400" blast-radius="150" fuse="100" lifetime="120" ammo="6"/>
    <perk id="cloak" duration="12" cloaks="true"/>
    <ability id="drones" cooldown="40"><launch ship="tender" count="2"/></ability>
    <class id="battleship" like="cruiser"/>
    <ship id="dread" class="battleship">
      <hull death-blast="500" blast-radius="300"/>
      <shield capacity="900" facing="0" arc="120"/>
      <sensors range="4000"/>
      <tactics role="line" retreats="false"/>
    </ship>
    <turret id="flak-turret" weapon="flak" size="small" cost="12"/>
    <ship id="picket" cost="100" upgrade-slots="1"><mount id="fore" turret="flak-turret" size="medium"/></ship>
    <upgrade id="plating" cost="20"><section id="main" armor="*=1.5"/><engine speed="*=0.9"/></upgrade>
    <fit id="lancer" ship="picket" upgrades="plating"><mount id="fore" turret="lance-turret"/></fit>
    <perk id="emp" harmful="true" stuns="true"/><ship id="tender"/><turret id="lance-turret" weapon="lance"/>`;
  expect(codesOf(xml)).toEqual([]);
});

describe('an unusual design', () => {
  it.each([
    [
      'a slow siege gun',
      '<weapon id="a" damage="700" range="7000" speed="150" reload="20"/><turret id="a" weapon="a" turn-rate="4"/>',
    ],
    ['a tractor', '<weapon id="a" kind="beam" damage="0" push="-500" range="150" reload="0.1"/>'],
    ['a long burst', '<weapon id="a" burst="30" reload="9"/>'],
    [
      'a piece',
      '<weapon id="a"><split weapon="b"/></weapon><weapon id="b" kind="missile" range="150" speed="90" lifetime="1"/>',
    ],
    [
      'a mine layer that keeps away',
      '<weapon id="a" kind="mine" range="20"/><ship id="a"><mount id="a" weapon="a"/><tactics range="900"/></ship>',
    ],
  ])('has no warning: %s', (_, xml) => expect(codesOf(xml)).toEqual([]));

  it.each([
    '<weapon id="a" damage="30" reload="8"/>',
    '<weapon id="a" burst="3" range="90"/>',
    '<weapon id="a" kind="beam" charge="3" range="45000"/>',
    '<weapon id="a"/><turret id="a" weapon="a" turn-rate="4"/>',
  ])('does not hide a slipped digit: %s', (xml) => expect(codesOf(xml)).toEqual(['implausible-value']));
});

it('says nothing of what an heir leaves unused', () => {
  const xml = `<weapon id="a" kind="beam" burst="3" burst-delay="0.2" duration="1"/>
    <weapon id="b" extends="a" kind="energy" burst="1"/>
    <ship id="a"><hull death-blast="9" blast-radius="300"/></ship><ship id="b" extends="a"><hull death-blast="0"/></ship>`;
  expect(codesOf(xml)).toEqual([]);
});

it.each([
  ['fuse="40" blast-radius="wide"', 'invalid-value'],
  ['burst="many" burst-delay="0.2"', 'invalid-value'],
  ['kind="beem" duration="2"', 'invalid-value'],
  ['perk="nothing" perk-chance="0.5"', 'unknown-reference'],
])('gives one message for one cause: %s', (attributes, code) => {
  expect(codesOf(`<weapon id="a" ${attributes}/>`)).toEqual([code]);
});

it('finds a fit whose gun the ship cannot power', () => {
  const xml = `<weapon id="a"/><weapon id="b" energy="101"/><ship id="a"><mount id="nose" weapon="a"/></ship>
    <fit id="hot" ship="a"><mount id="nose" weapon="b"/></fit>`;
  expect(check(xml).messages).toEqual([
    expect.stringContaining('with this fit, "b" takes 101 energy a shot'),
  ]);
});

describe('a priority word', () => {
  it("is known from any mod's tags, for as long as a ship has the tag", () => {
    const linker = new Linker();
    const guns = mod('guns', '<weapon id="a" priority="flagship" ignore="unused-definition"/>');
    const codes = (tags) =>
      linker.link([guns, mod('ships', `<ship id="a" tags="${tags}"/>`)]).diagnostics.map(({ code }) => code);
    expect([codes('flagship'), codes('tender'), codes('flagship')]).toEqual([[], ['unknown-priority'], []]);
  });

  it("of a ship's tactics is reported only when it is misspelt", () => {
    const messages = (word) => check(`<ship id="a"><tactics priority="carrier ${word}"/></ship>`).messages;
    expect([messages('flagship'), messages('fighters')]).toEqual([
      [],
      [expect.stringContaining('did you mean "fighter"')],
    ]);
  });
});
