import type { EditorState, Text } from '@codemirror/state';
import { outlineOf, type Outline } from '../../../../core/assist/outline';
import { modHolding } from '../../../services/files/paths';
import { useWorkshop } from '../store';

let last: { doc: Text; outline: Outline } | undefined;

/** The outline of a file, by default the open one. It is made only when something asks for it. */
export function outlineIn({ doc }: EditorState, file = useWorkshop.getState().file ?? ''): Outline {
  const { catalog } = useWorkshop.getState();
  if (last?.doc !== doc || last.outline.catalog !== catalog || last.outline.file !== file) {
    const mod = modHolding(catalog.mods, file)?.manifest.id ?? '';
    last = { doc, outline: outlineOf({ mod, file, text: doc.toString() }, catalog) };
  }
  return last.outline;
}
