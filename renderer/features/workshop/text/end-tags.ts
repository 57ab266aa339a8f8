import { Prec, StateEffect, StateField, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { endTagAt } from '../../../../core/assist/end-tags';

const setRest = StateEffect.define<string>();

/** The part of the end tag before the cursor that the user has yet to type. */
const restField = StateField.define<string>({
  create: () => '',
  update: (rest, { effects, docChanged, selection }) =>
    effects.find((effect) => effect.is(setRest))?.value ?? (docChanged || selection ? '' : rest),
});

function type(view: EditorView, from: number, to: number, text: string): boolean {
  const { state } = view;
  if (view.composing || state.readOnly || from !== to || state.selection.ranges.length > 1) return false;
  const rest = state.field(restField);
  if (text && rest.toLowerCase().startsWith(text.toLowerCase())) {
    view.dispatch({ effects: setRest.of(rest.slice(text.length)) });
    return true;
  }
  const found = text === '/' && endTagAt(state.doc.toString(), from);
  if (!found) return false;
  view.dispatch({
    changes: found.edit,
    selection: { anchor: found.cursor },
    effects: setRest.of(found.rest),
    userEvent: 'input.type',
    scrollIntoView: true,
  });
  return true;
}

/** An end tag that is typed out comes out once, though the editor has put it there already or completes it. */
export const endTags: Extension = [restField, Prec.high(EditorView.inputHandler.of(type))];
