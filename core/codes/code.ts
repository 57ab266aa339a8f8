/** The inside of a mod's `<definitions>`, a whole `<scenario>`, or files by their paths in a folder of mods. */
export type Example = string | Record<string, string>;

/** What a code means. A test checks that `wrong` raises it and that `right` raises nothing. */
export interface Explained {
  severity: 'error' | 'warning';
  explanation: string;
  wrong: Example;
  right: Example;
}

/** Two examples that differ in one place, which the text marks with `?`. */
export function differing(text: string, wrong: string, right: string): Pick<Explained, 'wrong' | 'right'> {
  return { wrong: text.replace('?', wrong), right: text.replace('?', right) };
}
