import type { Advice } from '../xml/diagnostic';
import type { Code } from '../codes';
import { SaxesParser } from 'saxes';
import { LIMITS } from '../limits';
import { oddCharacterIn } from './characters';

/** Why a text is not XML that we can read, and where. */
export class XmlFault extends Error {
  constructor(
    readonly code: Code,
    readonly offset: number,
    message: string,
    readonly advice: Advice,
  ) {
    super(message);
  }
}

interface OpenTag {
  name: string;
  offset: number;
}

/** Where the parser stood when it gave up. */
interface Halt {
  text: string;
  reason: string;
  offset: number;
  open: OpenTag[];
  /** The tag that was opened last, and the one that was closed last. */
  started?: OpenTag;
  closed?: OpenTag;
}

const AMPERSAND_OR_OPAQUE =
  /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?[^]*?(?:\?>|$)|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g;

function malformed(offset: number, message: string, advice: Advice): XmlFault {
  return new XmlFault('malformed-xml', offset, message, advice);
}

/** saxes reads on from a bare & to the next semicolon, so it reports one far from its cause. */
function bareAmpersand({ text, offset }: Halt): XmlFault | undefined {
  for (const match of text.slice(0, offset + 1).matchAll(AMPERSAND_OR_OPAQUE)) {
    if (match[0] !== '&') continue;
    const entity = /^&\w+;/.exec(text.slice(match.index, match.index + 32));
    return entity
      ? malformed(match.index, `XML has no entity ${entity[0]}`, 'type the character itself')
      : malformed(match.index, 'a bare & is not allowed in XML', {
          suggestion: 'write it as &amp;',
          remedy: { kind: 'escape-ampersand' },
        });
  }
  return undefined;
}

function neverClosed({ name, offset }: OpenTag): XmlFault {
  return malformed(offset, `<${name}> is never closed`, `end its tag with /> or add </${name}>`);
}

function wrongEndTag({ text, offset, open, closed }: Halt): XmlFault {
  const start = text.lastIndexOf('</', offset);
  const name = text.slice(start + 2, offset).trim();
  if (closed && open.some((tag) => tag.name === name)) return neverClosed(closed);
  const mend = closed ? `remove it, or write </${closed.name}>` : 'remove it';
  return malformed(start, `</${name}> closes nothing that is open`, mend);
}

function repeatedAttribute({ text, offset, started }: Halt, name: string): XmlFault {
  const start = started?.offset ?? 0;
  const attributes = text.slice(start, offset).matchAll(/\s([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g);
  const second = [...attributes].filter((match) => match[1] === name).at(1);
  return malformed(start + (second?.index ?? -1) + 1, `the attribute ${name} is given twice`, 'remove one');
}

/** A marker cannot be parsed, so the parser halts on its line, unless a fault comes before it. */
function mergeConflict({ text, offset }: Halt): XmlFault | undefined {
  const start = text.lastIndexOf('\n', offset) + 1;
  if (!text.startsWith('<<<<<<<', start)) return undefined;
  const mend = 'keep one side, and remove the <<<<<<<, ======= and >>>>>>> lines';
  return malformed(start, 'a merge conflict was left in the file', mend);
}

const VALUE = /=\s*(?:"([^"]*)|'([^']*))/g;
const CURLY_END = /[\u2018-\u201F\u2033\u00BB](?=\s*\/?>|\s+[\w:-]+\s*=)/;

/** A curly quote does not end a value, so the parser halts only some way after it. */
function curlyEndIn(tag: string): number | undefined {
  const value = [...tag.matchAll(VALUE)].at(-1);
  // The parser halted in this value, or right after the quote that it took for its end.
  if (!value || value.index + value[0].length < tag.length - 2) return undefined;
  const at = value[0].search(CURLY_END);
  return at < 0 ? undefined : value.index + at;
}

function oddCharacter({ text, reason, offset, started }: Halt): XmlFault | undefined {
  const tagStart = started?.offset ?? offset;
  const isOutside = reason.includes('outside of root');
  const runStart = text.lastIndexOf('>', offset - 1) + 1;
  const curlyEnd = isOutside ? undefined : curlyEndIn(text.slice(tagStart, offset + 1));
  const at = isOutside
    ? runStart + text.slice(runStart).search(/[^ \t\r\n]/)
    : curlyEnd === undefined
      ? offset
      : tagStart + curlyEnd;
  const name = oddCharacterIn(text.charAt(at));
  if (!name) return undefined;
  const mend = name.includes('quote')
    ? 'use straight quotes, as in name="value"'
    : 'delete it, and type this part again';
  return malformed(at, `${name} is not allowed here`, mend);
}

function explain(halt: Halt): XmlFault {
  const { text, reason, offset, open, started } = halt;
  const cause = bareAmpersand(halt) ?? mergeConflict(halt) ?? oddCharacter(halt);
  if (cause) return cause;
  const repeated = /^duplicate attribute: (.*)/.exec(reason);
  if (repeated) return repeatedAttribute(halt, repeated[1]);
  if (reason.startsWith('unexpected close tag')) return wrongEndTag(halt);
  if (reason.startsWith('unmatched closing tag')) return wrongEndTag({ ...halt, closed: undefined });
  if (reason.startsWith('unclosed tag')) return neverClosed(open[open.length - 1]);
  if (reason.includes('only one root')) {
    const mend = 'wrap the definitions in <definitions>, or use two files';
    return malformed(started?.offset ?? offset, 'a file can have only one root element', mend);
  }
  if (reason.includes('must contain a root')) {
    return malformed(0, 'the file holds no element', 'start it with <definitions> or <scenario>');
  }
  if (reason.startsWith('unquoted attribute')) {
    return malformed(offset, 'the value is not in straight quotes', 'write it as name="value"');
  }
  if (reason.startsWith('malformed comment')) {
    const mend = 'write one hyphen, or end the comment with -->';
    return malformed(text.lastIndexOf('--', offset - 1), 'a comment cannot hold --', mend);
  }
  if (text[offset] === '<') {
    const mend = 'look for a missing quote or > before it; inside a value, write &lt;';
    return malformed(offset, 'a < is not allowed here', mend);
  }
  return malformed(offset, `this is not well-formed XML: ${reason}`, 'check the quotes and brackets here');
}

/** Throws an XmlFault unless the text is well-formed XML within the limits. */
export function assertWellFormed(text: string): void {
  // Read as UTF-8, each plain letter of UTF-16 has a zero beside it.
  if (/^\0?[^\0]\0[^\0]\0/.test(text)) {
    const message = 'the file is in UTF-16, with no byte order mark';
    throw new XmlFault('wrong-encoding', 0, message, 'save it as UTF-8');
  }
  const garbled = text.indexOf('\uFFFD');
  if (garbled >= 0) {
    const mend = 'save the file as UTF-8, or name its encoding in the <?xml ...?> line';
    throw new XmlFault('wrong-encoding', garbled, "this character is not valid in the file's encoding", mend);
  }
  // XML forbids a blank line before the declaration, but people leave one and it harms nothing.
  const skipped = Math.max(0, text.search(/[^ \t\r\n]/));
  const parser = new SaxesParser();
  const open: OpenTag[] = [];
  let started: OpenTag | undefined;
  let closed: OpenTag | undefined;
  parser.on('doctype', (doctype) => {
    if (!doctype.includes('<!ENTITY')) return;
    const message = 'entity declarations are not allowed';
    throw new XmlFault('over-limit', text.indexOf('<!ENTITY'), message, 'write the values out');
  });
  parser.on('opentagstart', ({ name }) => {
    started = { name, offset: text.lastIndexOf('<', skipped + parser.position - 1) };
    if (open.push(started) <= LIMITS.nesting) return;
    const message = `elements are nested deeper than the limit of ${LIMITS.nesting} levels`;
    throw new XmlFault('over-limit', started.offset, message, 'look for tags that are not closed');
  });
  parser.on('closetag', () => {
    closed = open.pop();
  });
  parser.on('error', ({ message }) => {
    const reason = message.replace(/^\d+:\d+: |\.$/g, '');
    const offset = Math.max(0, Math.min(skipped + parser.position, text.length) - 1);
    throw explain({ text, reason, offset, open, started, closed });
  });
  parser.write(text.slice(skipped)).close();
}
