import type { Catalog } from '../content/catalog';
import { requirement, type Requirement } from '../content/definitions/manifest';
import type { ElementSchema, LinkTarget, Tagged } from '../content/fields/declare';
import { defaultsOf, readElement, type Reading } from '../content/fields/read';
import { explainName, lookUp, scopeOf, type Scope } from '../content/scope';
import { error, type Finding } from '../xml/diagnostic';
import { childrenNamed, type XmlAttribute, type XmlDocument, type XmlElement } from '../xml/tree';
import type { Deploy } from './elements/deploy';
import type { Faction, Prop, Region, Unit } from './elements/objects';
import type { Mission, Objective, Trigger } from './elements/logic';
import { scenario, type Scenario } from './elements/scenario';
import type { Spawn } from './elements/spawn';

/** What a scenario is read against: the definitions, and the mod that it lies in, if any. */
export interface Setting {
  catalog: Catalog;
  home?: string;
}

/** A finding, with the keys of the elements that the editor selects to show it. */
export interface ScenarioFinding extends Finding {
  culprits: number[];
  /** What one click can do about it. */
  fix?: { label: string; apply: () => XmlDocument };
}

export interface Link {
  target: LinkTarget;
  id: string;
  at: XmlAttribute;
}

/** One element of the scenario, with its typed value. */
export interface Part<Value extends Tagged = Tagged> {
  schema: ElementSchema;
  element: XmlElement;
  value: Value;
  /** Absent for the root's children. */
  parent?: Part;
  links: Link[];
}

interface ValueByTag {
  requires: Requirement;
  faction: Faction;
  unit: Unit;
  prop: Prop;
  region: Region;
  deploy: Deploy;
  spawn: Spawn;
  trigger: Trigger;
  objective: Objective;
  mission: Mission;
}

/** Typed views on a scenario's XML tree, which stays the one true document. */
export interface ScenarioView extends Setting {
  document: XmlDocument;
  scope: Scope;
  scenario: Scenario;
  /** Every known element below the root, in file order. */
  parts: Part[];
  /** The same by element name. */
  byTag: ReadonlyMap<string, Part[]>;
  /** What reading found. `checkScenario` adds what only the whole can show. */
  findings: ScenarioFinding[];
}

export function partsNamed<Tag extends keyof ValueByTag>(
  view: ScenarioView,
  tag: Tag,
): readonly Part<ValueByTag[Tag]>[] {
  return (view.byTag.get(tag) ?? []) as Part<ValueByTag[Tag]>[];
}

const OWNERS = ['unit', 'trigger', 'objective'];

/** The part that stands for this one in the editor: the nearest unit, trigger or objective around it, or the outermost element. */
export function ownerOf(part: Part): Part {
  return part.parent && !OWNERS.includes(part.element.name) ? ownerOf(part.parent) : part;
}

export function blame(finding: Finding, ...parts: Part[]): ScenarioFinding {
  return { ...finding, culprits: parts.map((part) => ownerOf(part).element.key) };
}

/** What came of reading one child of the root. */
interface Branch {
  parts: Part[];
  findings: ScenarioFinding[];
}

/** Kept for each catalog and scope, so that after an edit only the changed elements are read again. */
interface Memory {
  scope: Scope;
  branches: WeakMap<XmlElement, Branch>;
}

const memories = new WeakMap<Catalog, Map<string, Memory>>();

function memoryFor({ catalog, home }: Setting, requires: string[]): Memory {
  const known = memories.get(catalog) ?? new Map<string, Memory>();
  const key = [home, ...requires].join(' ');
  const memory = known.get(key) ?? { scope: scopeOf(catalog, home, requires), branches: new WeakMap() };
  memories.set(catalog, known.set(key, memory));
  return memory;
}

function referIn(catalog: Catalog, scope: Scope, report: Reading['report']): Reading['refer'] {
  return (space, name, at) => {
    const found = lookUp(catalog, scope, space, name);
    if (found.length === 1) return found[0].key;
    const problem = explainName(catalog, scope, space, name);
    if (problem) report({ ...problem, at });
    return '';
  };
}

function readBranch(catalog: Catalog, scope: Scope, topSchema: ElementSchema, top: XmlElement): Branch {
  const branch: Branch = { parts: [], findings: [] };
  const readPart = (schema: ElementSchema, element: XmlElement, parent?: Part): Tagged => {
    const part: Part = { schema, element, value: defaultsOf(schema), parent, links: [] };
    const report = (finding: Finding): number => branch.findings.push(blame(finding, part));
    branch.parts.push(part);
    part.value = readElement(schema, element, {
      report,
      link: (target, id, at) => part.links.push({ target, id, at }),
      child: (childSchema, child) => readPart(childSchema, child, part),
      refer: referIn(catalog, scope, report),
    });
    return part.value;
  };
  readPart(topSchema, top);
  return branch;
}

const SILENT: Reading = { report: () => undefined, refer: (_, name) => name };

/** The mods that a scenario asks for, which must be loaded before it can be read. */
export function requiredMods({ root }: XmlDocument): string[] {
  return childrenNamed(root, 'requires').flatMap(
    (element) => readElement(requirement, element, SILENT).mod || [],
  );
}

export function viewScenario(document: XmlDocument, { catalog, home }: Setting): ScenarioView {
  const { root } = document;
  const { scope, branches } = memoryFor({ catalog, home }, requiredMods(document));
  const parts: Part[] = [];
  const byTag = new Map<string, Part[]>();
  const findings: ScenarioFinding[] = [];
  if (root.name !== 'scenario') {
    const message = `this file is not a scenario: its root is <${root.spelling}>`;
    findings.push(blame(error('unknown-element', root, message, 'choose a file whose root is <scenario>')));
    return { catalog, home, document, scope, scenario: defaultsOf(scenario), parts, byTag, findings };
  }
  const report = (finding: Finding): number => findings.push(blame(finding));
  const value = readElement(scenario, root, {
    report,
    refer: referIn(catalog, scope, report),
    child(schema, element) {
      let branch = branches.get(element);
      if (!branch) branches.set(element, (branch = readBranch(catalog, scope, schema, element)));
      for (const part of branch.parts) {
        parts.push(part);
        const kin = byTag.get(part.element.name);
        if (kin) kin.push(part);
        else byTag.set(part.element.name, [part]);
      }
      for (const finding of branch.findings) findings.push(finding);
      return branch.parts[0].value;
    },
  });
  return { catalog, home, document, scope, scenario: value, parts, byTag, findings };
}
