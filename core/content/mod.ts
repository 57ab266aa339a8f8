import satisfies from 'semver/functions/satisfies';
import { error, locate, type Diagnostic, type Finding } from '../xml/diagnostic';
import { parseXml, type Parsed } from '../xml/parse';
import { attributeOrSelf, type XmlDocument, type XmlElement } from '../xml/tree';
import { modNamed, type Catalog, type ModInfo } from './catalog';
import { KINDS } from './definitions/kinds';
import { manifest, XML_FORMAT, type Requirement } from './definitions/manifest';
import type { Space } from './fields/declare';
import { suggestName } from './fields/nearest';
import { defaultsOf, readElement } from './fields/read';

/** One XML file of a mod, parsed once and kept until it changes. */
export type ModFile = Parsed & {
  /** What a file that is not well-formed seems to define, so that its users do not each report the loss. */
  salvaged?: { space: Space; id: string }[];
};

/** A mod as far as its `mod.xml` tells. */
export interface ModHeader extends ModInfo {
  document?: XmlDocument;
  diagnostics: Diagnostic[];
}

export interface Mod extends ModHeader {
  files: ModFile[];
}

const START_WITH_ID = /<([a-z]+)\s(?:[^<>]{0,400}?\s)??id\s*=\s*["'“]?\s*([\w.-]+)/gi;

function idsIn(text: string): { name: string; id: string }[] {
  return [...text.matchAll(START_WITH_ID)].map(([, name, id]) => ({
    name: name.toLowerCase(),
    id: id.toLowerCase(),
  }));
}

export function parseModFile(file: string, text: string): ModFile {
  const parsed = parseXml(file, text);
  if (parsed.document) return parsed;
  const salvaged = idsIn(text).flatMap(({ name, id }) => {
    const space = KINDS.get(name)?.space;
    return space ? [{ space, id }] : [];
  });
  return { ...parsed, salvaged };
}

export function checkFormat(format: number, root: XmlElement): Finding[] {
  if (format <= XML_FORMAT) return [];
  const message = `this file is in format ${format}, and this Sandtable reads up to format ${XML_FORMAT}`;
  return [error('newer-format', attributeOrSelf(root, 'format'), message, 'update Sandtable')];
}

/** A mod whose `mod.xml` cannot be read still loads under `fallbackId`, so that its other files are checked. */
export function readHeader(folder: string, { document, fault }: Parsed, fallbackId: string): ModHeader {
  const blank = { ...defaultsOf(manifest), id: fallbackId };
  if (!document) return { folder, manifest: blank, diagnostics: [fault] };
  const { root } = document;
  if (root.name !== 'mod') {
    const finding = error(
      'unknown-element',
      root,
      `the root of mod.xml is <${root.spelling}>`,
      'write <mod id="...">',
    );
    return { folder, manifest: blank, diagnostics: locate(document, [finding]) };
  }
  const findings: Finding[] = [];
  const value = readElement(manifest, root, {
    report: (finding) => findings.push(finding),
    refer: (_, name) => name,
  });
  findings.push(...checkFormat(value.format, root));
  return {
    folder,
    manifest: { ...value, id: value.id || fallbackId },
    document,
    diagnostics: locate(document, findings),
  };
}

/** Checks one `<requires>`, of a mod or of a scenario. */
export function checkRequirement(
  catalog: Pick<Catalog, 'mods'>,
  wanted: Requirement,
  element: XmlElement,
): Finding[] {
  if (!wanted.mod) return [];
  const found = modNamed(catalog, wanted.mod)?.manifest;
  if (!found) {
    const ids = catalog.mods.map((mod) => mod.manifest.id);
    const install = 'put it in your mods folder, or name its folder with --mods';
    const guess = suggestName(wanted.mod, ids);
    const suggestion = guess.startsWith('did you mean') ? guess : install;
    return [
      error(
        'missing-mod',
        attributeOrSelf(element, 'mod'),
        `the mod "${wanted.mod}" cannot be found`,
        suggestion,
      ),
    ];
  }
  if (!wanted.version || satisfies(found.version, wanted.version, { includePrerelease: true })) return [];
  const message = `${wanted.mod} ${wanted.version} is needed, but the one found is ${found.version}`;
  return [
    error(
      'wrong-version',
      attributeOrSelf(element, 'version'),
      message,
      'install that version, or widen the range',
    ),
  ];
}
