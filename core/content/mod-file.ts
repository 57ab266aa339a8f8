import { error, isError, locate, type Diagnostic, type Finding } from '../xml/diagnostic';
import { parseXml } from '../xml/parse';
import { attributeOf, attributeOrSelf, type XmlDocument, type XmlElement } from '../xml/tree';
import { idOf } from './catalog';
import { KINDS, type Kind } from './definitions/kinds';
import { ignoredOn, withoutIgnored } from './fields/ignore';
import { nearest, adviseOnName } from './fields/nearest';
import { checkNoText, checkSpelling, eachAttribute, isForeign, unknownElement } from './fields/read';
import { readLayer, type Layer } from './layers/layer';
import { isNaevFile, NAEV_ADVICE } from './naev-files';

/** One definition, or one patch to a definition, as its file has it. */
export interface ParsedDefinition {
  /** Empty when it could not be read. That of a patch or a replacement may be `mod:id`. */
  id: string;
  layer: Layer;
  isPatch: boolean;
  /** `guessed` is what a file that cannot be read seems to define, so that its users do not each report the loss. */
  state: 'sound' | 'faulty' | 'guessed';
}

/** One XML file of a mod, read once and kept until it changes. */
export interface ModFile {
  file: string;
  text: string;
  parsedDefinitions: ParsedDefinition[];
  diagnostics: Diagnostic[];
  scenario?: XmlDocument;
}

function guess(tag: string, id: string, at: number): ParsedDefinition {
  const layer = { tag, at, values: { id }, unreadableFields: ['extends'] };
  return { id, layer, isPatch: false, state: 'guessed' };
}

const START_WITH_ID = /<([a-z]+)\s(?:[^<>]{0,400}?\s)??id\s*=\s*["'“]?\s*([\w.-]+)/gi;

/** Patches and replacements define nothing, and a guess at one would hide the definition that it changes. */
const CHANGES = /<patch\b[^]*?(?:<\/patch|$)|<[^<>]*?\sreplaces\b/gi;

function guessDefinitions(text: string): ParsedDefinition[] {
  const rest = text.replace(CHANGES, (change) => ' '.repeat(change.length));
  return [...rest.matchAll(START_WITH_ID)].flatMap((match) => {
    const tag = match[1].toLowerCase();
    return KINDS.has(tag) ? guess(tag, match[2].toLowerCase(), match.index) : [];
  });
}

/** What may stand in each kind of wrapper, besides definitions. The file itself is the outermost. */
const WRAPPED = { file: ['definitions', 'patch', 'scenario'], definitions: ['patch'], patch: [] as string[] };
const NO_ATTRIBUTES = new Map<string, never>();

function readDefinitions(root: XmlElement, findings: Finding[]): ParsedDefinition[] {
  const parsedDefinitions: ParsedDefinition[] = [];
  let errors = 0;
  const reading = {
    report(finding: Finding): void {
      findings.push(finding);
      if (isError(finding)) errors++;
    },
  };

  const readDefinition = (
    { schema }: Kind,
    element: XmlElement,
    isPatch: boolean,
    around?: string[],
  ): void => {
    const errorsBefore = errors;
    const layer = readLayer(schema, element, reading, true, around);
    for (const name of isPatch ? ['extends', 'replaces'] : []) {
      const at = attributeOf(element, name);
      const mend = 'write the definition outside <patch>, with replaces="true"';
      if (at)
        reading.report({
          ...error('unknown-attribute', at, `a patch cannot have ${name}`, mend),
          atName: true,
        });
    }
    let id = (layer.values.id as string | undefined) ?? '';
    if (id.includes(':')) {
      layer.values.id = idOf(id);
      if (!isPatch && !layer.controls?.replaces) {
        const mend = `write "${idOf(id)}", or change ${id} with <patch> or replaces="true"`;
        reading.report(
          error(
            'invalid-value',
            attributeOrSelf(element, 'id'),
            'id: a new definition belongs to its own mod',
            mend,
          ),
        );
        id = idOf(id);
      }
    }
    parsedDefinitions.push({ id, layer, isPatch, state: errors > errorsBefore ? 'faulty' : 'sound' });
  };

  const reject = (element: XmlElement, within: keyof typeof WRAPPED): void => {
    const names = [...WRAPPED[within], ...KINDS.keys()];
    const message = `a mod's file cannot start with <${element.spelling}>`;
    reading.report(
      within === 'file'
        ? error('unknown-element', element, message, adviseOnName(element.name, names))
        : unknownElement(within, element, names),
    );
    if (within === 'patch') return;
    for (const each of [element, ...element.children]) {
      const tag = nearest(each.name, KINDS.keys());
      const id = attributeOf(each, 'id')?.value.trim().toLowerCase();
      if (tag && id) parsedDefinitions.push(guess(tag, id, each.offset ?? 0));
    }
  };

  const visit = (element: XmlElement, within: keyof typeof WRAPPED, around?: string[]): void => {
    const { name } = element;
    const kind = KINDS.get(name);
    if (kind) readDefinition(kind, element, within === 'patch', around);
    else if ((name === 'definitions' || name === 'patch') && WRAPPED[within].includes(name)) {
      checkSpelling(element, reading);
      checkNoText(element, reading);
      eachAttribute(NO_ATTRIBUTES, element, reading, () => undefined);
      for (const child of element.children) visit(child, name, ignoredOn(element, around));
    } else if (!isForeign(name)) reject(element, within);
  };

  if (isNaevFile(root))
    reading.report(
      error('naev-file', root, `this ${root.name} is in the format of the game Naev`, NAEV_ADVICE),
    );
  else visit(root, 'file');
  return parsedDefinitions;
}

export function parseModFile(file: string, text: string): ModFile {
  const { document, fault } = parseXml(file, text);
  if (!document) return { file, text, parsedDefinitions: guessDefinitions(text), diagnostics: [fault] };
  if (document.root.name === 'scenario')
    return { file, text, parsedDefinitions: [], diagnostics: [], scenario: document };
  const findings: Finding[] = [];
  const parsedDefinitions = readDefinitions(document.root, findings);
  return { file, text, parsedDefinitions, diagnostics: locate(document, withoutIgnored(document, findings)) };
}
