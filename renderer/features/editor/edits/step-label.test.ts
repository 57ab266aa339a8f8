import { expect, test } from 'vitest';
import { DUEL } from '../../../../tests/e2e/drill';
import { driveEditor } from '../../../../tests/support/editor';
import { deleteSelection, nudgeSelection, selectAll, turnSelection } from '../selection';
import { stepLabel } from './step-label';
import { goToStep, useEditor } from '../store';

test('each step is named for what it changed, and can be jumped to', () => {
  const editor = driveEditor(DUEL);
  editor.click([600, 0]);
  nudgeSelection(10, 0);
  turnSelection(15);
  editor.arm('pebble');
  editor.click([0, 300]);
  selectAll();
  deleteSelection();
  const { past, document } = useEditor.getState();
  expect(
    past.map((moment, index) => stepLabel(moment.document, past[index + 1]?.document ?? document)),
  ).toEqual(['Move foe', 'Rotate foe', 'Add pebble', 'Delete 3 objects']);
  goToStep(1);
  expect(editor.unit('foe')).toMatchObject({ x: 610, heading: 180 });
  goToStep(4);
  expect(useEditor.getState()).toMatchObject({ document, future: [] });
});
