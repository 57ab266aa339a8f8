import {
  autocompletion,
  snippet,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { xmlLanguage } from '@codemirror/lang-xml';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { completionsAt } from '../../../../core/assist/complete';
import { helpAt, type Help } from '../../../../core/assist/help';
import { outlineIn } from './outline';

function node(tag: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

function cardOf({ title, text, facts }: Help): HTMLElement {
  const words = text.split('`').map((part, i) => (i % 2 ? node('code', part) : part));
  const rows = facts.flatMap(([label, value]) => [node('dt', label), node('dd', value)]);
  const card = node('div', node('strong', title), node('p', ...words), node('dl', ...rows));
  card.className = 'help-card';
  return card;
}

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const found = state.readOnly ? undefined : completionsAt(outlineIn(state), pos);
  if (!found) return null;
  const { kind, from, to, options } = found;
  const opener = { element: '<', attribute: ' ', value: `"' =` }[kind];
  if (!explicit && from === pos && !opener.includes(state.sliceDoc(pos - 1, pos))) return null;
  const toCompletion = ({
    label,
    detail,
    help,
    template,
    isRequired,
  }: (typeof options)[number]): Completion => ({
    label,
    detail,
    type: kind,
    boost: Number(isRequired === true),
    info: help && (() => cardOf(help)),
    apply: template && snippet(template),
  });
  return { from, to, options: options.map(toCompletion) };
}

/** Completion, and help on hover. */
export const hints: Extension = [
  xmlLanguage.data.of({ autocomplete: complete }),
  autocompletion({ icons: false, activateOnCompletion: ({ type }) => type === 'attribute' }),
  hoverTooltip(
    ({ state }, offset) => {
      const help = helpAt(outlineIn(state), offset);
      return help
        ? { pos: help.from, end: help.to, above: true, create: () => ({ dom: cardOf(help) }) }
        : null;
    },
    { hideOnChange: true },
  ),
];
