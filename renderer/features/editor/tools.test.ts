import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { partsNamed } from '../../../core/scenario/view';
import { parseXml } from '../../../core/xml/parse';
import { DUEL } from '../../../tests/e2e/drill';
import { driveEditor, type At } from '../../../tests/support/editor';
import type { CommandId } from '../../services/commands/registry';
import { pasteText } from './edits/clipboard';
import { selectionAsText } from './edits/copying';
import { cancel, handStore } from './gestures/hand';
import { keyOfPiece, selectElements } from './selection';
import { editorCamera, redo, sceneNow, undo, useEditor } from './store';
import { takeTool, useTools } from './tools';

const duelWith = (more: string) => driveEditor(DUEL.replace('</scenario>', `  ${more}\n</scenario>`));
const WING = '<unit id="wing" type="skiff" faction="blue" x="-500" y="400"/>';
const scenario = () => sceneNow().view.scenario;
const codes = () => sceneNow().findings.map(({ code }) => code);

describe('copies', () => {
  test('a paste lands at the pointer, and its links follow the copies', () => {
    const editor = driveEditor(DUEL.replace('x="-600"', 'target="foe" x="-600"'));
    editor.run('select-all');
    pasteText(selectionAsText(), { x: 990, y: 500 });
    expect(editor.unit('hero-1')).toMatchObject({ x: 400, y: 500, target: 'foe-1' });
    expect(editor.selected()).toEqual(['hero-1', 'foe-1']);
  });

  test('text that is no scenario is refused with the cause', () => {
    const editor = driveEditor(DUEL);
    expect(() => pasteText('<unit')).toThrow(/Nothing was added: the text is not XML: line 1/);
    expect(() => pasteText('hello')).toThrow(/holds no unit/);
    expect(editor.steps()).toBe(0);
  });

  test('a duplicate finds room, and Alt drags a copy', () => {
    const editor = duelWith('<prop type="pebble" x="-600" y="200"/>');
    editor.click([-600, 0]);
    editor.run('duplicate');
    editor.drag([600, 0], [600, 300], { alt: true });
    expect([editor.unit('hero-1')?.x, editor.unit('foe')?.y, editor.unit('foe-1')?.y]).toEqual([
      -600, 0, 300,
    ]);
    expect(codes()).toEqual([]);
  });

  test('the mirror makes an enemy when there is none, in one step', () => {
    const editor = driveEditor('<scenario/>');
    editor.arm('skiff');
    editor.click([-700, 50]);
    editor.run('mirror');
    expect(editor.unit('skiff-2')).toMatchObject({ faction: 'red', x: 700, y: 50, heading: 180 });
    expect(editor.steps()).toBe(2);
  });

  test('a stamp joins the faction that is being placed for, and a drag points it', () => {
    const editor = driveEditor(DUEL);
    const text =
      '<faction id="x"/><unit id="a" type="skiff" faction="x" x="100"/><unit id="b" type="skiff" faction="x" x="-100"/>';
    takeTool('select', { name: 'Pair', text });
    editor.drag([0, 0], [0, 300]);
    expect(editor.unit('a')).toMatchObject({ faction: 'blue', x: 0, y: 100, heading: 90 });
    expect(scenario().factions).toHaveLength(2);
  });
});

describe('formations', () => {
  test.each(['line', 'wedge', 'column', 'box', 'ring'] as const)(
    'one drag places a %s as it was shown',
    (shape) => {
      const editor = driveEditor(DUEL);
      editor.arm('skiff');
      editor.run(`${shape}-formation`);
      const letGo = editor.hold([0, 3000], [180, 3000]);
      const { ghosts = [], caption } = handStore.getState();
      letGo();
      const placed = scenario().units.filter(({ group }) => group === `${shape}-1`);
      expect(caption?.text).toBe('30 × Skiff');
      expect(placed.map(({ x, y }) => [x, y])).toEqual(
        ghosts.map(({ x, y }) => [Math.round(x) + 0, Math.round(y)]),
      );
      expect([placed.length, editor.steps(), codes()]).toEqual([30, 1, []]);
    },
  );

  test('Enter places in the middle of the view, and again beside it', () => {
    const editor = driveEditor(DUEL);
    editorCamera.setState({ x: 0, y: 900 });
    editor.arm('lancer');
    editor.run('place', 'box-formation', 'fewer', 'place');
    expect(editor.unit('lancer-1')).toMatchObject({ x: 0, y: 900 });
    expect([editor.selected().length, codes()]).toEqual([9, []]);
  });

  test('units are grouped, found by their group, and ungrouped', () => {
    const editor = duelWith(WING);
    const before = editor.xml();
    editor.click([-600, 0]);
    editor.run('select-same-faction', 'group', 'cancel', 'select-next', 'select-same-group');
    expect([editor.selected(), editor.unit('wing')?.group]).toEqual([['hero', 'wing'], 'group-1']);
    editor.run('ungroup');
    expect(editor.xml()).toBe(before);
  });
});

describe('selecting and arranging', () => {
  test('Alt and a box subtract, and the same type is found', () => {
    const editor = duelWith(WING);
    editor.run('select-all');
    editor.drag([-900, -200], [-300, 600], { alt: true });
    expect(editor.selected()).toEqual(['foe']);
    editor.run('select-same-type');
    expect(editor.selected()).toEqual(['foe', 'wing']);
  });

  test('another click reaches what is covered, which can then be dragged', () => {
    const editor = duelWith('<prop type="pebble" x="600" y="0"/>');
    editor.click([600, 0]);
    editor.click([600, 0]);
    editor.drag([600, 0], [600, 500]);
    expect([editor.unit('foe')?.y, scenario().props[0].y]).toEqual([0, 500]);
  });

  test.each(['locked', 'hidden'])('what is %s is not picked, boxed or moved', (mark) => {
    const editor = driveEditor(DUEL);
    const marked = new Set([keyOfPiece(sceneNow().bodies[0])]);
    useEditor.setState({ [mark]: marked });
    editor.click([-600, 0]);
    editor.drag([-900, -200], [900, 200], { shift: true });
    expect(editor.selected()).toEqual(['foe']);
    useEditor.setState({ selection: marked });
    editor.run('nudge', 'turn-left');
    expect(editor.steps()).toBe(0);
  });

  test('snapping holds to the grid and to 15 degrees', () => {
    const editor = driveEditor(DUEL);
    editor.run('snap');
    editor.drag([-590, 10], [-463, 182]);
    editor.arm('skiff');
    editor.drag([12, 480], [212, 540]);
    expect(editor.unit('hero')).toMatchObject({ x: -480, y: 180 });
    expect(editor.unit('skiff-1')).toMatchObject({ x: 20, y: 480, heading: 15 });
  });

  test('edges are aligned, and middles spaced evenly', () => {
    const editor = duelWith(WING);
    editor.run('select-all', 'distribute-across', 'align-y-1');
    expect(scenario().units.map(({ x, y }) => [x, y])).toEqual([
      [-600, 0],
      [600, -20],
      [0, -20],
    ]);
  });

  test('the ruler holds to the middles of units', () => {
    const editor = driveEditor(DUEL);
    editor.run('measure-tool');
    editor.drag([-590, 10], [610, 5]);
    expect(useTools.getState().ruler).toEqual([
      { x: -600, y: 0 },
      { x: 600, y: 0 },
    ]);
  });
});

describe('drawing', () => {
  test('a link means attack, guard or belong, and names a unit that has no id', () => {
    const editor = duelWith(
      `${WING}<unit id="post" type="post" faction="blue" y="900"/><unit type="rock" faction="blue" y="1500"/>`,
    );
    editor.run('link-tool');
    editor.drag([-600, 0], [600, 0]);
    editor.drag([-500, 400], [0, 900]);
    editor.drag([-500, 400], [-600, 0]);
    editor.drag([0, 900], [0, 1500]);
    editor.drag([0, 900], [-600, 0]);
    expect(editor.unit('hero')?.target).toBe('foe');
    expect(editor.unit('wing')?.orders[0].queue).toMatchObject([{ tag: 'guard', target: 'hero' }]);
    expect([editor.unit('post')?.base, editor.unit('rock-1')?.y, editor.steps()]).toEqual([
      'rock-1',
      1500,
      4,
    ]);
    editor.run('select-all', 'clear-orders');
    expect(editor.xml()).not.toMatch(/target|orders|base=/);
  });

  test('a route is one step, and its points are moved, added and removed', () => {
    const editor = driveEditor(DUEL);
    const route = () => /<patrol>([^]*)<\/patrol>/.exec(editor.xml())?.[1].match(/-?\d+/g)?.join(' ');
    editor.run('route-tool');
    for (const at of [
      [-600, 0],
      [0, 200],
      [400, 200],
      [400, 600],
      [0, 200],
    ] as At[])
      editor.click(at);
    expect([route(), editor.steps()]).toEqual(['0 200 400 200 400 600', 1]);
    expect(editor.xml()).toContain('\n    <orders>\n      <patrol>\n        <point x="0" y="200"/>\n');
    editor.drag([400, 600], [400, 800]);
    editor.drag([200, 200], [200, 100]);
    editor.click([0, 200], { alt: true });
    expect(route()).toBe('200 100 400 200 400 800');
  });

  test('a region is drawn and resized', () => {
    const editor = driveEditor(DUEL);
    editor.run('region-tool');
    editor.drag([0, 500], [300, 500]);
    editor.drag([0, 800], [0, 900]);
    expect(scenario().regions).toMatchObject([{ x: 0, y: 500, radius: 400 }]);
  });

  test('a deployment zone is drawn for the player, resized, moved, and deleted with its faction', () => {
    const editor = driveEditor(DUEL);
    editor.run('deploy-tool');
    editor.drag([-600, 0], [-300, 0]);
    editor.drag([-600, 300], [-600, 400]);
    editor.drag([-360, 320], [-460, 320]);
    const faction = scenario().factions.find(({ player }) => player).id;
    expect([scenario().deploys, codes()]).toMatchObject([[{ faction, x: -700, y: 0, radius: 400 }], []]);
    selectElements([partsNamed(sceneNow().view, 'faction')[0].element.key]);
    editor.run('delete');
    expect(scenario().deploys).toEqual([]);
  });

  test('the brush lands on nothing, however often it passes', () => {
    const editor = driveEditor(DUEL);
    editor.run('scatter-tool');
    for (let stroke = 0; stroke < 5; stroke++) editor.drag([-1500, 0], [1500, 0]);
    expect(scenario().props.length).toBeGreaterThan(15);
    expect(codes()).toEqual([]);
  });

  test.each(['link', 'route', 'region', 'scatter'] as const)(
    'Escape rewinds a drag of the %s tool',
    (tool) => {
      const editor = driveEditor(DUEL);
      editor.click([-600, 0]);
      editor.run(`${tool}-tool`);
      const letGo = editor.hold(tool === 'link' ? [-600, 0] : [0, 300], [600, 0]);
      expect(handStore.getState()).not.toEqual({});
      cancel();
      letGo();
      editor.run(...(tool === 'route' ? (['place'] as const) : []));
      expect([editor.xml(), handStore.getState()]).toEqual([DUEL, {}]);
    },
  );
});

test('after any run of edits no id repeats, undoing all gives the first bytes, and redoing all the last', () => {
  type Editor = ReturnType<typeof driveEditor>;
  const at = fc.tuple(fc.constantFrom(-600, -300, 0, 600), fc.constantFrom(0, 60, 400));
  const commands = `duplicate mirror group ungroup delete turn-left select-all select-next select-same-type cancel undo redo
    align-x0 distribute-down snap place clear-orders wedge-formation link-tool route-tool region-tool deploy-tool scatter-tool select-tool`;
  const step = fc.oneof(
    {
      weight: 4,
      arbitrary: fc
        .constantFrom(...commands.split(/\s+/))
        .map((id) => (editor: Editor) => editor.run(id as CommandId)),
    },
    {
      weight: 4,
      arbitrary: fc.tuple(at, at, fc.boolean()).map(
        ([from, to, alt]) =>
          (editor: Editor) =>
            editor.drag(from, to, { alt }),
      ),
    },
    fc.constantFrom('skiff', 'post', 'pebble').map((id) => (editor: Editor) => editor.arm(id)),
    at.map(
      ([x, y]) =>
        (editor: Editor) =>
          void (editor.selected().length > 0 && pasteText(selectionAsText(), { x, y })),
    ),
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 25 }), (steps) => {
      const editor = driveEditor(DUEL);
      for (const each of steps) {
        const before = editor.steps();
        each(editor);
        expect(editor.steps() - before).toBeLessThanOrEqual(1);
        for (const named of [scenario().units, scenario().regions, scenario().factions])
          expect(new Set(named.map(({ id }) => id)).size).toBe(named.length);
      }
      const [last, count] = [editor.xml(), editor.steps()];
      expect(parseXml('', last).fault).toBeUndefined();
      for (let i = 0; i < count; i++) undo();
      expect(editor.xml()).toBe(DUEL);
      for (let i = 0; i < count; i++) redo();
      expect(editor.xml()).toBe(last);
    }),
    { seed: 5, numRuns: 60 },
  );
});
