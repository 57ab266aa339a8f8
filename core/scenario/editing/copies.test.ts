import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { settingOf, SIDES, trigger, unit, viewOf } from '../../../tests/support/battle';
import { catalogOf, mod } from '../../../tests/support/content';
import { printXml } from '../../xml/tree';
import { checkScenario } from '../checks';
import { copyAsText, readClipping } from './clipboard';
import { graft, shiftBy } from './copies';
import { newScenario, remove, renameVariable } from './edits';
import { mirror } from './mirror';
import { partsNamed, viewScenario } from '../view';

const setting = settingOf('<base id="rock-base"/>');
const OUTPOST = `<scenario>
  ${SIDES}
  ${unit('rock-base blue home', -2000)}
  ${unit('tower blue gun', -1500, 0, 'base="home" target="fang"')}
  ${unit('scout blue escort', -1200, 300, 'group="alpha" heading="30"', '<!-- note --><x-lore a="1"/><orders><guard target="home"/><move x="-100" y="50"/></orders>')}
  ${unit('scout red fang', 1500)}
  ${trigger('<destroyed unit="gun"/><defeated group="alpha"/><defeated unit="fang"/>', '<message text="Lost"/>', 'id="alarm"')}
</scenario>`;
const outpost = () => viewOf(OUTPOST, setting);
const keysOf = (view, ...ids) =>
  new Set(view.parts.filter(({ value }) => ids.includes(value.id)).map(({ element }) => element.key));
const after = ({ document }, where = setting) => viewScenario(document, where);
const named = (view, id) => view.parts.find(({ value }) => value.id === id).value;
const codes = (view) => checkScenario(view).map(({ code }) => code);
const paste = (into, text, options) => {
  const { view, keys } = readClipping(text, into);
  return after(graft(into, view, keys, options), into);
};

describe.each([
  ['a duplicate', (view, keys) => after(graft(view, view, keys, { move: shiftBy(0, 1000) }))],
  ['a paste', (view, keys) => paste(view, copyAsText(view, keys), { move: shiftBy(0, 1000) })],
])('%s of a base with its station, escort and trigger', (_, copy) => {
  const view = outpost();
  const result = copy(view, keysOf(view, 'home', 'gun', 'escort', 'alarm'));

  it('links to the copies, and still to what was not copied', () => {
    expect(named(result, 'gun-1')).toMatchObject({ base: 'home-1', target: 'fang', y: 1000 });
    expect(named(result, 'escort-1').orders[0].queue).toMatchObject([
      { target: 'home-1' },
      { x: -100, y: 1050 },
    ]);
    expect(named(result, 'alarm-1').when.conditions).toMatchObject([
      { unit: 'gun-1' },
      { group: 'alpha-1' },
      { unit: 'fang' },
    ]);
    expect(codes(result)).toEqual([]);
  });

  it('keeps comments and unknown elements, and changes no old line', () => {
    const lines = printXml(result.document).split('\n');
    expect(lines.filter((line) => /<!-- note -->/.test(line))).toHaveLength(2);
    expect(lines.filter((line) => /<x-lore a="1"\/>/.test(line))).toHaveLength(2);
    expect(lines).toEqual(expect.arrayContaining(OUTPOST.split('\n')));
  });
});

describe('pasting', () => {
  it('brings the factions and mods that another scenario lacks', () => {
    const view = viewOf(
      `<scenario><faction id="gold" color="#ffcc00" player="true"/>${unit('scout gold a')}</scenario>`,
      setting,
    );
    const result = paste(
      viewScenario(newScenario(), { catalog: setting.catalog }),
      copyAsText(view, keysOf(view, 'a')),
    );
    expect(named(result, 'gold')).toMatchObject({ color: '#ffcc00', player: false });
    expect(named(result, 'a').type).toBe('test:scout');
  });

  it('keeps both meanings when two mods share an id', () => {
    const catalog = catalogOf(mod('a', '<ship id="scout"/>'), mod('b', '<ship id="scout"/>'));
    const [one, other] = ['a', 'b'].map((id) =>
      viewOf(`<scenario><requires mod="${id}"/>${SIDES}${unit(`scout blue ${id}`)}</scenario>`, { catalog }),
    );
    const result = paste(one, copyAsText(other, keysOf(other, 'b')));
    expect(result.scenario.units.map(({ type }) => type)).toEqual(['a:scout', 'b:scout']);
  });

  it('keeps a unit whose mod is missing', () => {
    const view = viewOf(
      `<scenario><requires mod="gone"/>${SIDES}${unit('ghost blue a')}</scenario>`,
      setting,
    );
    const text = printXml(paste(outpost(), copyAsText(view, keysOf(view, 'a'))).document);
    expect(text).toMatch(/<requires mod="gone"\/>[^]*type="ghost"/);
  });

  it('takes loose elements from a text editor', () => {
    const result = paste(outpost(), `${unit('scout red fang', 3000)}\n<prop type="rock" y="900"/>`);
    expect([named(result, 'fang-1').type, result.scenario.props.length]).toEqual(['test:scout', 1]);
  });

  it.each([
    ['Smith & Sons', /not XML/],
    ['<ship id="a"/>', /holds no unit/],
  ])('says why %s cannot be pasted', (text, why) => {
    expect(readClipping(text, outpost()).problem).toMatch(why);
  });
});

it('mirrors a fleet to the other side, with its links', () => {
  const view = outpost();
  const result = after(mirror(view, keysOf(view, 'home', 'gun', 'escort'), 'red'));
  expect(named(result, 'gun-1')).toMatchObject({ faction: 'red', x: 1500, base: 'home-1', target: 'escort' });
  expect(named(result, 'escort-1')).toMatchObject({ x: 1200, y: 300, heading: 150 });
  expect(named(result, 'escort-1').orders[0].queue).toMatchObject([{ target: 'home-1' }, { x: 100, y: 50 }]);
});

it('mirrors a fleet in the middle of the table clear of itself', () => {
  const view = viewOf(
    `<scenario>${SIDES}${unit('scout blue a')}${unit('scout blue b', 0, 100)}</scenario>`,
    setting,
  );
  const result = after(mirror(view, keysOf(view, 'a', 'b'), 'red'));
  expect(named(result, 'a-1').x).toBeGreaterThan(2000);
  expect(codes(result)).toEqual([]);
});

it('never repeats an id, over any run of copies and removals', () => {
  const edits = [
    (view, keys) => after(graft(view, view, keys)),
    (view, keys) =>
      paste(
        view,
        `${copyAsText(view, keys).replace('</scenario>', '<region id="gate"/></scenario>').replace('<scenario/>', '<region id="gate"/>')}`,
      ),
    (view, keys) => after(mirror(view, keys, 'red')),
    (view, keys) => after({ document: remove(view, keys) }),
  ];
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(3), fc.array(fc.nat(), { minLength: 1, maxLength: 4 })), { maxLength: 8 }),
      (steps) => {
        let view = outpost();
        for (const [edit, picks] of steps) {
          const parts = [...partsNamed(view, 'unit'), ...partsNamed(view, 'trigger')];
          view = edits[edit](view, new Set(picks.map((pick) => parts[pick % parts.length]?.element.key)));
          expect(codes(view)).not.toContain('duplicate-id');
          expect(viewOf(printXml(view.document), setting).scenario).toEqual(view.scenario);
        }
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

it('a copy of a unit whose cargo is unknown brings the requirements that may explain it', () => {
  const view = viewOf(
    `<scenario><requires mod="gone"/>${SIDES}${unit('scout blue mule', 0, 0, '', '<cargo item="spice"/>')}</scenario>`,
    setting,
  );
  expect(copyAsText(view, keysOf(view, 'mule'))).toContain('<requires mod="gone"/>');
});

describe('a message follows the variable that it shows', () => {
  const actions = '<add variable="kills"/><message text="{kills} down, {other} and kills stay"/>';
  const view = viewOf(
    `<scenario>${SIDES}${trigger('<variable name="kills" at-most="2"/>', actions, 'id="tally"')}</scenario>`,
    setting,
  );

  it('into a copy that counts for itself', () => {
    const xml = printXml(graft(view, view, keysOf(view, 'tally')).document);
    expect(xml).toContain('"{kills} down');
    expect(xml).toContain('"{kills-1} down, {other} and kills stay"');
  });

  it('to a new name', () => {
    expect(printXml(renameVariable(view, 'kills', 'score'))).toContain(
      '"{score} down, {other} and kills stay"',
    );
  });
});
