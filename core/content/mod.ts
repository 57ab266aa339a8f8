import satisfies from 'semver/functions/satisfies';
import { version as RELEASE } from '../../package.json';
import { error, locate, type Diagnostic, type Finding } from '../xml/diagnostic';
import type { Parsed } from '../xml/parse';
import { attributeOrSelf, type XmlDocument, type XmlElement } from '../xml/tree';
import { modNamed, type Catalog, type ModInfo } from './catalog';
import { manifest, XML_FORMAT, type Manifest, type Requirement } from './definitions/manifest';
import { withoutIgnored } from './fields/ignore';
import { nearest, suggestInstead } from './fields/nearest';
import { defaultsOf, readElement } from './fields/read';
import { ASSET_EXTENSION } from './fields/values';
import type { ModFile } from './mod-file';

/** A mod as far as its `mod.xml` tells. */
export interface ModHeader extends ModInfo {
  /** Absent when `mod.xml` cannot be read, and with it what the mod requires. */
  document?: XmlDocument;
  diagnostics: Diagnostic[];
}

export interface Mod extends ModHeader {
  files: ModFile[];
  /** The paths of its pictures and sounds as they are spelt, by `assetKey`. */
  assets: ReadonlyMap<string, string>;
}

/** Paths that differ only in case, or in how accents are composed, name the same file on every system. */
export function assetKey(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

/** A file's path from the folder of its mod, with forward slashes. */
export function pathIn({ folder }: Pick<ModInfo, 'folder'>, file: string): string {
  return file.slice(folder.length + 1).replaceAll('\\', '/');
}

export function assetsAmong(mod: Pick<ModInfo, 'folder'>, files: readonly string[]): Map<string, string> {
  const paths = files.filter((file) => ASSET_EXTENSION.test(file)).map((file) => pathIn(mod, file));
  return new Map(paths.map((path) => [assetKey(path), path]));
}

function checkRelease({ sandtable }: Manifest, root: XmlElement): Finding[] {
  if (!sandtable || satisfies(RELEASE, sandtable, { includePrerelease: true })) return [];
  const message = `this mod needs Sandtable ${sandtable}, and this is ${RELEASE}`;
  return [
    error(
      'wrong-version',
      attributeOrSelf(root, 'sandtable'),
      message,
      'use such a release, or widen the range',
    ),
  ];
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
  findings.push(...checkFormat(value.format, root), ...checkRelease(value, root));
  return {
    folder,
    manifest: { ...value, id: value.id || fallbackId },
    document,
    diagnostics: locate(document, withoutIgnored(document, findings)),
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
    const guess = nearest(wanted.mod, ids);
    const suggestion = guess
      ? suggestInstead(wanted.mod, guess, `did you mean "${guess}"? If not, ${install}`)
      : install;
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
