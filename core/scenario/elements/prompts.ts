import { DEFAULT_KEYS } from './key-names';

/**
 * Key prompts. In a briefing, a message or an objective, `{key:thrust}` stands for the player's key, and
 * `{if-mode:pilot,turret|…}` or `{unless-mode:pilot|…}` holds words for some modes only. What names no key
 * or mode stays as it was written.
 */

export const MODES = ['watch', 'command', 'weapons', 'pilot', 'turret', 'people'] as const;
export type ModeId = (typeof MODES)[number];

const KEY = /\{key:([^{}]*)\}/g;
/** The words may hold keys and variables, but no other choice by mode. */
const BY_MODE = /\{(if|unless)-mode:([^{}|]*)\|((?:[^{}]|\{[^{}|]*\})*)\}/g;
const ANY_PROMPT = /\{(?:key|if-mode|unless-mode):[^{}|]*/;

/** A stretch of words, or the name of a key. */
export type PromptPiece = string | { key: string };

function modesIn(list: string): string[] {
  return list.split(',').map((mode) => mode.trim());
}

function isMode(name: string): boolean {
  return MODES.some((mode) => mode === name);
}

/** A text as a player in some mode reads it. Without a mode, all words for modes are left out. */
export function piecesOf(text: string, mode?: ModeId): PromptPiece[] {
  const chosen = text.replace(BY_MODE, (written, word: string, list: string, words: string) => {
    const modes = modesIn(list);
    if (!modes.every(isMode)) return written;
    return mode && modes.includes(mode) === (word === 'if') ? words : '';
  });
  // Words that are left out leave their spaces behind.
  return (chosen === text ? text : chosen.replace(/\s+/g, ' ').trim())
    .split(KEY)
    .map((part, i) => (i % 2 === 0 ? part : DEFAULT_KEYS.has(part) ? { key: part } : `{key:${part}}`))
    .filter((piece) => piece !== '');
}

/** A text for somebody who is in no mode, such as the reader of a report. */
export function plainText(text: string, keyNamed = (name: string) => DEFAULT_KEYS.get(name)): string {
  return piecesOf(text)
    .map((piece) => (typeof piece === 'string' ? piece : keyNamed(piece.key)))
    .join('');
}

export type PromptFault = { kind: 'key' | 'mode' | 'form'; written: string };

/** The prompts that would be shown as they are written. */
export function promptFaults(text: string): PromptFault[] {
  if (!ANY_PROMPT.test(text)) return [];
  const keys = Array.from(text.matchAll(KEY), ([, name]) => name).filter((name) => !DEFAULT_KEYS.has(name));
  const modes = Array.from(text.matchAll(BY_MODE), ([, , list]) => modesIn(list)).flat();
  const unread = ANY_PROMPT.exec(text.replace(BY_MODE, '$3').replace(KEY, '')) ?? [];
  return [
    ...keys.map((written): PromptFault => ({ kind: 'key', written })),
    ...modes.filter((mode) => !isMode(mode)).map((written): PromptFault => ({ kind: 'mode', written })),
    ...unread.map((written): PromptFault => ({ kind: 'form', written })),
  ];
}
