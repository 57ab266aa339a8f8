import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { settingOf, viewOf } from '../../../tests/support/battle';
import { catalogOf, mod } from '../../../tests/support/content';
import { printXml } from '../../xml/tree';
import { bodiesOf } from '../bodies';
import { checkScenario } from '../checks';
import { setValues } from './document';
import { addFaction, newScenario, place, remove, rename, setFactionType, setPlayer, setPoses } from './edits';
import { dressFactions } from '../factions';
import { rehouse } from './requirements';
import { partsNamed, viewScenario } from '../view';

const TEXT = `<?xml version="1.0"?>
<!-- By hand. -->
<scenario name='Test'>
  <faction id="blue" player="true"/>
  <faction id="red"/>
  <relation between="blue red"/>

  <!-- The heroes. -->
  <unit id="hero" type="scout" faction="blue" x = '0' y="0.5" target="fang"/> <!-- ours -->
  <unit id="fang" type="tower" faction="red" x="900" x-note="mine"><mount id="gun" target="hero"/></unit>
  <x-notes><![CDATA[ <kept> ]]></x-notes>
  <region id="gate" x="400"/>
  <objective id="win"><destroyed unit="fang"/><in-region region="gate" faction="blue"/></objective>
</scenario>
`;

const setting = settingOf();
const open = (text = TEXT) => viewOf(text, setting);
const part = (view, id) => view.parts.find(({ value }) => value.id === id);
const entry = (id, { catalog } = setting) =>
  catalog.entries.find((each) => each.id === id || each.key === id);
const problems = (document) => checkScenario(open(printXml(document))).map(({ message }) => message);
const without = (view, id) => remove(view, new Set([part(view, id).element.key]));
const POSE = { x: 100.4, y: 2000, heading: -90 };

describe.each([
  ['LF', TEXT],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
])('a file with %s', (ends, text) => {
  const view = open(text);

  it('keeps its bytes when nothing changes', () => {
    const hero = part(view, 'hero');
    expect(printXml(setPoses(view, new Map([[hero, hero.value]])))).toBe(text);
  });

  it('changes one value when a ship moves along x', () => {
    const hero = part(view, 'hero');
    const moved = setPoses(view, new Map([[hero, { ...hero.value, x: 49.6 }]]));
    expect(printXml(moved)).toBe(text.replace("x = '0'", "x = '50'"));
  });

  it('gains one line when a ship is placed', () => {
    const line = '  <unit id="scout-1" type="scout" faction="red" x="100" y="2000" heading="270"/>';
    expect(printXml(place(view, entry('scout'), POSE, 'red').document)).toBe(
      text.replace('</unit>', `</unit>${ends === 'LF' ? '\n' : '\r\n'}${line}`),
    );
  });
});

describe('rename', () => {
  it.each(['hero', 'fang', 'blue', 'red', 'gate'])('of %s takes every reference along', (id) => {
    const view = open();
    expect(printXml(rename(view, part(view, id), 'new'))).toBe(
      TEXT.replace(new RegExp(`\\b${id}\\b`, 'g'), 'new'),
    );
  });

  it.each(['fang', 'FANG', ' fang '])('refuses the taken id "%s"', (id) => {
    const view = open();
    expect(rename(view, part(view, 'hero'), id)).toBeUndefined();
  });

  it('leaves references to another kind of thing with that id', () => {
    const view = open(TEXT.replaceAll('gate', 'fang'));
    expect(problems(rename(view, partsNamed(view, 'region')[0], 'gate'))).toEqual([]);
  });

  it('mends a repeated id without moving the references', () => {
    const view = open(TEXT.replace('<x-notes>', '<unit id="fang" type="buoy" faction="red" y="900"/>$&'));
    const text = printXml(rename(view, partsNamed(view, 'unit')[2], 'twin'));
    expect(text.match(/twin/g)).toHaveLength(1);
  });
});

describe('remove', () => {
  it('drops orders against a unit, and lists the conditions that name it', () => {
    const document = without(open(), 'fang');
    expect(printXml(document)).not.toContain('target=');
    expect(problems(document)).toEqual(['there is no unit "fang"']);
  });

  it("takes a faction's units and relations along", () => {
    expect(printXml(without(open(), 'red'))).not.toMatch(/"red"|<relation|id="fang"|target=/);
  });

  it('keeps the comments around what it removes', () => {
    const comments = (text) => text.match(/<!--.*?-->|<x-notes>.*/g);
    expect(comments(printXml(without(open(), 'hero')))).toEqual(comments(TEXT));
  });
});

it('makes a new scenario playable with one ship', () => {
  const view = viewScenario(newScenario(), setting);
  expect(problems(view.document)).toHaveLength(1);
  expect(problems(place(view, entry('scout'), POSE, 'blue').document)).toEqual([
    expect.stringMatching(/^nobody has an enemy/),
  ]);
});

it('gives the player one faction at a time', () => {
  const view = open();
  const { factions } = viewScenario(setPlayer(view, part(view, 'red').element.key), setting).scenario;
  expect(factions.map(({ player }) => player)).toEqual([false, true]);
});

it('shows placeholders while a mod is missing, and loses nothing through an edit', () => {
  const text = TEXT.replace('<faction', '<requires mod="test"/>$&');
  const view = viewOf(text, { catalog: catalogOf(mod('other', '')) });
  expect(bodiesOf(view).map(({ type }) => type)).toEqual([undefined, undefined]);
  const fang = part(view, 'fang');
  const saved = printXml(setPoses(view, new Map([[fang, { ...fang.value, x: 950 }]])));
  expect(saved).toBe(text.replace('900', '950'));
  expect(checkScenario(open(saved))).toEqual([]);
});

describe('across mods', () => {
  const catalog = catalogOf(mod('one', '<ship id="scout"/>'), mod('two', '<ship id="scout"/>'));
  const first = (home) =>
    viewScenario(
      place(viewScenario(newScenario(), { catalog, home }), entry('one:scout', { catalog }), POSE, 'blue')
        .document,
      { catalog, home },
    );
  const types = (document, home) =>
    viewScenario(document, { catalog, home }).scenario.units.map(({ type }) => type);

  it('placing requires the mod, and earlier ships keep their meaning', () => {
    const { document } = place(first(), entry('two:scout', { catalog }), POSE, 'red');
    expect(types(document)).toEqual(['one:scout', 'two:scout']);
  });

  it('saving in another mod keeps the meaning too', () => {
    expect(types(rehouse(first('one'), { catalog, home: 'two' }), 'two')).toEqual(['one:scout']);
  });
});

it('keeps any text as text through a save', () => {
  const name = `="a" 'b' <c> &amp; ]]> -- \n\t🚀`;
  const view = open();
  const saved = printXml(setValues(view.document, new Map([[part(view, 'hero').element.key, { name }]])));
  expect(part(open(saved), 'hero').value.name).toBe(name);
});

it('repeats no id and spoils no earlier document in any run of edits', () => {
  const edits = [
    (view) => place(view, entry('scout'), POSE, 'blue').document,
    (view) => place(view, entry('rock'), POSE, 'blue').document,
    (view) => addFaction(view).document,
    (view, chosen) => remove(view, new Set([chosen.element.key])),
    (view, chosen) => rename(view, chosen, 'scout-2') ?? view.document,
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat()), { maxLength: 25, size: 'max' });
  const property = fc.property(steps, (run) => {
    const first = open();
    let view = first;
    for (const [edit, pick] of run) {
      const named = view.parts.filter(({ value, parent }) => value.id && !parent);
      if (named.length > 0) view = viewScenario(edit(view, named[pick % named.length]), setting);
    }
    expect(checkScenario(view).map(({ code }) => code)).not.toContain('duplicate-id');
    expect(open(printXml(view.document)).scenario).toEqual(view.scenario);
    expect(printXml(first.document)).toBe(TEXT);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it("shows a faction's type, unless the user named it or its colour is taken", () => {
  const catalog = catalogOf(mod('birds', '<faction id="owls" name="Owls" color="#112233"/>'));
  const dressed = (start, index) => {
    const view = viewScenario(start, { catalog });
    return setFactionType(view, partsNamed(view, 'faction')[index].element.key, catalog.entries[0]);
  };
  const first = dressed(newScenario(), 0);
  const red = partsNamed(viewScenario(first, { catalog }), 'faction')[1].element.key;
  const both = dressed(setValues(first, new Map([[red, { name: 'Rebels' }]])), 1);
  expect(dressFactions(viewScenario(both, { catalog }).scenario.factions, catalog)).toMatchObject([
    { name: 'Owls', color: '#112233' },
    { name: 'Rebels', color: '#ff7a45', type: 'birds:owls' },
  ]);
});

it('names only a few of the conditions that an empty trigger could have', () => {
  const view = open(
    TEXT.replace('<region', '<trigger id="t"><when/><do><message text="Hi"/></do></trigger><region'),
  );
  expect(JSON.stringify(checkScenario(view))).toMatch(/<time>, <destroyed>, <defeated> or one of \d+ others/);
});
