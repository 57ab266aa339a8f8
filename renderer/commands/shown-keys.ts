/** A shortcut as this system writes it. */
export function shownKeys(keys: string): string {
  return navigator.userAgent.includes('Mac')
    ? keys.replace('Mod+', '⌘').replace('Shift+', '⇧')
    : keys.replace('Mod', 'Ctrl');
}
