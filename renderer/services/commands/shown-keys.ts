import { isMac } from './spelling';

const SIGNS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ' ': 'Space',
};

const MAC_MODIFIERS: Record<string, string> = { Mod: '⌘', Meta: '⌘', Ctrl: '⌃', Alt: '⌥', Shift: '⇧' };

/** A shortcut as this system writes it. */
export function shownKeys(keys: string): string {
  const short = keys.replace(/\w+$| $/, (key) => SIGNS[key] ?? key);
  return isMac()
    ? short.replace(/(Mod|Meta|Ctrl|Alt|Shift)\+/g, (_, name: string) => MAC_MODIFIERS[name])
    : short.replace('Mod', 'Ctrl');
}
