const SIGNS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ' ': 'Space',
};

/** A shortcut as this system writes it. */
export function shownKeys(keys: string): string {
  const short = keys.replace(/\w+$| $/, (key) => SIGNS[key] ?? key);
  return navigator.userAgent.includes('Mac')
    ? short.replace('Mod+', '⌘').replace('Shift+', '⇧')
    : short.replace('Mod', 'Ctrl');
}
