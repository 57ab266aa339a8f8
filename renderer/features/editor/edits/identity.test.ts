/** Edits after which a thing is still the same thing, so that all that names it must follow. */
import { expect, test, vi } from 'vitest';
import { specOf } from '../../../../core/content/fields/spec';
import { wavesAction } from '../../../../core/scenario/actions/waves';
import { changeBlock } from '../../../../core/scenario/editing/blocks';
import { unit } from '../../../../core/scenario/elements/objects';
import { spawnSchema } from '../../../../core/scenario/elements/spawn';
import { attributeOf } from '../../../../core/xml/tree';
import { driveEditor } from '../../../../tests/support/editor';
import { setAttribute } from './attribute-edits';
import { cutSelection, pasteText } from './clipboard';
import { deleteSelection, nudgeSelection, selectElements } from '../selection';
import { stepLabel } from './step-label';
import { edit, sceneNow, undo, useEditor } from '../store';
import { takeTool } from '../tools';

const BATTLE = `<scenario name="Raid" format="1">
  <requires mod="drill"/>
  <faction id="blue" player="true" command="hero"/>
  <faction id="red"/>
  <unit id="hero" type="lancer" faction="blue" x="-600" y="0" group="van"/>
  <unit id="wing" type="skiff" faction="blue" x="-600" y="200" group="van" target="foe">
    <orders><guard target="hero"/><attack target="foe"/></orders>
  </unit>
  <unit id="foe" type="skiff" faction="red" x="600" y="0" target="hero"/>
  <trigger id="ambush">
    <when><destroyed group="van"/></when>
    <do>
      <spawn id="raiders" watch="true">
        <unit id="claw" type="skiff" faction="red" x="900" y="0"/>
        <unit id="fang" type="skiff" faction="red" x="900" y="300"/>
      </spawn>
    </do>
  </trigger>
  <trigger id="alarm">
    <when><time after="5"/></when>
    <do><enable trigger="ambush"/><message text="Look out."/></do>
  </trigger>
  <objective><time after="60"/></objective>
</scenario>
`;

const named = (id: string) =>
  sceneNow().view.parts.find(({ element }) => attributeOf(element, 'id')?.value === id)!;
const keysOf = (...ids: string[]) => new Set(ids.map((id) => named(id).element.key));
const set = (ids: string[], name: string, text: string) =>
  setAttribute(keysOf(...ids), specOf(named(ids[0]).schema).attributes.get(name)!, text);
const errors = () => sceneNow().findings.filter(({ severity }) => severity === 'error');

/** Cuts as the menu does, and returns what is on the clipboard. */
function cut(...ids: string[]) {
  let text = '';
  let copy: (event: object) => void;
  vi.stubGlobal('document', {
    addEventListener: (_: string, listener: typeof copy) => (copy = listener),
    removeEventListener: () => undefined,
    execCommand: () =>
      copy({
        preventDefault: () => undefined,
        clipboardData: { setData: (_: string, data: string) => (text = data) },
      }),
  });
  selectElements(keysOf(...ids));
  cutSelection();
  vi.unstubAllGlobals();
  return text;
}

test('a unit that is cut and pasted is the same unit in a new place', () => {
  const editor = driveEditor(BATTLE);
  const text = cut('hero');
  expect(editor.xml()).not.toContain('command=');
  selectElements(keysOf('foe'));
  nudgeSelection(0, 10);
  pasteText(text.replaceAll('\n', '\r\n'), { x: 100, y: 500 });
  expect(editor.selected()).toEqual(['hero']);
  expect(editor.xml()).toBe(
    BATTLE.replace('x="-600" y="0"', 'x="100" y="500"').replace('x="600" y="0"', 'x="600" y="10"'),
  );

  // Only one paste is the unit itself, and undo lets another be it.
  pasteText(text, { x: 0, y: 900 });
  expect(editor.unit('hero-1')).toMatchObject({ y: 900, group: 'van-1' });
  undo();
  undo();
  pasteText(text, { x: 0, y: 700 });
  expect(editor.unit('hero')).toMatchObject({ y: 700, group: 'van' });
  expect(editor.unit('foe')).toMatchObject({ target: 'hero' });
});

test('a link that was set anew between the cut and the paste stays', () => {
  const editor = driveEditor(BATTLE);
  const text = cut('hero');
  set(['blue'], 'command', 'wing');
  pasteText(text, { x: 0, y: 0 });
  expect(editor.xml()).toContain('command="wing"');
  expect(editor.unit('foe')).toMatchObject({ target: 'hero' });
});

test('a cut unit stays in its spawn, and a cut trigger is enabled as before', () => {
  const editor = driveEditor(BATTLE);
  pasteText(cut('claw'), { x: 0, y: 800 });
  expect(editor.xml()).toBe(BATTLE.replace('x="900" y="0"', 'x="0" y="800"'));
  pasteText(cut('ambush'), { x: 0, y: 0 });
  expect(editor.xml()).toContain('<do><enable trigger="ambush"/><message');
  expect(errors()).toEqual([]);
});

test('a cut removes nothing that the clipboard does not hold', () => {
  const editor = driveEditor(BATTLE);
  cut('red');
  expect(editor.xml()).toBe(BATTLE);
});

test('what is cut from one scenario is a copy in another', () => {
  driveEditor(BATTLE);
  const text = cut('foe');
  const editor = driveEditor('<scenario format="1"/>');
  pasteText(text, { x: 0, y: 0 });
  expect(editor.xml()).toMatch(/<requires mod="drill"\/>[^]*<faction id="red"\/>[^]*<unit id="foe"/);
});

test('a stamp names no unit outside it', () => {
  const editor = driveEditor(BATTLE);
  takeTool('select', { name: 'Pair', text: cut('hero', 'wing') });
  undo();
  editor.click([0, 2000]);
  expect(editor.unit('wing-1')?.target).toBeUndefined();
  expect(editor.unit('wing-1')?.orders[0].queue).toMatchObject([{ tag: 'guard', target: 'hero-1' }]);
});

test('the uses of a group follow when all its units change their group, and not when one does', () => {
  const editor = driveEditor(BATTLE);
  set(['hero', 'wing'], 'group', 'front');
  expect(editor.xml()).toBe(BATTLE.replaceAll('"van"', '"front"'));
  selectElements(keysOf('hero', 'wing', 'foe'));
  editor.run('group');
  expect(editor.xml()).toContain('<destroyed group="group-1"/>');
  setAttribute(keysOf('foe'), specOf(unit).attributes.get('group')!, 'rear');
  expect(editor.xml()).toContain('<destroyed group="group-1"/>');
});

test.each(['blue', 'hero', 'foe', 'ambush', 'raiders'])('every use of the id %s follows it', (id) => {
  const editor = driveEditor(BATTLE);
  set([id], 'id', 'other');
  expect(editor.xml()).toBe(BATTLE.replaceAll(`"${id}"`, '"other"'));
});

test('a spawn becomes the first wave, and waves become a spawn with all their units', () => {
  const editor = driveEditor(BATTLE);
  edit(changeBlock(sceneNow().view, named('raiders'), wavesAction.schema, { x: 0, y: 0 }));
  expect(editor.xml()).toMatch(/<waves>\s*<spawn id="raiders" watch="true">\s*<unit id="claw"[^]*"fang"/);
  expect(errors()).toEqual([]);

  const two = driveEditor(editor.xml().replace(/(?=<unit id="fang")/, '</spawn><spawn>'));
  edit(changeBlock(sceneNow().view, named('raiders').parent!, spawnSchema, { x: 0, y: 0 }));
  expect(named('raiders').value).toMatchObject({ watch: true, units: [{ id: 'claw' }, { id: 'fang' }] });
  expect(two.xml()).not.toContain('waves');
});

test('History says in plain words what each of these steps did', () => {
  driveEditor(BATTLE);
  set(['hero'], 'id', 'ace');
  set(['ace', 'wing'], 'group', 'front');
  set(['red'], 'accepts-surrender', 'false');
  selectElements([sceneNow().view.parts.find(({ value }) => value.tag === 'objective')!.element.key]);
  deleteSelection();
  const { past, document } = useEditor.getState();
  expect(past.map((step, index) => stepLabel(step.document, past[index + 1]?.document ?? document))).toEqual([
    'Rename hero to ace',
    'Edit 2 units: group',
    'Edit red: accepts surrender',
    'Delete the objective',
  ]);
});
