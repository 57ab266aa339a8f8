import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DUEL } from '../../../tests/e2e/drill';
import { driveEditor } from '../../../tests/support/editor';
import { cancel } from './gestures/hand';
import { deleteSelection, nudgeSelection, selectAll, turnSelection } from './selection';
import { isUnsaved, redo, undo, useEditor } from './store';

test('any edits undo to the very text that was opened, and redo to where they ended', () => {
  const at = fc.tuple(fc.constantFrom(-600, 0, 600), fc.constantFrom(-300, 0, 300));
  const keys = [
    cancel,
    selectAll,
    deleteSelection,
    undo,
    () => turnSelection(15),
    () => nudgeSelection(10, 0),
  ];
  const action = fc.oneof(fc.tuple(at, at), fc.constantFrom('skiff', 'pebble'), fc.constantFrom(...keys));
  const property = fc.property(fc.array(action, { minLength: 10, maxLength: 30 }), (actions) => {
    const editor = driveEditor(DUEL);
    for (const each of actions) {
      if (typeof each === 'function') each();
      else if (typeof each === 'string') editor.arm(each);
      else editor.drag(...each);
    }
    const [edited, steps] = [editor.xml(), editor.steps()];
    for (let step = 0; step < steps; step++) undo();
    expect(editor.xml()).toBe(DUEL);
    expect(isUnsaved(useEditor.getState())).toBe(false);
    for (let step = 0; step < steps; step++) redo();
    expect(editor.xml()).toBe(edited);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('undo brings the selection back, and a new edit forgets what could be redone', () => {
  const editor = driveEditor(DUEL);
  editor.click([600, 0]);
  deleteSelection();
  expect(editor.unit('foe')).toBeUndefined();
  undo();
  expect(editor.selected()).toEqual(['foe']);
  nudgeSelection(0, 10);
  redo();
  expect(editor.unit('foe')).toMatchObject({ y: 10 });
});
