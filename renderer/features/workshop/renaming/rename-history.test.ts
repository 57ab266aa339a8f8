import { history } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { beforeEach, expect, test } from 'vitest';
import { dispatch, redoInFile, undoInFile, update, useWorkshop } from '../store';
import { applyRenaming, followRenamings, turnOver } from './rename-history';

const FILES = { a: 'old, old', b: 'the old one' };
const texts = () => [...useWorkshop.getState().sheets.values()].map(({ state }) => state.doc.toString());
let renaming;
let onTurn;
followRenamings(() => onTurn());

function step(direction) {
  const turned = new Promise((resolve) => (onTurn = resolve));
  direction();
  return turned;
}

beforeEach(() => {
  const sheetOf = (text) => ({
    state: EditorState.create({ doc: text, extensions: history() }),
    saved: { text },
  });
  update({ file: 'a', sheets: new Map(Object.entries(FILES).map(([file, text]) => [file, sheetOf(text)])) });
  renaming = applyRenaming(
    Object.entries(FILES).map(([file, text]) => ({
      file,
      text,
      edits: [...text.matchAll(/old/g)].map(({ index }) => ({ from: index, to: index + 3, insert: 'newer' })),
    })),
  );
});

test('undo and redo in one file take the others along, past their own edits', async () => {
  dispatch({ changes: { from: 0, insert: 'and ' } }, 'b');
  await step(undoInFile);
  expect(texts()).toEqual(['old, old', 'and the old one']);
  await step(redoInFile);
  expect(texts()).toEqual(['newer, newer', 'and the newer one']);
});

test('the files agree whichever of them is undone in', async () => {
  await step(undoInFile);
  update({ file: 'b' });
  await step(undoInFile);
  expect(texts()).toEqual(['newer, newer', 'the newer one']);
});

test('a name that has been changed since is left alone', () => {
  dispatch({ changes: { from: 5, insert: '-2' } });
  turnOver(renaming);
  expect(texts()).toEqual(['newer-2, old', 'the old one']);
});
