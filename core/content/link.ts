import { byPlace, error, isError, locate, placesOf, type Diagnostic, type Finding } from '../xml/diagnostic';
import { attributeOf, attributeOrSelf, childrenNamed, type XmlDocument, type XmlElement } from '../xml/tree';
import { keyOf, type Catalog, type Entry, type ModInfo } from './catalog';
import { checkChildIds } from './checks/child-ids';
import { checkMounts } from './checks/mounts';
import { KINDS, type Kind } from './definitions/kinds';
import { suggestName } from './fields/nearest';
import { checkNoText, checkSpelling, isForeign, readElement, unknownElement } from './fields/read';
import { checkRequirement, type Mod } from './mod';
import { explainName, lookUp, scopeOf, type Scope } from './scope';

const CHECKS = [checkMounts, checkChildIds];

export interface Linked {
  catalog: Catalog;
  diagnostics: Diagnostic[];
}

interface Declared {
  entry: Entry;
  kind: Kind;
  document: XmlDocument;
  element: XmlElement;
  findings: Finding[];
  scope: Scope;
}

function definitionElements({ root }: XmlDocument, findings: Finding[]): XmlElement[] {
  const reading = { report: (finding: Finding): number => findings.push(finding) };
  if (KINDS.has(root.name)) return [root];
  if (root.name === 'scenario' || isForeign(root.name)) return [];
  if (root.name !== 'definitions') {
    const suggestion = suggestName(root.name, ['definitions', 'scenario', ...KINDS.keys()]);
    findings.push(
      error('unknown-element', root, `a mod's file cannot start with <${root.spelling}>`, suggestion),
    );
    return [];
  }
  checkSpelling(root, reading);
  checkNoText(root, reading);
  return root.children.filter((child) => {
    if (!KINDS.has(child.name) && !isForeign(child.name))
      findings.push(unknownElement(root.name, child, KINDS.keys()));
    return KINDS.has(child.name);
  });
}

/** Reads the definitions of some mods and resolves their references. */
export function linkMods(mods: readonly Mod[], findable: readonly ModInfo[] = mods): Linked {
  const catalog: Catalog = {
    mods: findable.map(({ manifest, folder }) => ({ manifest, folder })),
    entries: [],
  };
  const diagnostics: Diagnostic[] = [];
  const reports: [XmlDocument, Finding[]][] = [];
  const declared: Declared[] = [];
  for (const mod of mods) {
    const scope = scopeOf(catalog, mod.manifest.id);
    const firsts = new Map<string, Declared>();
    diagnostics.push(...mod.diagnostics);
    if (mod.document) {
      const elements = childrenNamed(mod.document.root, 'requires');
      reports.push([
        mod.document,
        elements.flatMap((each, i) => checkRequirement(catalog, mod.manifest.requires[i], each)),
      ]);
    }
    for (const { document, fault, salvaged } of mod.files) {
      const named = (id: string, file: string): Omit<Entry, 'space'> => ({
        key: keyOf(mod.manifest.id, id),
        mod: mod.manifest.id,
        id,
        file,
      });
      if (!document) {
        diagnostics.push(fault);
        for (const { space, id } of salvaged ?? [])
          catalog.entries.unshift({ space, ...named(id, fault.file) });
        continue;
      }
      const findings: Finding[] = [];
      reports.push([document, findings]);
      for (const element of definitionElements(document, findings)) {
        const kind = KINDS.get(element.name) as Kind;
        const id = attributeOf(element, 'id')?.value.trim().toLowerCase() ?? '';
        const each = {
          entry: { space: kind.space, ...named(id, document.file) },
          kind,
          document,
          element,
          findings,
          scope,
        };
        const first = firsts.get(kind.space + id);
        declared.push(each);
        if (first && id) {
          const { file, line } = placesOf(first.document, [first.element])(first.element);
          findings.push(
            error(
              'duplicate-id',
              attributeOrSelf(element, 'id'),
              `"${id}" is already defined at ${file}:${line}`,
              'rename one',
            ),
          );
        } else if (id) {
          firsts.set(kind.space + id, each);
          catalog.entries.push(each.entry);
        }
      }
    }
  }
  const uses = new Map<Entry, Entry[]>();
  for (const { entry, kind, element, findings, scope } of declared) {
    const own: Finding[] = [];
    const used: Entry[] = [];
    let whole = true;
    const value = readElement(kind.schema, element, {
      report: (finding) => own.push(finding),
      refer(space, name, at) {
        const found = lookUp(catalog, scope, space, name);
        if (found.length === 1) used.push(found[0]);
        else {
          whole = false;
          const problem = explainName(catalog, scope, space, name);
          if (problem) own.push({ ...problem, at });
        }
        return found.at(0)?.key ?? name;
      },
    });
    if (!own.some(isError)) own.push(...CHECKS.flatMap((check) => check(value, element)));
    findings.push(...own);
    if (whole && !own.some(isError)) entry.value = value;
    uses.set(entry, used);
  }
  for (const space of ['turret', 'ship']) {
    for (const [entry, used] of uses)
      if (entry.space === space && used.some((each) => !each.value)) delete entry.value;
  }
  for (const [document, findings] of reports) diagnostics.push(...locate(document, findings));
  return { catalog, diagnostics: diagnostics.sort(byPlace) };
}
