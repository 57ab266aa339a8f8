import { describe, expect, test } from 'vitest';
import { specOf } from '../../../../core/content/fields/spec';
import {
  changeBlock,
  removeBlock,
  shiftBlock,
  unwrapBlock,
  wrapBlock,
} from '../../../../core/scenario/editing/blocks';
import { renameVariable } from '../../../../core/scenario/editing/edits';
import { driveEditor } from '../../../../tests/support/editor';
import { setAttribute } from '../edits/attribute-edits';
import { pasteText } from '../edits/clipboard';
import { selectionAsText } from '../edits/copying';
import { startPicking } from '../gestures/picking';
import { selectElements } from '../selection';
import { stepLabel } from '../edits/step-label';
import { edit, sceneNow, useEditor } from '../store';
import { addBlock, duplicateBlock } from './block-actions';
import { enterSpawn, setArrival } from './destination';
import { moveToMission } from './listing';
import { sentenceOf } from './sentences';
import { touchedBy } from './touched';

const XML = `<scenario>
  <requires mod="drill"/>
  <faction id="blue" player="true"/>
  <faction id="red"/>
  <unit id="hero" name="Concord" type="lancer" faction="blue" x="0" y="0"/>
  <unit type="skiff" faction="red" x="900" y="0"/>
  <region id="gate" x="0" y="2000" radius="300"/>
  <!-- The trap. -->
  <trigger id="trap">
    <when>
      <time after="30"/> <!-- soon -->
      <in-region region="gate" unit="hero"/>
    </when>
    <do>
      <spawn id="pirates">
        <unit id="claw" type="skiff" faction="red" x="0" y="3000"/>
      </spawn>
    </do>
  </trigger>
  <mission id="hunt">
    <trigger id="tally"><when><defeated spawn="pirates"/></when><do><add variable="kills"/><despawn id="pirates"/></do></trigger>
    <objective id="goal"><variable name="kills"/></objective>
  </mission>
</scenario>
`;

const view = () => sceneNow().view;
const part = (tag, id = undefined) =>
  view().parts.find(({ value }) => value.tag === tag && (!id || value.id === id));
const keyOf = (tag, id = undefined) => part(tag, id).element.key;
const kindsIn = (tag) => specOf(part(tag).schema).children;
const errors = () =>
  sceneNow()
    .findings.filter(({ severity }) => severity === 'error')
    .map(({ message }) => message);
const set = (target, name, text) =>
  setAttribute(new Set([target.element.key]), specOf(target.schema).attributes.get(name), text);

describe('blocks', () => {
  driveEditor(XML);
  const kinds = ['when', 'do'].flatMap((list) => [...kindsIn(list).keys()].map((tag) => [list, tag]));
  const LISTS = ['all', 'any', 'not', 'spawn', 'waves', 'orders'];

  test.each(kinds)('in <%s>, a new <%s> is one step and lacks nothing but its contents', (list, tag) => {
    const editor = driveEditor(XML);
    addBlock(part(list), kindsIn(list).get(tag).schema);
    expect(editor.steps()).toBe(1);
    expect(part(list).element.children.at(-1).name).toBe(tag);
    expect(view().findings.map(({ message }) => message)).toEqual(
      LISTS.includes(tag) ? [expect.stringContaining('is incomplete')] : [],
    );
    expect(errors().filter((message) => message.startsWith('there is'))).toEqual([]);
    expect(sentenceOf(sceneNow(), part('trigger'))).not.toMatch(/undefined|\?/);
  });

  test('grouping and reordering, done and taken back, leave the file as it was', () => {
    const editor = driveEditor(XML);
    edit(wrapBlock(view(), part('in-region'), 'not'));
    expect(editor.xml()).toContain(`<!-- soon -->
      <not>
        <in-region region="gate" unit="hero"/>
      </not>
    </when>`);
    edit(unwrapBlock(view(), part('not')));
    edit(shiftBlock(view(), part('add'), 1));
    expect(editor.xml()).toContain('<do><despawn id="pirates"/><add variable="kills"/></do>');
    edit(shiftBlock(view(), part('add'), -1));
    expect(shiftBlock(view(), part('add'), -1)).toBeUndefined();
    expect(editor.xml()).toBe(XML);
  });

  test('a duplicate keeps every id of a list', () => {
    const editor = driveEditor(XML);
    addBlock(part('do'), kindsIn('do').get('change-relation').schema);
    duplicateBlock(part('change-relation'));
    expect(editor.xml().match(/between="blue red"/g)).toHaveLength(2);
  });

  test('a block of another kind keeps its subject', () => {
    const editor = driveEditor(XML);
    edit(changeBlock(view(), part('defeated'), kindsIn('when').get('health').schema, { x: 0, y: 0 }));
    expect(editor.xml()).toBe(XML.replace('<defeated', '<health'));
  });

  test('a failure condition comes and goes with its element', () => {
    const editor = driveEditor(XML);
    addBlock(
      part('objective'),
      kindsIn('when').get('chance').schema,
      kindsIn('objective').get('fail-when').schema,
    );
    expect(editor.xml()).toContain('<variable name="kills"/><fail-when><chance/></fail-when></objective>');
    edit(removeBlock(view(), part('chance')));
    expect(editor.xml()).toBe(XML);
  });
});

describe('picking', () => {
  test('a unit without an id gets one in the same step', () => {
    const editor = driveEditor(XML);
    startPicking({ key: keyOf('defeated'), attribute: 'unit', target: 'unit' });
    editor.click([500, 500]);
    editor.click([900, 0]);
    expect(editor.xml()).toBe(
      XML.replace('x="900" y="0"', '$& id="skiff-1"').replace(
        'defeated spawn="pirates"',
        'defeated unit="skiff-1"',
      ),
    );
    expect(editor.steps()).toBe(1);
  });

  test('a drag draws a region, a click takes one, and Escape keeps the selection', () => {
    const editor = driveEditor(XML);
    const pick = () => startPicking({ key: keyOf('in-region'), attribute: 'region', target: 'region' });
    selectElements([keyOf('trigger')]);
    pick();
    editor.drag([5000, 0], [5400, 0]);
    expect(part('region', part('in-region').value.region).value).toMatchObject({ x: 5000, radius: 400 });
    pick();
    editor.click([0, 2100]);
    expect(part('in-region').value.region).toBe('gate');
    pick();
    editor.run('cancel');
    expect([...useEditor.getState().selection]).toEqual([keyOf('trigger')]);
    editor.click([7000, 0]);
    expect(editor.steps()).toBe(2);
  });
});

describe('spawns', () => {
  const spawned = () => part('spawn').value.units.map(({ id }) => id);

  test('what is placed or pasted goes into the destination, until Escape', () => {
    const editor = driveEditor(XML);
    enterSpawn(keyOf('spawn'));
    editor.arm('lancer');
    editor.click([400, 3000]);
    expect(editor.xml()).toMatch(
      /y="3000"\/>\n {8}<unit id="lancer-1" type="lancer" faction="red" x="400".*\n {6}<\/spawn>/,
    );
    pasteText(selectionAsText(), { x: 800, y: 3000 });
    expect(spawned()).toEqual(['claw', 'lancer-1', 'lancer-2']);
    expect(editor.steps()).toBe(2);
    editor.run('cancel', 'cancel');
    expect([...useEditor.getState().selection]).toEqual([keyOf('trigger')]);
    editor.arm('lancer');
    editor.click([400, 0]);
    expect(spawned()).toHaveLength(3);
  });

  test("a ghost's duplicate stays in its spawn", () => {
    const editor = driveEditor(XML);
    editor.click([0, 3000]);
    editor.run('duplicate');
    expect(spawned()).toEqual(['claw', 'claw-1']);
  });

  test('a unit moves in and back out', () => {
    const editor = driveEditor(XML);
    setArrival([view().parts.filter(({ value }) => value.tag === 'unit')[1]], keyOf('spawn'));
    expect(spawned()).toEqual(['claw', undefined]);
    setArrival([view().parts.findLast(({ value }) => value.tag === 'unit')]);
    expect(editor.xml()).toBe(XML);
  });
});

describe('the list', () => {
  test('a trigger takes its comment into a mission and out again', () => {
    const editor = driveEditor(XML);
    selectElements([keyOf('trigger', 'trap')]);
    moveToMission(part('mission'));
    expect(editor.xml()).toContain(
      '</objective>\n    <!-- The trap. -->\n    <trigger id="trap">\n      <when>\n        <time after="30"/> <!-- soon -->\n',
    );
    moveToMission();
    editor.run('logic-up');
    expect(editor.xml()).toBe(XML);
  });

  test('a trigger lights up what it names and spawns', () => {
    driveEditor(XML);
    const lit = (id) =>
      touchedBy(sceneNow(), new Set([keyOf('trigger', id)])).map((each) => each.part.value.id);
    expect(lit('trap')).toEqual(['gate', 'hero', 'claw']);
    expect(lit('tally')).toEqual(['claw']);
  });

  test('links follow a new name', () => {
    const editor = driveEditor(XML);
    set(part('spawn'), 'id', 'gang');
    set(part('add'), 'variable', 'score');
    expect(editor.xml()).toBe(XML.replaceAll('pirates', 'gang').replaceAll('kills', 'score'));
    edit(renameVariable(view(), 'score', 'kills'));
    set(part('despawn'), 'id', 'other');
    expect(editor.xml()).toBe(
      XML.replace('despawn id="pirates', 'despawn id="other').replaceAll('pirates', 'gang'),
    );
  });

  test('deleting takes along the actions on what is gone, and leaves the conditions to the checks', () => {
    const editor = driveEditor(XML);
    selectElements([keyOf('trigger', 'trap')]);
    editor.run('delete');
    expect(editor.xml()).toContain('<do><add variable="kills"/></do>');
    expect(errors()).toContain('there is no spawn "pirates"');
  });

  test('a trigger is pasted into the selected mission, with its ghosts where they were', () => {
    driveEditor(XML);
    selectElements([keyOf('trigger', 'trap')]);
    const text = selectionAsText();
    selectElements([keyOf('mission')]);
    pasteText(text, { x: 5000, y: 0 });
    expect(part('mission').value.logic.map(({ id }) => id)).toEqual(['tally', 'goal', 'trap-1']);
    expect(part('unit', 'claw-1').value).toMatchObject({ x: 0, y: 3000 });
  });

  test('the history tells a move from a deletion', () => {
    const editor = driveEditor(XML);
    const label = () => stepLabel(useEditor.getState().past.at(-1).document, view().document);
    selectElements([keyOf('trigger', 'trap')]);
    moveToMission(part('mission'));
    expect(label()).toBe('Move trap into hunt');
    moveToMission();
    expect(label()).toBe('Move trap out of hunt');
    editor.run('logic-up');
    expect(label()).toBe('Reorder triggers');
    set(part('time'), 'after', '5');
    expect(label()).toBe('Edit trap');
  });

  test("a trigger's duplicate comes right after it, and shares its variable", () => {
    const editor = driveEditor(XML);
    selectElements([keyOf('trigger', 'tally')]);
    editor.run('duplicate');
    expect(part('mission').value.logic.map(({ id }) => id)).toEqual(['tally', 'tally-1', 'goal']);
    expect(editor.xml().match(/variable="kills"/g)).toHaveLength(2);
  });

  test('pasted logic keeps its order, and has ids and a variable of its own', () => {
    const editor = driveEditor(XML);
    selectElements([keyOf('trigger', 'trap'), keyOf('mission')]);
    pasteText(selectionAsText(), { x: 5000, y: 0 });
    expect(view().scenario.logic.map(({ id }) => id)).toEqual(['trap', 'hunt', 'trap-1', 'hunt-1']);
    for (const text of [
      'defeated spawn="pirates-1"',
      'despawn id="pirates-1"',
      'add variable="kills-1"',
      'variable name="kills-1"',
    ])
      expect(editor.xml()).toContain(text);
    expect(errors()).toEqual([]);
  });
});
