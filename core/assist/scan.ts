import { LIMITS } from '../limits';

/** Finds the tags in a text that is being typed. Unlike the parser it accepts anything, and keeps every offset. */

export interface Span {
  from: number;
  to: number;
}

export interface Word extends Span {
  /** In lower case. */
  text: string;
}

interface Attribute {
  name: Word;
  /** Between the quotes. Absent until the first is typed. */
  value?: Word;
  to: number;
}

export interface Tag extends Span {
  name: Word;
  attributes: Attribute[];
  /** Where the start tag ends or, if it has no `>` yet, where whatever follows it starts. */
  contentFrom: number;
  isEnded: boolean;
  /** The name in its end tag. */
  endName?: Word;
  parent?: Tag;
  children: Tag[];
}

export interface Scan {
  /** In the order in which they start. */
  tags: Tag[];
  /** Comments, CDATA and declarations. */
  opaque: Span[];
}

/** A text edit. Those of one list do not overlap, and count in the text as it was before them all. */
export interface Edit extends Span {
  insert: string;
}

const MARKUP = /<(?:(!--[^]*?(?:-->|$)|!\[CDATA\[[^]*?(?:\]\]>|$)|[?!][^<>]*>?)|(\/?)([^\s<>/="']*))/g;

// A quote that a word follows opens the next value, so this value's own closing quote is still missing.
const IN_TAG =
  /\s*(?:(\/?>)|([^\s<>/="']+)(?:\s*=\s*(?:(?:"([^"<]*)"|'([^'<]*)')(?![\w#+*-])|["']([^\s<>/"']*))?)?|[^<\s])/dy;

function wordAt(text: string, [from, to]: [number, number]): Word {
  return { from, to, text: text.slice(from, to).toLowerCase() };
}

/** Reads on from the tag's name. Returns whether the tag opens an element that something must close. */
function readStartTag(text: string, tag: Tag): boolean {
  IN_TAG.lastIndex = tag.name.to;
  for (let match = IN_TAG.exec(text); match; match = IN_TAG.exec(text)) {
    const to = IN_TAG.lastIndex;
    if (match[1]) {
      Object.assign(tag, { contentFrom: to, to, isEnded: true });
      return match[1] === '>';
    }
    const name = match.indices?.at(2);
    const value = match.indices?.at(3) ?? match.indices?.at(4) ?? match.indices?.at(5);
    if (name) tag.attributes.push({ name: wordAt(text, name), value: value && wordAt(text, value), to });
  }
  const next = text.indexOf('<', tag.name.to);
  tag.contentFrom = tag.to = next < 0 ? text.length : next;
  return false;
}

export function scan(text: string): Scan {
  const found: Scan = { tags: [], opaque: [] };
  const open: Tag[] = [];
  MARKUP.lastIndex = 0;
  for (let match = MARKUP.exec(text); match; match = MARKUP.exec(text)) {
    const [from, to] = [match.index, MARKUP.lastIndex];
    if (match[1]) {
      found.opaque.push({ from, to });
      continue;
    }
    const name = wordAt(text, [to - match[3].length, to]);
    if (match[2]) {
      const depth = open.findLastIndex((tag) => tag.name.text === name.text);
      if (depth < 0) continue;
      open[depth].endName = name;
      for (const tag of open.splice(depth)) tag.to = to;
      continue;
    }
    const parent = open.at(-1);
    const tag: Tag = {
      from,
      to,
      name,
      attributes: [],
      contentFrom: to,
      isEnded: false,
      parent,
      children: [],
    };
    found.tags.push(tag);
    parent?.children.push(tag);
    if (readStartTag(text, tag) && open.length < LIMITS.nesting) {
      open.push(tag);
      tag.to = text.length;
    }
    MARKUP.lastIndex = tag.contentFrom;
  }
  return found;
}

export function touches({ from, to }: Span, offset: number): boolean {
  return from <= offset && offset <= to;
}

/** The start tag that an offset lies in, after its `<`. */
export function startTagAround({ tags }: Scan, offset: number): Tag | undefined {
  const tag = tags.findLast(({ from }) => from < offset);
  return tag && offset <= tag.contentFrom - Number(tag.isEnded) ? tag : undefined;
}

/** The innermost element whose content holds an offset. */
export function elementAround({ tags }: Scan, offset: number): Tag | undefined {
  return tags.findLast((tag) => tag.contentFrom <= offset && offset < tag.to);
}

export function valueOf(tag: Tag, name: string): Word | undefined {
  return tag.attributes.find((attribute) => attribute.name.text === name)?.value;
}

export function textIn(tag: Tag, name: string): string | undefined {
  return valueOf(tag, name)?.text.trim();
}

/** The names in a value, without its `+=` or `-=`. */
export function wordsIn({ from, text }: Word): Word[] {
  return [...text.matchAll(/^\s*[-+*]=|([^\s,;]+)/g)].flatMap((match) =>
    match[1] ? { from: from + match.index, to: from + match.index + match[1].length, text: match[1] } : [],
  );
}

/** Where a new attribute goes. */
export function endOfAttributes({ attributes, name }: Tag): number {
  return (attributes.at(-1) ?? name).to;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let [result, done] = ['', 0];
  for (const { from, to, insert } of edits.toSorted((a, b) => a.from - b.from)) {
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}
