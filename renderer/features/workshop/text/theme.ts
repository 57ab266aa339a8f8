import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const raised = { background: 'var(--raised)', border: '1px solid var(--line)', borderRadius: 'var(--round)' };
const button = { ...raised, color: 'var(--text)', font: 'inherit', cursor: 'pointer' };
const tint = (color: string): string => `color-mix(in srgb, var(--${color}) 25%, transparent)`;

export const theme: Extension = [
  EditorView.theme(
    {
      '&': { height: '100%', background: 'var(--table)', color: 'var(--text)', fontSize: 'var(--text-m)' },
      '&.cm-focused, .cm-content:focus-visible': { outline: 'none' },
      '.cm-scroller': { fontFamily: 'ui-monospace, monospace', lineHeight: '1.55' },
      '.cm-line': { paddingLeft: 'calc(6px + 6ch)', textIndent: '-6ch' },
      '.cm-line *': { textIndent: 0 },
      '.cm-cursor': { borderLeftColor: 'var(--accent)' },
      '.cm-gutters': { background: 'var(--table)', color: 'var(--faint)', border: 'none' },
      '.cm-activeLine, .cm-activeLineGutter': { background: '#ffffff0a' },
      '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
        background: 'var(--chosen)',
      },
      '.cm-searchMatch': { background: tint('warning') },
      '.cm-searchMatch-selected': { outline: '1px solid var(--warning)' },
      '.cm-selectionMatch, &.cm-focused .cm-matchingBracket': { background: tint('accent') },
      '.cm-foldPlaceholder': { ...button, padding: '0 var(--space-1)' },
      '.cm-panels': { background: 'var(--panel)', color: 'var(--text)', zIndex: 1 },
      '.cm-panels-top': { borderBottom: '1px solid var(--line)' },
      '.cm-textfield': { ...raised, font: 'inherit', width: '12em' },
      '.cm-button, .cm-diagnosticAction': { ...button, padding: '2px var(--space-2)' },
      '.cm-panel.cm-search label': {
        display: 'inline-flex',
        alignItems: 'center',
        verticalAlign: 'middle',
        fontSize: 'var(--text-s)',
      },
      '.cm-search .cm-button, .cm-search label': { textTransform: 'capitalize' },
      '.cm-tooltip': { ...raised, maxWidth: '440px' },
      '.cm-tooltip.cm-completionInfo': { padding: 0, width: '280px' },
      '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '2px var(--space-2)' },
      '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--chosen)', color: 'var(--text)' },
      '.cm-completionDetail': { color: 'var(--faint)', fontStyle: 'normal', marginLeft: 'var(--space-3)' },
      '.cm-completionMatchedText': { color: 'var(--accent)', textDecoration: 'none' },
      '.cm-diagnostic': { padding: 'var(--space-2)' },
      '.cm-diagnostic-error': { borderLeftColor: 'var(--error)' },
      '.cm-diagnostic-warning': { borderLeftColor: 'var(--warning)' },
      '.cm-diagnosticSource': { color: 'var(--faint)', fontSize: 'var(--text-s)', opacity: 1 },
      // CodeMirror draws these with data: pictures, which the content security policy forbids.
      '.cm-lintRange': {
        backgroundImage: 'none',
        textDecoration: 'underline wavy var(--severity)',
        textUnderlineOffset: '3px',
        textDecorationSkipInk: 'none',
      },
      '.cm-lint-marker': {
        content: 'normal',
        width: '8px',
        height: '8px',
        margin: '4px 0 0 2px',
        borderRadius: '50%',
        background: 'var(--severity)',
      },
      '.cm-lintRange-warning, .cm-lint-marker-warning': { '--severity': 'var(--warning)' },
      '.cm-lintRange-error, .cm-lint-marker-error': { '--severity': 'var(--error)' },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.tagName, color: 'var(--accent)' },
      { tag: tags.attributeName, color: '#c7b3f5' },
      { tag: [tags.attributeValue, tags.character], color: 'var(--good)' },
      {
        tag: [tags.angleBracket, tags.definitionOperator, tags.processingInstruction],
        color: 'var(--faint)',
      },
      { tag: tags.comment, color: 'var(--faint)', fontStyle: 'italic' },
      { tag: tags.invalid, color: 'var(--error)' },
    ]),
  ),
];
