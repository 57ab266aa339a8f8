import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, historyKeymap, indentWithTab, redo } from '@codemirror/commands';
import { xml, xmlLanguage } from '@codemirror/lang-xml';
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from '@codemirror/language';
import { lintGutter, nextDiagnostic, previousDiagnostic } from '@codemirror/lint';
import { highlightSelectionMatches, openSearchPanel, search, searchKeymap } from '@codemirror/search';
import { EditorState, Prec, Transaction, type Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';
import { attempt } from '../../../ui/notices';
import { dispatch, textExtensions, useWorkshop } from '../store';
import { endTags } from './end-tags';
import { hints } from './hints';
import { applyFirstFix } from './problems';
import { renameAtCursor } from '../renaming/rename';
import { theme } from './theme';
import { findUses, goToDefinition } from './uses';

/** These have buttons too. `key` is as CodeMirror spells it. */
export const TEXT_ACTIONS = [
  { label: 'Search', key: 'Mod-f', act: openSearchPanel },
  { label: 'Go to definition', key: 'F12', act: goToDefinition },
  { label: 'Find uses', key: 'Shift-F12', act: findUses },
  { label: 'Rename id…', key: 'F2', act: renameAtCursor },
] satisfies { label: string; key: string; act: (view: EditorView) => unknown }[];

const keys = keymap.of([
  ...TEXT_ACTIONS.map(({ key, act }) => ({
    key,
    run(view: EditorView): boolean {
      attempt(() => act(view));
      return true;
    },
  })),
  { key: 'Mod-.', run: applyFirstFix },
  { key: 'F8', run: nextDiagnostic, shift: previousDiagnostic },
  { key: 'Mod-Shift-z', run: redo, preventDefault: true },
  ...closeBracketsKeymap,
  // Mod+Enter is the app's.
  ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
  ...searchKeymap,
  ...historyKeymap,
  ...foldKeymap,
  indentWithTab,
]);

const clickToDefinition = EditorView.domEventHandlers({
  mousedown(event, view) {
    const anchor = event.button === 0 && (event.ctrlKey || event.metaKey) ? view.posAtCoords(event) : null;
    if (anchor === null) return false;
    view.dispatch({ selection: { anchor } });
    view.focus();
    attempt(goToDefinition);
    return true;
  },
});

const extensions: Extension = [
  xml(),
  xmlLanguage.data.of({ closeBrackets: { brackets: ['"'], before: '/>' } }),
  theme,
  lineNumbers(),
  lintGutter(),
  foldGutter(),
  drawSelection(),
  highlightActiveLine(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  search({ top: true }),
  tooltips({ parent: document.body }),
  hints,
  endTags,
  Prec.highest(keymap.of([{ key: 'Tab', run: acceptCompletion }])),
  keys,
  clickToDefinition,
  EditorState.allowMultipleSelections.of(true),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'XML text', tabindex: '0' }),
];

/** Shows the store's open file. The view keeps no state of its own. Returns it with a function that removes it. */
export function mountEditor(parent: HTMLElement): [EditorView, () => void] {
  const view = new EditorView({
    parent,
    dispatchTransactions: (transactions) => transactions.forEach((each) => dispatch(each)),
  });
  const follow = (): void => {
    const { file, state, transaction } = useWorkshop.getState();
    if (!file || state === view.state) return;
    if (textExtensions.get(state) !== extensions)
      return dispatch({ effects: textExtensions.reconfigure(extensions) });
    const isStep = transaction?.startState === view.state && transaction.state === state;
    if (isStep) view.update([transaction]);
    else view.setState(state);
    // What the user was sent to from elsewhere is shown with its surroundings.
    const isJump =
      !isStep ||
      (transaction.scrollIntoView &&
        !transaction.docChanged &&
        !transaction.annotation(Transaction.userEvent));
    if (isJump) dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head, { y: 'center' }) });
  };
  const unsubscribe = useWorkshop.subscribe(follow);
  follow();
  return [
    view,
    () => {
      unsubscribe();
      view.destroy();
    },
  ];
}
