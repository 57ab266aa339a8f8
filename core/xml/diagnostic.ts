import type { Code } from '../codes';
import { printXml, type XmlAttribute, type XmlDocument, type XmlElement, type XmlNode } from './tree';

type Severity = 'error' | 'warning';

/** A suggestion that an editor can carry out at the problem's place. */
export type Remedy =
  /** `written` is the name to replace, which may be one of a list. Without it, the whole value is replaced. */
  | { kind: 'replace'; meant: string; written?: string }
  /** Takes the last name with this id out of a list. Without `id`, the whole attribute goes. */
  | { kind: 'remove'; id?: string }
  | { kind: 'add-attribute'; name: string }
  | { kind: 'escape-ampersand' }
  | { kind: 'require-mod'; mod: string };

/** How to mend a problem: in words, or in words and as a remedy. */
export type Advice = string | { suggestion: string; remedy?: Remedy };

export function advised(advice: Advice | undefined): Pick<Problem, 'suggestion' | 'remedy'> {
  return typeof advice === 'object' ? advice : { suggestion: advice };
}

export function didYouMean(number: number | string): Advice {
  return { suggestion: `did you mean ${number}?`, remedy: { kind: 'replace', meant: String(number) } };
}

/** What is wrong, apart from where. */
export interface Problem {
  severity: Severity;
  code: Code;
  message: string;
  /** How to mend it. */
  suggestion?: string;
  remedy?: Remedy;
  /** For an unknown name: a mod that defines it. */
  toRequire?: string;
}

/** A problem at a node of a tree. Its line is worked out only when somebody needs it. */
export interface Finding extends Problem {
  at: XmlNode;
  /** For an attribute: point at its name instead of its value. */
  atName?: boolean;
}

/** Whatever takes the findings of a reader. */
export interface Reporter {
  report(finding: Finding): void;
}

export interface Place {
  file: string;
  line: number;
  column: number;
  /** Part of the source line, and the stretch of it to underline. */
  excerpt?: { text: string; start: number; length: number };
}

/** A problem at a place in a file, as plain data. */
export interface Diagnostic extends Problem, Place {
  /** For a conflict: the ids of the mods in it, the winner last. */
  between?: string[];
}

export function error(code: Code, at: XmlNode, message: string, advice?: Advice): Finding {
  return { severity: 'error', code, at, message, ...advised(advice) };
}

export function warning(code: Code, at: XmlNode, message: string, advice?: Advice): Finding {
  return { severity: 'warning', code, at, message, ...advised(advice) };
}

/** An error about a file as a whole. */
export function fileError(code: Code, file: string, message: string, suggestion?: string): Diagnostic {
  return { severity: 'error', code, file, line: 1, column: 1, message, suggestion };
}

export function fileWarning(...about: Parameters<typeof fileError>): Diagnostic {
  return { ...fileError(...about), severity: 'warning' };
}

/** Whether a warning says that a file may not mean what its author meant. It is told before a battle is played. */
export function isMisreading({ code }: Problem): boolean {
  return code === 'ambiguous-number';
}

/** Whether a mod's warning is told with a battle's result, which may for that reason not be the one expected. */
export function bearsOnResult(problem: Problem): boolean {
  return isMisreading(problem) || problem.code === 'left-out';
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

const EXCERPT_BEFORE = 80;
const EXCERPT_LENGTH = 160;

/** Returns a function that turns offsets in a text into lines and columns, both counted from 1. */
export function placesIn(file: string, text: string): (offset: number, length?: number) => Place {
  const starts = [0];
  for (const lineEnd of text.matchAll(/\r\n?|\n/g)) starts.push(lineEnd.index + lineEnd[0].length);
  return (offset, length = 1) => {
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    const from = Math.max(starts[low], offset - EXCERPT_BEFORE);
    const [shown] = text.slice(from, from + EXCERPT_LENGTH).split(/[\r\n]/, 1);
    const start = offset - from;
    const excerpt = { text: shown, start, length: Math.max(1, Math.min(length, shown.length - start)) };
    return { file, line: low + 1, column: offset - starts[low] + 1, excerpt };
  };
}

/** Where some nodes start in the printed document. */
function offsetsOf(document: XmlDocument, wanted: ReadonlySet<XmlNode>): Map<XmlNode, number> {
  const offsets = new Map<XmlNode, number>();
  let offset = 0;
  const visit = (element: XmlElement): void => {
    offset += element.lead.length;
    if (wanted.has(element)) offsets.set(element, offset);
    offset += 1 + element.spelling.length;
    for (const attribute of element.attributes) {
      if (wanted.has(attribute)) offsets.set(attribute, offset);
      offset += attribute.source.length;
    }
    offset += element.openEnd.length;
    element.children.forEach(visit);
    offset += element.tail.length + element.close.length;
  };
  visit(document.root);
  return offsets;
}

/** The stretch of a node to point at, counted from the node's start. */
export function stretchOf(
  node: XmlAttribute | Pick<XmlElement, 'spelling'>,
  atName: boolean,
): [offset: number, length: number] {
  if (!('source' in node)) return [0, node.spelling.length + 1];
  if (atName) return [node.source.indexOf(node.spelling), node.spelling.length];
  const start = node.source.search(/["']/) + 1;
  return [start, node.source.length - start - 1];
}

/** Returns a function that gives the places of these nodes in the document as it would be saved now. */
export function nodePlaces(
  document: XmlDocument,
  nodes: readonly XmlNode[],
): (node: XmlNode, atName?: boolean) => Place {
  const offsets = offsetsOf(document, new Set(nodes));
  const placeAt = placesIn(document.file, printXml(document));
  return (node, atName = false) => {
    const [start, length] = stretchOf(node, atName);
    return placeAt((offsets.get(node) ?? 0) + start, length);
  };
}

/** One diagnostic for each finding, in the same order. */
export function locate(document: XmlDocument, findings: readonly Finding[]): Diagnostic[] {
  if (findings.length === 0) return [];
  const placeOf = nodePlaces(
    document,
    findings.map((finding) => finding.at),
  );
  return findings.map(({ at, atName, severity, code, message, suggestion, remedy }) => ({
    severity,
    code,
    ...placeOf(at, atName),
    message,
    suggestion,
    remedy,
  }));
}

function byPlace(a: Place, b: Place): number {
  return a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
}

/** Sorted by place, and each only once. */
export function inOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const sorted = diagnostics.toSorted(
    (a, b) => byPlace(a, b) || Number(a.message > b.message) - Number(a.message < b.message),
  );
  return sorted.filter(
    (each, i) => i === 0 || byPlace(each, sorted[i - 1]) !== 0 || each.message !== sorted[i - 1].message,
  );
}

/** The message and its suggestion as one sentence. */
export function fullMessage({ message, suggestion }: Pick<Problem, 'message' | 'suggestion'>): string {
  return suggestion ? `${message}; ${suggestion}` : message;
}
