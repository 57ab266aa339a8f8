import { describe, expect, test } from 'vitest';
import { battleIn, settingOf, ship, SIDES, unit, viewOf } from '../../../tests/support/battle';
import { printXml } from '../../xml/tree';
import { checkScenario } from '../checks';
import { partsNamed } from '../view';
import { LOGIC_TEMPLATES } from '.';

const setting = settingOf(`
  ${ship('gnat', '<section health="50"/><mount id="gun" weapon="sting"/><tactics range="300"/>')}
  ${ship('ace', '<section health="1e6"/><mount id="gun" turret="ray"/>')}
  <fit id="biter" ship="gnat"/><fit id="stinger" ship="gnat"/><faction id="swarm" roster="gnat stinger"/>
  <base id="fort"><hull radius="60"/><section health="3000"/><mount id="gun" weapon="sting"/></base>`);

const HERO = unit('ace blue hero');
const FOE = unit('gnat red foe', 900);

/** Applies a template with some units or regions selected, and reads the result back from its text. */
function applied(id, inside, selected = [], sides = SIDES) {
  const view = viewOf(`<scenario>${sides}${inside}</scenario>`, setting);
  const keys = view.parts
    .filter(({ value }) => selected.includes(value.id))
    .map(({ element }) => element.key);
  const { document } = LOGIC_TEMPLATES.find((template) => template.id === id).apply(view, new Set(keys));
  return viewOf(printXml(document), setting);
}

describe.each(LOGIC_TEMPLATES.map(({ id }) => id))('%s', (id) => {
  test('passes the checks, and is played to victory', () => {
    const view = applied(id, HERO + FOE);
    expect(checkScenario(view)).toEqual([]);
    const battle = battleIn(view).run(900);
    expect(battle.events('spawn').length).toBeGreaterThan(1);
    expect(battle.events('objective', { state: 'complete' })).toHaveLength(1);
    expect(battle.ending().outcome).toBe('victory');
  });

  test('makes its own enemy, and can be applied twice', () => {
    const once = applied(id, '<unit type="ace" faction="blue"/>', [], '<faction id="blue" player="true"/>');
    const { document } = LOGIC_TEMPLATES.find((template) => template.id === id).apply(once, new Set());
    expect(checkScenario(viewOf(printXml(document), setting))).toEqual([]);
  });

  test('says what it needs when the player has no unit', () => {
    expect(() => applied(id, FOE)).toThrow("Place a unit of the player's faction first.");
  });
});

test.each([
  ['its roster', FOE, [undefined, 'test:stinger', undefined]],
  ['its units', '<unit type="gnat" fit="biter" faction="red" x="900"/>', Array(3).fill('test:biter')],
])("new enemies take their faction's fits from %s", (_, foe, fits) => {
  const sides = '<faction id="blue" player="true"/><faction id="red" type="swarm"/>';
  const view = applied('ambush', HERO + foe, [], sides);
  expect(partsNamed(view, 'spawn')[0].value.units.map(({ fit }) => fit)).toEqual(fits);
  expect(checkScenario(view)).toEqual([]);
});

test('the selected enemies lie in ambush at the selected region', () => {
  const view = applied('ambush', `${HERO}${FOE}<region id="gate" x="700"/>`, ['foe', 'gate']);
  expect(view.scenario.units.map(({ id }) => id)).toEqual(['hero']);
  expect(partsNamed(view, 'spawn')[0].value.units).toMatchObject([{ id: 'foe', x: 900 }]);
  expect(view.scenario.regions).toHaveLength(1);
  expect(printXml(view.document)).toContain('<in-region region="gate" faction="blue"/>');
});

test.each(['escort', 'defend'])('%s is lost with the selected ship', (id) => {
  const battle = battleIn(
    applied(
      id,
      unit('gnat blue ward', 0, 9000) +
        unit('bastion blue home', -9000) +
        unit('ace red foe', 90_000, 0, 'order="hold"'),
      ['ward'],
    ),
  ).run(300);
  expect(battle.events('objective', { state: 'failed' })).toHaveLength(1);
  expect(battle.ending().outcome).toBe('defeat');
});

test('a bounty is paid', () => {
  const battle = battleIn(applied('bounty', HERO + FOE, ['foe'])).run(900);
  expect(battle.events('trigger', { id: 'reward' })).toHaveLength(1);
});
