import { designName } from '../../../../core/content/fits/designs';
import type { Body } from '../../../../core/scenario/bodies';
import { childrenOf, isLogicTag, type LogicTag } from '../../../../core/scenario/editing/logic-parts';
import { partsNamed, type Part } from '../../../../core/scenario/view';
import { attributeOf } from '../../../../core/xml/tree';
import { matcher, searchable } from '../../../ui/search';
import { logicOf } from '../logic/listing';
import { sentenceOf } from '../logic/sentences';
import type { Scene } from '../scene';

export interface OutlineNode {
  /** An element's key, or a name for a folder. It lasts through edits. */
  id: number | string;
  kind: 'faction' | 'group' | 'folder' | 'unit' | 'prop' | 'region' | 'deploy' | LogicTag;
  label: string;
  detail?: string;
  color?: string;
  children?: OutlineNode[];
  /** Everything that a search looks through, made at the first search. */
  words?: string;
  /** What else it can be found by. */
  alias?: string;
}

/** A node as a line of the list. */
export interface OutlineLine {
  node: OutlineNode;
  parent?: OutlineLine;
  level: number;
  position: number;
  siblings: number;
  /** Absent for a node that can have no children. */
  isOpen?: boolean;
}

/** A folder with more in it than this starts closed. */
const MOST_UNFOLDED = 40;

const leaves = new WeakMap<Part, OutlineNode>();

function leafOf({ part, type, later }: Body): OutlineNode {
  let leaf = leaves.get(part);
  if (!leaf) {
    const { value, element } = part;
    const typeName = type ? designName(type) : `${attributeOf(element, 'type')?.value ?? ''}?`;
    const own = value.tag === 'unit' ? value.name || value.id : undefined;
    const detail = [own && typeName, later && 'arrives later'].filter(Boolean).join(', ');
    const alias = `${value.type} ${value.tag === 'unit' ? (value.id ?? '') : ''}`;
    leaves.set(part, (leaf = { id: element.key, kind: value.tag, label: own ?? typeName, detail, alias }));
  }
  return leaf;
}

function folder(label: string, children: OutlineNode[]): OutlineNode {
  return { id: label, kind: 'folder', label, children };
}

/** Factions with their groups, units and deployment zones, then scenery, regions and triggers. */
export function outlineNodesOf(scene: Scene): OutlineNode[] {
  const { view, bodies, factions } = scene;
  const sides = partsNamed(view, 'faction').map(({ element }, index): OutlineNode => {
    const { name, color } = factions[index];
    return { id: element.key, kind: 'faction', label: name, color, children: [] };
  });
  const homes = new Map(factions.map(({ id }, index) => [id, sides[index]]));
  const [strays, scenery] = [folder('No faction', []), folder('Scenery', [])];
  const groups = new Map<string, OutlineNode>();
  for (const body of bodies) {
    const { value } = body.part;
    let home = value.tag === 'unit' ? (homes.get(value.faction) ?? strays) : scenery;
    if (value.tag === 'unit' && value.group) {
      const id = `${home.id} ${value.group}`;
      let group = groups.get(id);
      if (!group) {
        groups.set(id, (group = { id, kind: 'group', label: value.group, children: [] }));
        home.children?.push(group);
      }
      home = group;
    }
    home.children?.push(leafOf(body));
  }
  for (const { element, value } of partsNamed(view, 'deploy'))
    (homes.get(value.faction) ?? strays).children?.push({
      id: element.key,
      kind: 'deploy',
      label: 'Deployment zone',
      detail: `${value.radius} m`,
    });
  const regions = partsNamed(view, 'region').map(({ element, value }): OutlineNode => ({
    id: element.key,
    kind: 'region',
    label: value.id,
    detail: `${value.radius} m`,
  }));
  const logicNode = (part: Part): OutlineNode => ({
    id: part.element.key,
    kind: part.element.name as LogicTag,
    label: attributeOf(part.element, 'id')?.value ?? sentenceOf(scene, part),
    children: part.element.name === 'mission' ? childrenOf(view, part).map(logicNode) : undefined,
  });
  const logic = logicOf(view)
    .filter(({ parent }) => !parent)
    .map(logicNode);
  const folders = [strays, scenery, folder('Regions', regions), folder('Triggers', logic)];
  return [...sides, ...folders.filter(({ children }) => children?.length)];
}

/** What matches a search, within the folders that lead to it. A word may match a folder, as in `red picket`. */
export function searched(nodes: OutlineNode[], typed: string): OutlineNode[] {
  const matches = matcher(typed);
  const keep = (some: OutlineNode[], above: string): OutlineNode[] =>
    some.flatMap((node) => {
      node.words ??= searchable(`${node.label} ${node.detail ?? ''} ${node.alias ?? ''} `);
      if (matches(above + node.words)) return node;
      const children = node.children && keep(node.children, above + node.words);
      return children?.length ? { ...node, children } : [];
    });
  return typed.trim() ? keep(nodes, '') : nodes;
}

export function outlineLinesOf(
  nodes: OutlineNode[],
  opened: ReadonlyMap<OutlineNode['id'], boolean>,
  unfold: boolean,
): OutlineLine[] {
  const rows: OutlineLine[] = [];
  const add = (some: OutlineNode[], parent?: OutlineLine): void =>
    some.forEach((node, index) => {
      const { id, children } = node;
      const isOpen = children && (opened.get(id) ?? (unfold || children.length <= MOST_UNFOLDED));
      const row = {
        node,
        parent,
        level: (parent?.level ?? 0) + 1,
        position: index + 1,
        siblings: some.length,
        isOpen,
      };
      rows.push(row);
      if (children && isOpen) add(children, row);
    });
  add(nodes);
  return rows;
}

const keysBelow = new WeakMap<OutlineNode, number[]>();

/** The keys of what a node holds, or its own if it is no folder. */
export function keysWithin(node: OutlineNode): number[] {
  if (!node.children) return [node.id as number];
  let keys = keysBelow.get(node);
  if (!keys)
    keysBelow.set(
      node,
      (keys = node.children.flatMap((child) =>
        child.children && child.kind !== 'mission' ? keysWithin(child) : (child.id as number),
      )),
    );
  return keys;
}

/** What a click on a node selects. */
export function keysSelectedBy(node: OutlineNode): number[] {
  return node.kind === 'faction' || node.kind === 'mission' ? [node.id as number] : keysWithin(node);
}

/** Whether it stands for things on the table, which can be hidden and locked. */
export function isOnTable(node: OutlineNode): boolean {
  return node.children ? node.children.some(isOnTable) : !isLogicTag(node.kind);
}

/** The nodes from the top down to the first that is selected. */
export function pathTo(
  nodes: OutlineNode[],
  selection: ReadonlySet<number | string>,
): OutlineNode[] | undefined {
  for (const node of nodes) {
    const below = selection.has(node.id) ? [] : node.children && pathTo(node.children, selection);
    if (below) return [node, ...below];
  }
  return undefined;
}
