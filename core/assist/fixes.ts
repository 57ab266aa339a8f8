import { idOf } from '../content/catalog';
import { IGNORE } from '../content/fields/ignore';
import type { Remedy, Problem } from '../xml/diagnostic';
import {
  endOfAttributes,
  startTagAround,
  touches,
  valueOf,
  wordsIn,
  type Edit,
  type Scan,
  type Span,
  type Tag,
  type Word,
} from './scan';

export interface QuickFix {
  title: string;
  edits: Edit[];
  /** Where to go on typing, in the changed text. */
  cursor?: number;
}

/** The name or the value that a diagnostic at an offset is about. One about an element points at its `<`. */
function subjectAt(found: Scan, offset: number): { tag: Tag; word: Word } | undefined {
  const tag = startTagAround(found, offset + 1);
  if (!tag) return undefined;
  if (offset <= tag.name.to) return { tag, word: tag.name };
  const words = tag.attributes.flatMap(({ name, value }) => (value ? [name, value] : name));
  const word = words.find((each) => touches(each, offset));
  return word && { tag, word };
}

/** The wrong name within a value, or else all of the value. */
function culpritIn(word: Word, remedy: Remedy | undefined): Word | undefined {
  if (remedy?.kind !== 'replace' || remedy.written === undefined) return word;
  const written = remedy.written.toLowerCase();
  return word.text.trim() === written ? word : wordsIn(word).find(({ text }) => text === written);
}

/** What to underline for a problem at an offset. */
export function underlineOf(found: Scan, offset: number, { remedy }: Problem): Span {
  const subject = remedy?.kind === 'escape-ampersand' ? undefined : subjectAt(found, offset);
  const word = subject && (culpritIn(subject.word, remedy) ?? subject.word);
  return word ? { from: word.from, to: word.to } : { from: offset, to: offset + 1 };
}

function insertion(at: number, insert: string): Edit {
  return { from: at, to: at, insert };
}

function removal(id: string | undefined, tag: Tag, word: Word): QuickFix[] {
  const attribute = tag.attributes.find(({ value }) => value === word);
  if (!attribute) return [];
  const words = wordsIn(word);
  const index = words.findLastIndex(({ text }) => idOf(text) === id);
  if (id !== undefined && index < 0) return [];
  const title = `Remove ${id ?? attribute.name.text}`;
  // The space beside it goes too.
  const before = tag.attributes[tag.attributes.indexOf(attribute) - 1] as typeof attribute | undefined;
  const [from, to] =
    id === undefined || words.length === 1
      ? [(before ?? tag.name).to, attribute.to]
      : index > 0
        ? [words[index - 1].to, words[index].to]
        : [words[0].from, words[1].from];
  return [{ title, edits: [{ from, to, insert: '' }] }];
}

function carryOut(remedy: Remedy, tag: Tag, word: Word): QuickFix[] {
  if (remedy.kind === 'remove') return removal(remedy.id, tag, word);
  if (remedy.kind === 'add-attribute') {
    if (valueOf(tag, remedy.name)) return [];
    const edit = insertion(endOfAttributes(tag), ` ${remedy.name}=""`);
    return [{ title: `Add ${remedy.name}`, edits: [edit], cursor: edit.from + edit.insert.length - 1 }];
  }
  const culprit = culpritIn(word, remedy);
  if (remedy.kind !== 'replace' || !culprit) return [];
  // The number that was meant is the outcome of a relative value, not its operand.
  if (remedy.written === undefined && /^\s*[-+*]=/.test(word.text) && !/^[-+*]=/.test(remedy.meant))
    return [];
  const spans = culprit === tag.name && tag.endName ? [culprit, tag.endName] : [culprit];
  const edits = spans.map(({ from, to }) => ({ from, to, insert: remedy.meant }));
  return [{ title: `Change to ${remedy.meant}`, edits }];
}

function silence(code: string, tag: Tag): QuickFix {
  const codes = valueOf(tag, IGNORE.name);
  const edit = codes
    ? insertion(codes.to, codes.text.trim() ? ` ${code}` : code)
    : insertion(endOfAttributes(tag), ` ${IGNORE.name}="${code}"`);
  return { title: 'Ignore this warning', edits: [edit] };
}

/** The ways to mend a problem at an offset, the likeliest first. */
export function fixesFor(found: Scan, offset: number, { remedy, severity, code }: Problem): QuickFix[] {
  if (remedy?.kind === 'escape-ampersand')
    return [{ title: 'Change to &amp;', edits: [insertion(offset + 1, 'amp;')] }];
  const subject = subjectAt(found, offset);
  if (!subject) return [];
  const fixes = remedy ? carryOut(remedy, subject.tag, subject.word) : [];
  return severity === 'warning' ? [...fixes, silence(code, subject.tag)] : fixes;
}
