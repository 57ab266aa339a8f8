import { invertedEffects, isolateHistory } from '@codemirror/commands';
import { StateEffect, StateField, type ChangeDesc, type Extension } from '@codemirror/state';
import type { FileChange } from '../../../../core/assist/rename';
import type { Edit } from '../../../../core/assist/scan';
import { dispatch, useWorkshop } from '../store';

/** Each file has a history of its own. A renaming is one step in several, and is undone or redone in all at once. */

/** By renaming: the edits that would take this file to its other side, kept in step with the text. */
type Turns = ReadonlyMap<symbol, Turn[]>;

interface Turn extends Edit {
  /** What stands there, unless the user has changed it since. */
  expected: string;
}

/** `turns` counts in the text after the step, and `back` in the text before it. */
const turned = StateEffect.define<{ renaming: symbol; turns: Turn[]; back: Turn[] }>();

function moved(turns: Turn[], changes: ChangeDesc): Turn[] {
  return turns.map((turn) => ({
    ...turn,
    from: changes.mapPos(turn.from, -1),
    to: changes.mapPos(turn.to, 1),
  }));
}

const turnsField = StateField.define<Turns>({
  create: () => new Map(),
  update(before, { changes, effects, docChanged }) {
    if (!docChanged) return before;
    const after = new Map([...before].map(([renaming, turns]) => [renaming, moved(turns, changes)]));
    for (const effect of effects) if (effect.is(turned)) after.set(effect.value.renaming, effect.value.turns);
    return after;
  },
});

const renameHistory: Extension = [
  turnsField,
  invertedEffects.of(({ effects }) =>
    effects.flatMap((effect) =>
      effect.is(turned)
        ? turned.of({ ...effect.value, turns: effect.value.back, back: effect.value.turns })
        : [],
    ),
  ),
];

function turnFile(renaming: symbol, file: string, wanted?: Turn[]): void {
  const state = useWorkshop.getState().sheets.get(file)?.state;
  if (!state) return;
  const all = wanted ?? state.field(turnsField, false)?.get(renaming) ?? [];
  const back = all.filter(({ from, to, expected }) => state.sliceDoc(from, to) === expected);
  if (back.length === 0) return;
  const changes = state.changes(back);
  const turns = back.map(({ from, insert, expected }) => {
    const start = changes.mapPos(from, -1);
    return { from: start, to: start + insert.length, insert: expected, expected: insert };
  });
  const effects = turned.of({ renaming, turns, back });
  dispatch({ changes, effects, userEvent: 'rename', annotations: isolateHistory.of('full') }, file);
}

/** Undoes a renaming that is done, and redoes one that is undone. */
export function turnOver(renaming: symbol, except?: string): void {
  for (const file of useWorkshop.getState().sheets.keys()) if (file !== except) turnFile(renaming, file);
}

/** The files must have been opened. */
export function applyRenaming(changes: readonly FileChange[]): symbol {
  const renaming = Symbol();
  for (const { file, text, edits } of changes) {
    const state = useWorkshop.getState().sheets.get(file)?.state;
    if (!state?.field(turnsField, false))
      dispatch({ effects: StateEffect.appendConfig.of(renameHistory) }, file);
    turnFile(
      renaming,
      file,
      edits.map((edit) => ({ ...edit, expected: text.slice(edit.from, edit.to) })),
    );
  }
  return renaming;
}

/** Calls back when a renaming is undone or redone in the open file, once the other files have followed. */
export function followRenamings(onTurn: (renaming: symbol) => void): void {
  useWorkshop.subscribe(({ transaction, file }, before) => {
    if (!transaction || transaction === before.transaction || transaction.isUserEvent('rename')) return;
    for (const effect of transaction.effects) {
      if (!effect.is(turned)) continue;
      queueMicrotask(() => {
        turnOver(effect.value.renaming, file);
        onTurn(effect.value.renaming);
      });
    }
  });
}
