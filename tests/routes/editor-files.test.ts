/** The editor's store and save code against the real host. Only the user's answers are scripted. */
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { afterEach, expect, test, vi } from 'vitest';
import { addAll } from '../../core/scenario/editing/document';
import { newElement } from '../../core/xml/edit';
import { printXml } from '../../core/xml/tree';
import { useApp } from '../../renderer/services/app-store';
import { ask, useDialog } from '../../renderer/ui/dialog';
import { edit, goToStep, isUnsaved, redo, undo, useEditor } from '../../renderer/features/editor/store';
import { connectEditor } from '../../renderer/features/editor/connect';
import { keepAutosaving } from '../../renderer/features/editor/document/autosave';
import { openNewScenario } from '../../renderer/features/editor/document/opening';
import { followDisk } from '../../renderer/features/editor/document/follow-disk';
import { openFile } from '../../renderer/services/files/open';
import { offerRecovery } from '../../renderer/services/files/recover';
import { saveScenario, saveScenarioAs } from '../../renderer/features/editor/document/save';
import { hostWith } from './host';

const user = vi.hoisted(() => ({
  choose: vi.fn<(title: string) => string | undefined>(),
  chooseFileToSave: vi.fn<(kind: string, suggestion: string) => string | undefined>(),
  askToSave: vi.fn(() => 'discard'),
}));
vi.mock('../../renderer/ui/choose', () => user);
vi.mock('../../renderer/services/files/dialogs', () => user);

connectEditor();

const EMPTY = '<scenario name="Shared" format="1">\n</scenario>\n';

/** Connects the window's code to a host whose mods folder holds one scenario. */
function editorWith(content: string | Buffer = EMPTY) {
  const host = hostWith({ 'mods/shared.xml': '' });
  const file = join(host.mods, 'shared.xml');
  writeFileSync(file, content);
  vi.stubGlobal('fetch', async (path: string, init: RequestInit) => {
    const { status, text } = await host.send(path.replace(/^api\//, ''), init);
    return new Response(text, { status });
  });
  vi.stubGlobal('requestAnimationFrame', setImmediate);
  vi.stubGlobal('navigator', { locks: { request: () => undefined, query: () => ({}) } });
  useApp.setState(useApp.getInitialState());
  const read = () => readFileSync(file, 'utf8');
  return {
    file,
    read,
    open: async () => {
      await openFile(file);
      await followDisk();
    },
    /** Every change is a region with an id of its own, so that it can be looked for. */
    add: (id: string) =>
      edit(addAll(useEditor.getState().document, [newElement('region', { id, x: 0, y: 0 })])),
    addOutside: (id: string) =>
      writeFileSync(file, read().replace('</scenario>', `<region id="${id}" x="0" y="0"/>\n$&`)),
  };
}

afterEach(() => {
  vi.resetAllMocks();
  useEditor.setState(useEditor.getInitialState());
});

const idsIn = (text: string) => [...text.matchAll(/<region id="([^"]+)"/g)].map(([, id]) => id);
const onTable = () => idsIn(printXml(useEditor.getState().document));

test('over random edits, undos, redos, outside changes and saves, no change disappears without a question', async () => {
  const { file, read, open, add, addOutside } = editorWith();
  const kinds = [
    'edit',
    'undo',
    'redo',
    'jump',
    'outside',
    'notice',
    'load',
    'save',
    'save and notice',
  ] as const;
  const step = fc.record({
    kind: fc.constantFrom(...kinds, 'outside', 'notice', 'undo'),
    answer: fc.constantFrom(undefined, 'overwrite'),
    place: fc.nat(4),
  });
  const seen = { questions: 0, saves: 0, reloads: 0 };
  let serial = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
    writeFileSync(file, EMPTY);
    await open();
    /** The other program's changes that the user has not agreed to give up. */
    let theirs: string[] = [];
    for (const { kind, answer, place } of steps) {
      const [mine, wasUnsaved, steps] = [
        onTable(),
        isUnsaved(useEditor.getState()),
        useEditor.getState().past.length,
      ];
      user.choose.mockReset().mockReturnValue(answer);
      if (kind === 'edit') add(`mine-${++serial}`);
      if (kind === 'undo') undo();
      if (kind === 'redo') redo();
      if (kind === 'jump') goToStep(place);
      if (kind === 'outside') addOutside(theirs[theirs.push(`theirs-${++serial}`) - 1]);
      if (kind === 'notice' || kind === 'load') {
        await followDisk({ overEdits: kind === 'load' });
        const { past } = useEditor.getState();
        if (past.length > steps) {
          seen.reloads++;
          expect(wasUnsaved && kind === 'notice', 'unsaved edits were replaced unasked').toBe(false);
          expect(onTable()).toEqual(idsIn(read()));
          expect(idsIn(printXml(past[steps].document))).toEqual(mine);
        } else expect(onTable()).toEqual(mine);
      }
      if (kind.startsWith('save')) {
        const [isSaved] = await Promise.all([saveScenario(), kind === 'save' || followDisk()]);
        const wasAsked = user.choose.mock.calls.length > 0;
        seen[wasAsked ? 'questions' : 'saves']++;
        expect(isSaved).toBe(!wasAsked || answer === 'overwrite');
        if (wasAsked)
          expect(
            theirs.filter((id) => !mine.includes(id)),
            'asked for nothing',
          ).not.toEqual([]);
        if (isSaved && wasUnsaved) expect(idsIn(read())).toEqual(mine);
        if (wasAsked && isSaved) theirs = [];
      }
      expect(idsIn(read())).toEqual(expect.arrayContaining(theirs));
    }
  });
  await fc.assert(property, { seed: 15, numRuns: 50 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test('redo does not bring back a version from before a reload', async () => {
  const { read, open, add, addOutside } = editorWith();
  await open();
  add('mine');
  undo();
  addOutside('theirs');
  await followDisk();
  redo();
  await saveScenario();
  expect(idsIn(read())).toEqual(['theirs']);
});

test('a version from before a reload is saved only after a question, also once it is recovered', async () => {
  const { read, open, add, addOutside } = editorWith();
  const autosaver = keepAutosaving();
  await open();
  addOutside('theirs');
  await followDisk();
  undo();
  add('mine');
  expect(await saveScenario()).toBe(false);

  await autosaver.now();
  user.choose.mockImplementation((title) => (title.startsWith('Recover') ? 'recover' : undefined));
  await offerRecovery();
  expect(useEditor.getState().past).toEqual([]);
  expect(await saveScenario()).toBe(false);
  expect([onTable(), idsIn(read())]).toEqual([['mine'], ['theirs']]);
});

test('a copy is offered under a free name, and Save as onto the changed file asks as Save does', async () => {
  const { file, read, open, add, addOutside } = editorWith();
  writeFileSync(file.replace('.xml', '-copy.xml'), EMPTY);
  await open();
  add('mine');
  addOutside('theirs');
  user.chooseFileToSave.mockImplementation((_, suggestion) => suggestion);
  expect(await saveScenarioAs()).toBe(false);
  user.choose.mockReturnValue('copy');
  expect(await saveScenario()).toBe(true);
  expect(idsIn(readFileSync(file.replace('.xml', '-copy-2.xml'), 'utf8'))).toEqual(['mine']);
  expect(idsIn(read())).toEqual(['theirs']);
});

test('a scenario that is begun while another is being saved does not take over its file', async () => {
  const { open, add } = editorWith();
  await open();
  add('mine');
  const send = fetch;
  vi.stubGlobal('fetch', async (path: string, init: RequestInit) => {
    if (path === 'api/file') await openNewScenario();
    return send(path, init);
  });
  await saveScenario();
  expect(useEditor.getState().file).toBeUndefined();
});

test('a file that the system opens cancels a dialog about the scenario before it', async () => {
  const { open } = editorWith();
  const answer = ask(() => 'Name of the stamp');
  await open();
  expect(useDialog.getState().dialog).toBeUndefined();
  expect(await answer).toBeUndefined();
});

test.each([
  ['utf-8', true, ''],
  ['utf-16le', true, '<?xml version="1.0" encoding="UTF-16"?>\r\n'],
  ['windows-1252', false, '<?xml version="1.0" encoding="windows-1252"?>\r\n'],
])('Save and Save as keep a file in %s as it is written', async (encoding, addBOM, declaration) => {
  const textWith = (regions: string) =>
    `${declaration}<scenario name="Café" format="1">\r\n  <region id="a" x="0" y="0"/>\r\n${regions}</scenario>\r\n`;
  const { file, open, add } = editorWith(Buffer.from(iconv.encode(textWith(''), encoding, { addBOM })));
  const edited = iconv.encode(textWith('  <region id="b" x="0" y="0"/>\r\n'), encoding, { addBOM });
  await open();
  add('b');
  await saveScenario();
  expect(readFileSync(file)).toEqual(edited);
  user.chooseFileToSave.mockReturnValue(`${file}.xml`);
  await saveScenarioAs();
  expect(readFileSync(`${file}.xml`)).toEqual(edited);
});

test('of two servers that save one scenario at once, one is told of the other', async () => {
  const first = hostWith({ 'mods/shared.xml': EMPTY });
  const path = join(first.mods, 'shared.xml');
  const second = hostWith({}, dirname(first.mods));
  const { stamp } = JSON.parse((await first.send(`stamp?path=${encodeURIComponent(path)}`)).text);
  const answers = await Promise.all([
    first.sendJson('PUT', 'file', { path, text: 'first', stamp }),
    second.sendJson('PUT', 'file', { path, text: 'second', stamp }),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(readFileSync(path, 'utf8')).toBe(answers[0].status === 200 ? 'first' : 'second');
});
