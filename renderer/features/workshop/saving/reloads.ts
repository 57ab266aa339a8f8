/** Another program's change is a step in a file's history. This tells whether Undo has gone back past it. */
import { invertedEffects, isolateHistory } from '@codemirror/commands';
import {
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
  type TransactionSpec,
} from '@codemirror/state';
import { differingSpan } from '../../../../core/content/authoring/span';

const setReload = StateEffect.define<number>();

const reloadField = StateField.define<number>({
  create: () => 0,
  update: (before, { effects }) => effects.findLast((effect) => effect.is(setReload))?.value ?? before,
});

export const reloadHistory: Extension = [
  reloadField,
  invertedEffects.of(({ effects, startState }) =>
    effects.some((effect) => effect.is(setReload)) ? [setReload.of(lastReloadIn(startState))] : [],
  ),
];

/** The number of the latest reload that is not undone. Later reloads have higher numbers. */
export function lastReloadIn(state: EditorState): number {
  return state.field(reloadField);
}

let reloads = 0;

/** The step that takes in the text on disk. */
export function reloading(state: EditorState, text: string): TransactionSpec {
  return {
    changes: differingSpan(state.doc.toString(), text),
    effects: setReload.of(++reloads),
    annotations: isolateHistory.of('full'),
  };
}
