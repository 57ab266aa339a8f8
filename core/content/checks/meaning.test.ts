import { describe, expect, it } from 'vitest';
import { check, mod, overBase, repeated } from '../../../tests/support/content';

const armed = (inside, weapon = '') =>
  `<weapon id="gun" ${weapon}/><ship id="a"><mount id="m" weapon="gun"/>${inside}</ship>`;
const turreted = (attributes) =>
  `<weapon id="gun"/><turret id="t" weapon="gun" ${attributes}/><ship id="a"><mount id="m" turret="t"/></ship>`;
const mountAt = (x, hull = 'radius="30"') => armed(`<hull ${hull}/><mount id="n" weapon="gun" x="${x}"/>`);
const fleet = (...speeds) =>
  repeated(speeds.length, (i) => `<ship id="s${i}"><engine speed="${speeds[i]}"/></ship>`);
const carrier = (id, craft) => `<ship id="${id}"><hangar id="bay" ship="${craft}"/></ship>`;
const ARROW = 'shape="30,0 -20,18 -5,0 -20,-18"';

describe('a slipped digit', () => {
  const GUNBOAT = `<weapon id="gun" range="1100" speed="900" reload="0.5"/>
    <turret id="top" weapon="gun" turn-rate="110"/>
    <ship id="a" class="frigate">
      <hull mass="1800"/><engine speed="95" turn-rate="30"/><section health="1000"/>
      <mount id="m" turret="top"/><tactics range="700"/>
    </ship>`;
  const slips = [...GUNBOAT.matchAll(/([a-z-]+)="([\d.]+)"/g)].flatMap(([written, name, value]) =>
    [value * 10, value / 10].map((slipped) => [written, slipped, name, value]),
  );

  it.each(slips)('in %s, to %d, gets one warning', (written, slipped, name, value) => {
    const { diagnostics } = check(GUNBOAT.replace(written, `${name}="${slipped}"`));
    const advice = slipped === 7000 ? 'use less than 1100' : `did you mean ${value}?`;
    expect(diagnostics).toMatchObject([{ severity: 'warning', suggestion: expect.stringContaining(advice) }]);
  });

  it('stands out among peers that keep to a scale of their own', () => {
    expect(check(fleet(600, 700, 800, 900, 7000)).messages).toEqual([
      'speed 7000 is ten times the usual for a corvette (600 to 900); did you mean 700?',
    ]);
  });

  it('is taken for one digit before it is taken for two', () => {
    const ship = '<ship id="a" class="fighter"><section health="9000"/></ship>';
    expect(check(ship).messages).toEqual([expect.stringContaining('did you mean 900?')]);
  });

  it('is found in the patch that made it', () => {
    const faster = overBase('a', '<patch><ship id="s0"><engine speed="*=12"/></ship></patch>');
    expect(check(mod('base', fleet(140)), faster).diagnostics).toMatchObject([
      { code: 'implausible-value', file: '/a/a.xml' },
    ]);
  });

  it('is reported once for a long chain of heirs that build on it', () => {
    const heirs = repeated(100, (i) => `<ship id="s${i + 1}" extends="s${i}"><engine speed="+=0.1"/></ship>`);
    expect(check(fleet(14) + heirs).messages).toEqual([expect.stringContaining('did you mean 140?')]);
  });
});

it.each([
  ['mount-outside-hull', mountAt(40)],
  ['mount-outside-hull', mountAt(-19, ARROW)],
  ['crossed-outline', mountAt(50, 'shape="20,10 -20,-10 20,-10 -20,10"')],
  ['crossed-outline', '<scenery id="a" shape="20,10 -20,-10 20,-10 -20,10"/>'],
  ['range-beyond-weapons', armed('<tactics range="1001"/>')],
  [
    'cannot-cover-range',
    armed('', 'kind="missile" range="3000" speed="400" acceleration="10" lifetime="20"'),
  ],
  ['slow-point-defense', turreted('role="point-defense" turn-rate="59"')],
  ['hangar-loop', carrier('a', 'b') + carrier('b', 'c') + carrier('c', 'a')],
  ['unused-definition', '<weapon id="gun"/><turret id="t" weapon="gun"/>'],
  ['unused-definition', '<ship id="a" abstract="true"/>'],
  ['implausible-value', fleet(14)],
  ['wrong-case', '<Ship id="a"/>'],
])('%s is raised once, and can be silenced: %s', (code, xml) => {
  const silencing = (codes) =>
    check(mod('m', { 'a.xml': `<definitions ignore="${codes}">${xml}</definitions>` })).codes;
  expect(silencing('mod-conflict')).toEqual([code]);
  expect(silencing(`mod-conflict ${code}`)).toEqual([]);
});

it.each([
  ['a gun just proud of the hull', mountAt(32)],
  ['a concave outline', mountAt(10, ARROW)],
  ['an outline that repeats its first point', mountAt(10, 'shape="30,0 -20,18 -20,-18 30,0"')],
  [
    'a range that one weapon reaches',
    `<weapon id="far" range="2000"/>${armed('<mount id="n" weapon="far"/><tactics range="1500"/>')}`,
  ],
  ['a carrier that stands off', `<ship id="b"/>${armed('<hangar id="h" ship="b"/><tactics range="4000"/>')}`],
  ['a rammer', armed('<tactics range="0"/>')],
  ['a missile that arrives', armed('', 'kind="missile" range="3000" speed="400" lifetime="10"')],
  ['a bullet with a short lifetime', armed('', 'lifetime="0.1"')],
  ['a slow turret in another role', turreted('turn-rate="30"')],
  [
    'two carriers with one craft',
    `${carrier('a', 'b') + carrier('b', 'c') + carrier('d', 'c')}<ship id="c"/>`,
  ],
  ['a ship that does not move', fleet(0)],
  ['a fleet at a scale of its own', fleet(1300, 1400, 1500, 1600)],
  ['a flimsy section that is not vital', '<ship id="a"><section health="10" vital="false"/></ship>'],
])('there is no alarm for %s', (_, xml) => {
  expect(check(xml).messages).toEqual([]);
});

describe('ignore', () => {
  it('does not reach the next element', () => {
    const { messages } = check(
      '<ship id="a"><hull mass="4" ignore="implausible-value"/><engine speed="14"/></ship>',
    );
    expect(messages).toEqual([expect.stringContaining('speed 14')]);
  });

  it('works on each of several mounts that would be reported together', () => {
    const mounts = repeated(3, (i) => `<mount id="m${i}" weapon="gun" x="90" ignore="mount-outside-hull"/>`);
    expect(check(armed(mounts)).messages).toEqual([]);
  });

  it("works from a patch, on another mod's value", () => {
    const patch = overBase('a', '<patch><ship id="s0" ignore="implausible-value"/></patch>');
    expect(check(mod('base', fleet(14)), patch).messages).toEqual([]);
  });

  it('takes only the codes of warnings', () => {
    expect(check('<ship id="a" ignore="invalid-value" cost="x"/>').codes).toEqual([
      'invalid-value',
      'invalid-value',
    ]);
    expect(check('<ship id="a" ignore="hanger-loop"/>').messages).toEqual([
      expect.stringContaining('"hangar-loop"?'),
    ]);
  });
});

describe('one cause gives one message', () => {
  const USERS = `<definitions>
    <turret id="t" weapon="gun"/>
    <ship id="a"><hull radius="30"/><section id="bow"/><mount id="m" turret="t" section="bow" x="20"/><tactics range="900"/></ship>
    <ship id="b" extends="a"><hull radius="*=2"/><section id="bow" armor="+=1"/><mount id="m" x="+=1"/></ship>
    <faction id="f" roster="a b"/>
  </definitions>`;
  const FILES = { 'gun.xml': '<weapon id="gun" range="1000"/>', 'users.xml': USERS };

  it('starts from none', () => {
    expect(check(mod('m', FILES)).messages).toEqual([]);
  });

  it.each([
    ['range="1000"', 'range="1O00"', 'invalid-value'],
    ['range="1000"', 'range="100"', 'implausible-value'],
    ['range="1000"', 'rnage="1000"', 'unknown-attribute'],
    ['range="1000"/>', 'range="1000">', 'malformed-xml'],
    ['<weapon', '<wepon', 'unknown-element'],
    ['weapon="gun"', 'weapon="gnu"', 'unknown-reference'],
    ['weapon="gun"', 'wepon="gun"', 'unknown-attribute'],
    ['<ship id="a"', '<shp id="a"', 'malformed-xml'],
    ['<ship id="a"', '<ship id="a" extends="b"', 'circular-extends'],
    ['<hull radius="30"', '<hul radius="30"', 'unknown-element'],
    ['radius="30"', 'radius="3O"', 'invalid-value'],
    ['<section id="bow"/>', '<secton id="bow"/>', 'unknown-element'],
    ['turret="t"', 'turet="t"', 'unknown-attribute'],
    ['section="bow"', 'section="bwo"', 'unknown-reference'],
    ['extends="a"', 'extends="aa"', 'unknown-reference'],
    ['extends="a"', 'extend="a"', 'unknown-attribute'],
    ['<faction', '<turret id="u" abstrct="true"/><faction', 'unknown-attribute'],
  ])('for %s typed as %s', (right, wrong, code) => {
    const files = Object.entries(FILES).map(([name, text]) => [name, text.replace(right, wrong)]);
    expect(check(mod('m', Object.fromEntries(files))).codes).toEqual([code]);
  });

  it('for a hull that is too small for all its mounts', () => {
    const mounts = repeated(5, (i) => `<mount id="m${i}" weapon="gun" x="20"/>`);
    expect(check(armed(`<hull radius="3"/>${mounts}`)).messages).toEqual([
      expect.stringContaining('5 mounts lie outside'),
    ]);
  });

  it('for a very long circle of heirs', () => {
    const circle = repeated(20_000, (i) => `<ship id="s${i}" extends="s${(i + 1) % 20_000}"/>`);
    expect(check(circle).codes).toEqual(['circular-extends']);
  });
});
