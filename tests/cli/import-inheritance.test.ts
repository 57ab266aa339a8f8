import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { project } from './validating';

const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', parseAttributeValue: true });

const core = (name, rows) =>
  `<outfit name="${name}"><general/><specific type="modification"><lua_inline>
    require('outfits.lib.multicore').init({ ${rows} })</lua_inline></specific></outfit>`;

const DATA = {
  'dat/ships/neutral/heron.xml': `<ship name="Heron"><gfx size="60">heron</gfx><class>Interceptor</class>
    <health><armour>200</armour><shield>80</shield></health>
    <characteristics><mass>100</mass><crew>4</crew></characteristics>
    <slots><weapon size="small">Reed Launcher</weapon><structure prop="engines">Reed Drive</structure></slots>
    <stats><speed_mod>10</speed_mod></stats></ship>`,
  'dat/ships/guild/grey.xml': `<ship name="Grey Heron" inherits="Heron"><health><shield>120</shield></health></ship>`,
  'dat/ships/guild/a-night.xml': `<ship name="Night Heron" inherits="Grey Heron">
    <slots><weapon size="small">Nest</weapon><structure prop="engines">Reed Drive</structure>
      <structure prop="engines_secondary">Reed Drive</structure></slots>
    <stats><armour_mod>50</armour_mod></stats></ship>`,
  'dat/outfits/reed.xml': core(
    'Reed Drive',
    "{'mass', 10, 15}, {'accel', 120, 40}, {'turn', 90}, {'speed', 200, 100}, {'engine_limit', 100, 300}",
  ),
  'dat/outfits/launcher.xml': `<outfit name="Reed Launcher"><specific type="launcher"><delay>2</delay><amount>6</amount>
    <duration>5</duration><accel>200</accel><turn>40</turn><speed_max>400</speed_max>
    <damage><physical>30</physical></damage></specific></outfit>`,
  'dat/outfits/nest.xml':
    '<outfit name="Nest"><specific type="fighter bay"><ship>Heron</ship><amount>2</amount></specific></outfit>',
};

function imported(more = {}) {
  const { cwd, run, validate } = project({ ...DATA, ...more });
  const xml = (name) => parser.parse(readFileSync(join(cwd, 'mod', `${name}.xml`), 'utf8'));
  return { ...run('import', 'naev', 'dat', '--out', 'mod'), xml, validate };
}

test('an heir takes each figure that it lacks, and slots and stats only if it has none', () => {
  const { status, xml, validate } = imported();
  expect(xml('ships/grey-heron').ship).toMatchObject({
    class: 'fighter',
    hull: { mass: 110, crew: 4, radius: 30 },
    engine: { speed: 220, acceleration: 120, 'turn-rate': 90 },
    shield: { capacity: 120 },
    section: { health: 200 },
    mount: { weapon: 'reed-launcher' },
  });
  const night = xml('ships/night-heron').ship;
  expect(night).toMatchObject({
    hull: { mass: 125 },
    engine: { speed: 125, acceleration: 60, 'turn-rate': 90 },
    shield: { capacity: 120 },
    section: { health: 300 },
    hangar: { ship: 'heron', stock: 2 },
  });
  expect(night.mount).toBeUndefined();
  expect(xml('weapons').definitions.weapon).toMatchObject({
    kind: 'missile',
    damage: 30,
    speed: 400,
    acceleration: 200,
  });
  expect([status, validate('mod').status]).toEqual([0, 0]);
});

test('a ship with no whole ancestor is named and left out', () => {
  const { status, stdout } = imported({
    'dat/ships/orphan.xml': '<ship name="Orphan" inherits="Egret"/>',
    'dat/ships/heir.xml': '<ship name="Heir" inherits="Orphan"/>',
    'dat/ships/loop.xml': '<ship name="Loop" inherits="Loop"/>',
  });
  expect(status).toBe(1);
  expect(stdout).toContain('Imported 3 ships');
  expect(stdout).toContain('there is no ship "Egret" to inherit from, so Heir is left out');
  expect(stdout).toContain('"Loop" inherits from itself');
});
