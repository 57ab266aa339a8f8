import { isUtf8 } from 'node:buffer';
import { getEncoding } from 'encoding-sniffer/sniffer';
import iconv from 'iconv-lite';
import { differingSpan } from '../../core/content/authoring/span';
import { SNIFFING } from '../text-files';

const LINE_END = /\r\n?|\n/g;

/** What a file is shown in when it is not the UTF-8 that it should be. Every byte comes back from it as it was. */
const UNKNOWN_LEGACY = 'latin1';

function encodingOf(bytes: Buffer): string {
  const encoding = getEncoding(bytes, SNIFFING);
  return /^utf-8$/i.test(encoding) && !isUtf8(bytes) ? UNKNOWN_LEGACY : encoding;
}

/** A file's text for editing, with plain line feeds. */
export function editableText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes)).replace(LINE_END, '\n');
}

/** Lines that were not edited keep their own ends, and new ones end like the file's first. */
function withLineEnds(text: string, old: string): string {
  const ends: string[] = old.match(LINE_END) ?? [];
  const plain = old.replace(LINE_END, '\n');
  const { from, to, insert } = differingSpan(plain, text);
  const linesIn = (part: string): number => part.split('\n').length - 1;
  const first = linesIn(plain.slice(0, from));
  const added = Array.from({ length: linesIn(insert) }, () => ends.at(0) ?? '\n');
  const next = ends.slice(0, first).concat(added, ends.slice(first + linesIn(plain.slice(from, to))));
  let line = 0;
  return text.replaceAll('\n', () => next[line++]);
}

/** Edited text in the encoding of the old file, unless it now declares another. */
export function encodedLike(old: Buffer, text: string): Uint8Array {
  const before = encodingOf(old);
  const addBOM = iconv.decode(old.subarray(0, 4), before, { stripBOM: false }).startsWith('\ufeff');
  const declared = getEncoding(Buffer.from(text.slice(0, SNIFFING.maxBytes)), SNIFFING);
  const isKept =
    addBOM || /^utf-16/i.test(before) || (before === UNKNOWN_LEGACY && /^utf-8$/i.test(declared));
  const encoding = isKept ? before : declared;
  const fits = (character: string): boolean =>
    iconv.decode(iconv.encode(character, encoding), encoding) === character;
  const writable = /^utf/i.test(encoding)
    ? text
    : text.replace(/\P{ASCII}/gu, (character) =>
        fits(character) ? character : `&#${character.codePointAt(0)};`,
      );
  return iconv.encode(writable, encoding, { addBOM });
}

/** The same for text with plain line feeds, which gets the old file's line ends too. */
export function bytesLike(old: Buffer, text: string): Uint8Array {
  return encodedLike(old, withLineEnds(text, iconv.decode(old, encodingOf(old))));
}
