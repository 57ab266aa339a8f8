import { decodeXML } from 'entities/decode';
import { XMLParser, type XMLMetaData } from 'fast-xml-parser';
import { advised, fileError, placesIn, type Diagnostic } from './diagnostic';
import { newKey, type XmlAttribute, type XmlDocument, type XmlElement } from './tree';
import { assertWellFormed, XmlFault } from './well-formed';

export type Parsed =
  { document: XmlDocument; fault?: undefined } | { document?: undefined; fault: Diagnostic };

/** fast-xml-parser's ordered node: its name holds its children, and a symbol its place in the text. */
type OrderedNode = Record<string, OrderedNode[]> & Record<symbol, Required<XMLMetaData> | undefined>;

const PLACE = XMLParser.getMetaDataSymbol() as symbol;

// The parser gives no attribute positions, so attributes are read from the start tag's text instead.
const parser = new XMLParser({
  preserveOrder: true,
  captureMetaData: true,
  ignoreAttributes: true,
  ignoreDeclaration: true,
  ignorePiTags: true,
  parseTagValue: false,
  processEntities: false,
  jPath: false,
});

const TAG_NAME = /[^\s/>]+/y;
const ATTRIBUTE = /\s+([^\s=/>]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;
const NEEDS_DECODING = /[&\t\r\n]/;

function readAttribute(match: RegExpExecArray): XmlAttribute {
  const written = match.at(2) ?? match[3];
  const value = NEEDS_DECODING.test(written) ? decodeXML(written.replace(/\r\n|[\t\r\n]/g, ' ')) : written;
  return { name: match[1].toLowerCase(), spelling: match[1], value, source: match[0] };
}

/** Builds the elements among some nodes, the first of which follows `from`. Also says where they end. */
function readElements(text: string, nodes: OrderedNode[], from: number): [XmlElement[], number] {
  const elements: XmlElement[] = [];
  let end = from;
  for (const node of nodes) {
    const place = node[PLACE];
    if (!place) continue;
    elements.push(readElement(text, node, place, text.slice(end, place.startIndex)));
    end = place.endIndex;
  }
  return [elements, end];
}

/** Reads the start tag at an offset in well-formed text. `offset` in the result is where its attributes end. */
export function startTagAt(
  text: string,
  start: number,
): { spelling: string; attributes: XmlAttribute[]; offset: number } {
  TAG_NAME.lastIndex = start + 1;
  TAG_NAME.test(text);
  let offset = TAG_NAME.lastIndex;
  const spelling = text.slice(start + 1, offset);
  const attributes: XmlAttribute[] = [];
  ATTRIBUTE.lastIndex = offset;
  for (let match = ATTRIBUTE.exec(text); match; match = ATTRIBUTE.exec(text)) {
    attributes.push(readAttribute(match));
    offset = ATTRIBUTE.lastIndex;
  }
  return { spelling, attributes, offset };
}

function readElement(
  text: string,
  node: OrderedNode,
  place: Required<XMLMetaData>,
  lead: string,
): XmlElement {
  const { spelling, attributes, offset } = startTagAt(text, place.startIndex);
  const contentStart = text.indexOf('>', offset) + 1;
  const contentEnd =
    contentStart === place.endIndex ? contentStart : text.lastIndexOf('<', place.endIndex - 1);
  const [children, childrenEnd] = readElements(text, Object.values(node)[0], contentStart);
  return {
    key: newKey(),
    name: spelling.toLowerCase(),
    spelling,
    lead,
    attributes,
    openEnd: text.slice(offset, contentStart),
    children,
    tail: text.slice(childrenEnd, contentEnd),
    close: text.slice(contentEnd, place.endIndex),
    offset: place.startIndex,
  };
}

/** Turns text into a tree, or says where and why that cannot be done. Never throws. */
export function parseXml(file: string, text: string): Parsed {
  try {
    assertWellFormed(text);
    const [[root], end] = readElements(text, parser.parse(text) as OrderedNode[], 0);
    return { document: { file, root, epilog: text.slice(end) } };
  } catch (cause) {
    if (!(cause instanceof XmlFault)) {
      const message = `the XML cannot be read: ${(cause as Error).message}`;
      return { fault: fileError('malformed-xml', file, message, 'remove or rename the part that is named') };
    }
    const { code, offset, message, advice } = cause;
    return {
      fault: { severity: 'error', code, ...placesIn(file, text)(offset), message, ...advised(advice) },
    };
  }
}
