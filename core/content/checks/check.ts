import { CODES, type Code } from '../../codes';
import { advised, type Advice, type Diagnostic, type Problem } from '../../xml/diagnostic';
import type { Entry } from '../catalog';
import type { Definition, DefinitionIn } from '../definitions/kinds';
import type { Space, Tagged } from '../fields/declare';
import type { Applied } from '../layers/applied';
import { diagnose, spotInText, spotOf, walk, type Merged, type Spot } from '../layers/merged';
import type { Stack } from '../layers/stacks';

/** One attribute of a definition, or of an element inside it. */
export interface PartAttribute {
  part: Tagged;
  key: string;
}

/** The definitions as one mod's author sees them: without the patches of mods that it does not require. */
export interface Viewpoint {
  sees: (mod: string) => boolean;
  /** Nothing for a definition that has errors, or from which such patches cannot be taken off. */
  get: Inspection['get'];
  /** Whether a ship extends another, however indirectly. */
  descends: (ship: string, ancestor: string) => boolean;
}

/** What a check on one definition may ask and say. */
export interface Inspection {
  root: Merged<Definition>;
  /** Another definition, unless it has errors. */
  get: <S extends Space>(space: S, key: string | undefined) => DefinitionIn[S] | undefined;
  viewpoint: (mod: string) => Viewpoint;
  /** False when an attribute, or with no key any attribute of the part, has an error of its own. */
  isSure: (part: Tagged, ...keys: string[]) => boolean;
  /** The finding is dropped if a value in `restsOn` is implausible, because that is then its cause. */
  report: (
    part: Tagged,
    /** An attribute, or the number of a character in the part's text. */
    at: string | number | undefined,
    code: Code,
    message: string,
    advice: Advice,
    restsOn?: PartAttribute[],
  ) => void;
}

/** Looks at one merged definition that is not a template. */
export type DefinitionCheck = (definition: Definition, inspection: Inspection) => void;

export interface Observation {
  spot: Spot;
  problem: Problem;
  restsOn: PartAttribute[];
}

/** A finished definition, with its history. */
export interface SettledDefinition {
  entry: Entry;
  stack: Stack;
  node: Merged<Definition>;
}

/** Only for a stack that has been settled. */
export function settledIn(stack: Stack): SettledDefinition {
  return { entry: stack.entry, stack, node: (stack.result as Applied).node };
}

/** The keys of the attributes that the last layer to touch a child of a definition has written on it. */
export function writtenOn(root: Merged, child: Tagged): string[] {
  return Object.keys(root.children.find(({ value }) => value === child)?.layer.values ?? {});
}

/** Whether the modder silenced a code where it shows, on a layer over that, or on the definition. */
export function isIgnored(code: Code, root: Merged, node: Merged, { layer }: Spot): boolean {
  for (let each: Merged | undefined = node; each; each = each.layer === layer ? undefined : each.under)
    if (each.layer.ignore?.includes(code)) return true;
  for (
    let each: Merged | undefined = root;
    each;
    each = each.author.parsedDefinition.isPatch ? each.under : undefined
  )
    if (each.layer.ignore?.includes(code)) return true;
  return false;
}

/** A warning at an element of a definition, or at one attribute. Empty when it is silenced. */
export function warnAt(
  root: Merged,
  node: Merged,
  key: string | undefined,
  code: Code,
  message: string,
  advice: Advice,
): Diagnostic[] {
  const spot = spotOf(node, key);
  return isIgnored(code, root, node, spot)
    ? []
    : [diagnose(spot, { severity: 'warning', code, message, ...advised(advice) })];
}

export function inspect(
  root: Merged<Definition>,
  checks: readonly DefinitionCheck[],
  get: Inspection['get'] = () => undefined,
  viewpoint: Inspection['viewpoint'] = () => ({ sees: () => true, get, descends: () => true }),
): Observation[] {
  const observations: Observation[] = [];
  if (root.unreadableFields?.includes('extends')) return observations;
  let nodes: Map<Tagged, Merged> | undefined;
  const nodeOf = (part: Tagged): Merged | undefined => {
    if (!nodes) walk(root, (node) => (nodes ??= new Map<Tagged, Merged>()).set(node.value, node));
    return nodes?.get(part);
  };
  let hasUnreadableFields = false;
  walk(root, (node) => (hasUnreadableFields ||= node.unreadableFields !== undefined));

  const inspection: Inspection = {
    root,
    get,
    viewpoint,
    isSure: (part, ...keys) =>
      !hasUnreadableFields ||
      !nodeOf(part)?.unreadableFields?.some((key) => keys.length === 0 || keys.includes(key)),
    report(part, at, code, message, advice, restsOn = []) {
      const node = nodeOf(part) ?? root;
      const spot = typeof at === 'number' ? spotInText(node, at) : spotOf(node, at);
      const { severity } = CODES[code];
      if (severity === 'warning' && isIgnored(code, root, node, spot)) return;
      observations.push({ spot, problem: { severity, code, message, ...advised(advice) }, restsOn });
    },
  };
  for (const check of checks) check(root.value, inspection);
  return observations;
}
