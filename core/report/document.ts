/** The report as plain data. It holds text and never markup, so each form escapes all of it in one place. */
import { percent } from '../number-text';

/** Text, a name in its faction's colour, or a bar that is filled to some share. */
export type Inline = string | { text: string; faction: number } | { share: number };
export type Line = Inline[];

export interface Chart {
  seconds: number[];
  series: { name: string; faction: number; values: number[] }[];
}

interface Table {
  kind: 'table';
  head: string[];
  rows: Line[][];
  /** How many columns hold words. The rest hold figures. */
  words: number;
}

export type Block =
  | { kind: 'heading' | 'text' | 'quote' | 'note'; line: Line }
  | { kind: 'list'; lines: Line[] }
  | Table
  | ({ kind: 'chart' } & Chart)
  /** Closed until the reader opens it. A `drawer` holds many folds, and stays closed in print. */
  | { kind: 'fold' | 'drawer'; line: Line; blocks: Block[] };

interface Chapter {
  title: string;
  blocks: Block[];
}

export interface Report {
  title: string;
  headline: string;
  /** By faction. */
  colors: string[];
  chapters: Chapter[];
}

export type Words = Line | string | number;

const FIGURES = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });

function lineOf(words: Words): Line {
  return typeof words === 'object' ? words : [typeof words === 'number' ? figure(words) : words];
}

/** A whole number. Only nothing is written as 0. */
export function figure(value: number): string {
  return value > 0 && value < 0.5 ? '<1' : FIGURES.format(value);
}

/** Such as hits out of shots. A dash when there were none. */
export function percentOfWhole(part: number, whole: number): string {
  return whole > 0 ? percent(part / whole) : '–';
}

/** Such as "1 hit" or "1,200 hits". */
export function several(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A template of text, figures and other lines. */
export function say(texts: TemplateStringsArray, ...values: Words[]): Line {
  return texts.flatMap((text, i) => [text, ...lineOf(values[i] ?? '')]).filter((span) => span !== '');
}

export function joined(items: readonly Words[], joint: string): Line {
  return items.flatMap((item, i) => (i > 0 ? [joint, ...lineOf(item)] : lineOf(item)));
}

/** "A, B and C". Past `most` items, the rest are counted. */
export function listed(items: readonly Words[], most = 8): Line {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${figure(items.length - most + 1)} more`] : items;
  return shown.length < 2
    ? joined(shown, '')
    : say`${joined(shown.slice(0, -1), ', ')} and ${shown[shown.length - 1]}`;
}

export function plain(line: Line): string {
  return line.map((span) => (typeof span === 'string' ? span : 'text' in span ? span.text : '')).join('');
}

export function block(kind: 'heading' | 'text' | 'quote' | 'note', words: Words): Block {
  return { kind, line: lineOf(words) };
}

export const MOST_ROWS = 100;

/** A table of the first items, with a note if there are more, or nothing if there are none. */
export function tableOf<Item>(
  head: string[],
  words: number,
  items: readonly Item[],
  cellsOf: (item: Item) => Words[],
  most = MOST_ROWS,
): Block[] {
  if (items.length === 0) return [];
  const rows = items.slice(0, most).map((item) => cellsOf(item).map(lineOf));
  const cut = items.length > most ? [block('note', say`The first ${most} of ${items.length}.`)] : [];
  return [{ kind: 'table', head, words, rows }, ...cut];
}

/** Blocks under a heading, or nothing if there are none. */
export function headed(title: Words, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [block('heading', title), ...blocks] : [];
}
