/** How a press is written in a command's `keys`, and in the user's stored bindings. */

type Press = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'getModifierState'
>;

const SIGN_AT: Partial<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const NON_LATIN_LETTER = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u;
const ASCII = /^[ -~]$/;

export function isMac(): boolean {
  return navigator.userAgent.includes('Mac');
}

/** What a US keyboard has in a key's place. */
function usKeyAt(code: string): string | undefined {
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? SIGN_AT[code];
}

/** Whether AltGr, or Option on a Mac, was held only to type this character. */
function isComposed(press: Press): boolean {
  const { key, altKey, ctrlKey, metaKey } = press;
  if (!/^[^\w ]$/.test(key)) return false;
  return isMac() ? altKey && !ctrlKey && !metaKey : press.getModifierState('AltGraph');
}

function withModifiers({ ctrlKey, metaKey, altKey, shiftKey }: Press, key: string, isSign: boolean): string {
  const mod = ctrlKey && metaKey ? 'Ctrl+Meta+' : ctrlKey || metaKey ? 'Mod+' : '';
  // A sign such as ? tells of its Shift itself.
  return `${mod}${altKey ? 'Alt+' : ''}${shiftKey && (mod || !isSign) ? 'Shift+' : ''}${key}`;
}

/**
 * The names of a press, such as `Mod+Shift+S`: by what it types, and then by its place if that is no Latin
 * letter, as on a Cyrillic layout or with Option on a Mac. The last is the one to bind.
 */
export function namesOfPress(press: Press): string[] {
  const { key, code, altKey } = press;
  const typed = key.length === 1 ? key.toUpperCase() : key;
  const isSign = /^[^\p{L} ]$/u.test(key);
  const asTyped = isComposed(press) ? typed : withModifiers(press, typed, isSign);
  const goesByPlace = isMac() && altKey ? !ASCII.test(key) : NON_LATIN_LETTER.test(key) && !isComposed(press);
  const place = goesByPlace ? usKeyAt(code) : undefined;
  return place ? [asTyped, withModifiers(press, place, false)] : [asTyped];
}

/** The first name of a press that `isBound`. Shift alone, which gestures hold, counts only where it is bound. */
export function boundName(press: Press, isBound: (name: string) => boolean): string | undefined {
  const names = namesOfPress(press);
  return [...names, ...names.map((name) => name.replace(/^Shift\+/, ''))].find(isBound);
}
