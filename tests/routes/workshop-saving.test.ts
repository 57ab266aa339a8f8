import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  followFiles,
  keepMine,
  takeTheirs,
  writeEdits,
} from '../../renderer/features/workshop/saving/writing';
import {
  openAt,
  redoInFile,
  replaceText,
  undoInFile,
  update,
  useWorkshop,
} from '../../renderer/features/workshop/store';
import { workshopOn } from '../support/workshop';

let seconds = 0;

async function fileInWorkshop() {
  const { own, sheet } = await workshopOn({ 'mods/own/a.xml': 'first' });
  const file = own('a.xml');
  await openAt(file);
  return {
    file,
    shown: () => useWorkshop.getState().state.doc.toString(),
    onDisk: () => readFileSync(file, 'utf8'),
    isAsking: () => sheet('a.xml')?.trouble?.isConflict === true,
    // Each has a time of its own, however coarse the disk's clock is.
    writeOutside(text) {
      writeFileSync(file, text);
      utimesSync(file, ++seconds, seconds);
    },
  };
}

test("an undo past another program's change is not written until the user says so", async () => {
  const { file, onDisk, isAsking, writeOutside } = await fileInWorkshop();
  writeOutside('theirs');
  await followFiles();
  undoInFile();
  await writeEdits();
  expect([onDisk(), isAsking()]).toEqual(['theirs', true]);
  redoInFile();
  await writeEdits();
  expect([onDisk(), isAsking()]).toEqual(['theirs', false]);

  undoInFile();
  await writeEdits();
  // The answer is about the change that was undone, and not about one that nobody has seen.
  writeOutside('theirs again');
  await keepMine(file);
  expect([onDisk(), isAsking()]).toEqual(['theirs again', true]);
  await keepMine(file);
  expect([onDisk(), isAsking()]).toEqual(['first', false]);
});

test('an edit does not bring back, unasked, a file that another program has taken away', async () => {
  const { file, onDisk, isAsking } = await fileInWorkshop();
  replaceText('mine');
  rmSync(file);
  await writeEdits();
  expect([existsSync(file), isAsking()]).toEqual([false, true]);
  await keepMine(file);
  expect(onDisk()).toBe('mine');
});

test('a change on disk is taken in once the edits that held it off are undone', async () => {
  const { shown, writeOutside } = await fileInWorkshop();
  replaceText('mine');
  writeOutside('theirs');
  await followFiles();
  undoInFile();
  await writeEdits();
  expect(shown()).toBe('theirs');
});

const STEPS = [
  ...['edit', 'edit', 'undo', 'undo', 'redo', 'save', 'save', 'edit while saving'],
  ...['add outside', 'remove outside', 'follow', 'follow', 'edit while following', 'keep', 'take'],
];

test("over any run of edits, undos, redos, outside changes and saves, nobody's change disappears without a question", async () => {
  const { file, shown, onDisk, isAsking, writeOutside } = await fileInWorkshop();
  const linesOf = (text) => text.split('\n');
  const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(9)), { minLength: 8, maxLength: 30 });
  let questions = 0;
  const property = fc.asyncProperty(steps, async (run) => {
    writeOutside('first');
    update({ file: undefined, sheets: new Map() });
    await openAt(file);
    /** What the other program has done, and the user has not chosen to overwrite. */
    const [added, removed] = [new Set(), new Set()];
    /** The lines that the user has before them, and has not chosen to give up. */
    let mine = [];

    for (const [i, [step, at]] of [...run, ['save', 0], ['follow', 0]].entries()) {
      const edit = () => {
        replaceText(linesOf(shown()).toSpliced(at, 0, `mine ${i}`).join('\n'));
        mine.push(`mine ${i}`);
      };
      const lines = linesOf(onDisk());
      if (step === 'edit') edit();
      else if (step === 'save') await writeEdits();
      else if (step === 'follow') await followFiles();
      else if (step.startsWith('edit while')) {
        const work = step.endsWith('saving') ? writeEdits() : followFiles();
        for (let turn = 0; turn < at * 6; turn++) await Promise.resolve();
        edit();
        await work;
      } else if (step === 'add outside') {
        added.add(`theirs ${i}`);
        writeOutside(lines.toSpliced(at, 0, `theirs ${i}`).join('\n'));
      } else if (step === 'remove outside' && lines.length > 1) {
        const [gone] = lines.splice(at % lines.length, 1);
        added.delete(gone);
        removed.add(gone);
        writeOutside(lines.join('\n'));
      } else if (step === 'undo') undoInFile();
      else if (step === 'redo') redoInFile();
      else if (step === 'keep' && isAsking()) {
        questions++;
        await keepMine(file);
        if (!isAsking()) for (const changes of [added, removed]) changes.clear();
      } else if (step === 'take' && isAsking()) await takeTheirs(file);

      if (['undo', 'redo', 'take'].includes(step))
        mine = mine.filter((line) => linesOf(shown()).includes(line));
      mine = mine.filter((line) => !removed.has(line));
      expect(linesOf(shown())).toEqual(expect.arrayContaining(mine));
      expect(linesOf(onDisk())).toEqual(expect.arrayContaining([...added]));
      expect(linesOf(onDisk()).filter((line) => removed.has(line))).toEqual([]);
    }
    if (!isAsking()) expect(onDisk()).toBe(shown());
  });
  await fc.assert(property, { seed: 15, numRuns: 100 });
  expect(questions).toBeGreaterThan(10);
});

test('undo does not change a file that the table hides', async () => {
  const { shown } = await fileInWorkshop();
  replaceText('mine');
  update({ view: 'table' });
  undoInFile();
  expect(shown()).toBe('mine');
});
