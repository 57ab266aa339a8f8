import { expect, it } from 'vitest';
import { settingOf, SIDES, trigger, unit, viewOf } from '../../../tests/support/battle';
import { check } from '../../../tests/support/content';
import { fullMessage } from '../../xml/diagnostic';
import { checkScenario } from '.';

const setting = settingOf('<scenery id="mist" solid="false"/>');
const HERO = unit('scout blue hero');
const SOUND = SIDES + HERO;

/** Each finding's code and message, and the ids of what a click on it selects. */
function findings(inside, root = '', within = setting) {
  const view = viewOf(`<scenario ${root}>${inside}</scenario>`, within);
  const idOf = (key) => view.parts.find(({ element }) => element.key === key).value.id;
  return checkScenario(view).map((each) => [each.code, fullMessage(each), each.culprits.map(idOf)]);
}

const spawning = (units) => trigger('<time after="1"/>', `<spawn>${units}</spawn>`);

it.each([
  ['a playable ship', SOUND + unit('buoy red', 900), ''],
  ['no ship, to be watched', SIDES, 'spectate="true"'],
  ['a playable ship that spawns', SIDES + unit('buoy red', 900) + spawning(HERO), ''],
  ['circles that just touch', SOUND + unit('buoy red', 40), ''],
  ['a ship in scenery that is not solid', `${SOUND}<prop type="mist"/>`, 'ignore="no-enemies"'],
  ['a spawn where a ship starts', SOUND + spawning(unit('buoy red')), ''],
])('accepts %s', (_, inside, root) => {
  expect(findings(inside, root)).toEqual([]);
});

const factions = Array.from({ length: 63 }, (_, i) => `<faction id="f${i}"/>`).join('');

it.each([
  ['no-playable-ship', SIDES + unit('tower blue'), /blue, has no playable ship/, ['blue']],
  ['no-playable-ship', SIDES + unit('scout blue hero', 0, 0, 'playable="false"'), /make one/, ['hero']],
  ['no-playable-ship', `<faction id="blue"/>${HERO}`, /no faction is the player's/, ['blue']],
  ['two-players', `${SOUND}<faction id="gold" player="true"/>`, /blue is already/, ['gold']],
  ['overlap', SOUND + unit('buoy red', 30), /red overlaps hero.*10 m/, ['red', 'hero']],
  ['overlap', `${SOUND}<prop type="rock" x="100"/>`, /rock overlaps hero/, [undefined, 'hero']],
  ['duplicate-id', SOUND + spawning(unit('buoy red hero')), /already a unit "hero"/, ['hero', 'hero']],
  ['unknown-reference', SIDES + unit('scuot blue hero'), /scuot.*scout/, ['hero']],
  [
    'unknown-reference',
    SOUND + unit('buoy redd a', 100) + unit('buoy redd b', 200),
    /"redd".*red/,
    ['a', 'b'],
  ],
  [
    'unknown-reference',
    SOUND + unit('tower red', 99, 0, '', '<mount id="gum"/>'),
    /mount "gum".*gun/,
    ['red'],
  ],
  [
    'unknown-reference',
    `${SOUND}<objective id="win"><in-region region="gate"/></objective>`,
    /region "gate"/,
    ['win'],
  ],
  ['out-of-range', SOUND + unit('buoy red', 99, 0, '', '<damage amount="100"/>'), /less than 100/, ['red']],
  ['over-limit', SOUND + factions, /65 factions.*limit is 64/, ['f62']],
])('reports %s with its culprits (case %#)', (code, inside, message, culprits) => {
  expect(findings(inside)).toEqual([[code, expect.stringMatching(message), culprits]]);
});

it.each([
  ['a missing mod', `<requires mod="gone"/>${SOUND}`, '', /gone/],
  ['a newer format', SOUND, 'format="99"', /99/],
  ['an unreadable position, but no overlap for it', SOUND + unit('buoy red', '14O'), '', /14O/],
])('reports %s', (_, inside, root, message) => {
  expect(findings(inside, root).map(([, text]) => text)).toEqual([expect.stringMatching(message)]);
});

it('reports a broken type once for all its units', () => {
  const { catalog } = check('<ship id="bent"><engine speed="fast"/></ship>');
  expect(
    findings(SIDES + unit('bent blue a') + unit('bent blue b', 500), '', { catalog, home: 'test' }),
  ).toEqual([['broken-definition', expect.stringContaining('"bent"'), ['a', 'b']]]);
});

it('reports a broken environment that only a trigger names', () => {
  const { catalog } = check('<ship id="scout"/><environment id="fog" debris="thick"/>');
  const change = trigger('<time after="1"/>', '<change-environment to="fog"/>', 'id="weather"');
  expect(findings(SOUND + change, '', { catalog, home: 'test' })).toEqual([
    ['broken-definition', expect.stringContaining('"fog"'), ['weather']],
  ]);
});

it('cuts the list of overlaps short for a heap', () => {
  const found = findings(SOUND + '<prop type="rock"/>'.repeat(1000));
  expect(found).toHaveLength(200);
  expect(found.at(-1)[1]).toContain('later overlaps are not listed');
});

it('says so when the file is not a scenario', () => {
  expect(checkScenario(viewOf('<mod/>', setting)).map(fullMessage)).toEqual([
    expect.stringContaining('not a scenario'),
  ]);
});
