import { useEditor } from '../store';

export type OutlineMark = 'hidden' | 'locked';

export function areMarked(marked: ReadonlySet<number>, keys: readonly number[]): boolean {
  return keys.length > 0 && keys.every((key) => marked.has(key));
}

/** Hides or locks some pieces, which leave the selection. If all of them are so already, it frees them. */
export function toggleMark(mark: OutlineMark, keys: readonly number[]): void {
  const state = useEditor.getState();
  const [marked, selection] = [new Set(state[mark]), new Set(state.selection)];
  if (areMarked(marked, keys)) for (const key of keys) marked.delete(key);
  else
    for (const key of keys) {
      marked.add(key);
      selection.delete(key);
    }
  useEditor.setState({ [mark]: marked, ...(selection.size < state.selection.size && { selection }) });
}
