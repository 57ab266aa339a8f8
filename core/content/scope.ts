import { advised, type Problem } from '../xml/diagnostic';
import { entriesIn, idOf, keyOf, modNamed, type Catalog, type Entry } from './catalog';
import { spaceName } from './definitions/kinds';
import { SHIP_CLASSES } from './definitions/ship-class';
import type { Space } from './fields/declare';
import { MOST_TO_LIST, adviseOnName, nearest } from './fields/nearest';
import { OWN_MOD } from './own-mod';

/** The mods that a file can refer to. */
export interface Scope {
  /** Nearest first: its own mod, then those that it requires, then theirs. */
  tiers: string[][];
  /** False when a required mod is missing, which is then the cause of any unknown name. */
  complete: boolean;
}

export function scopeOf(
  catalog: Pick<Catalog, 'mods'>,
  own: string | undefined,
  requires: string[] = [],
): Scope {
  // What the player's mod requires is loaded only if something else wants it, so no other file may count on that.
  const requiredBy = (id: string): string[] =>
    id === OWN_MOD && id !== own
      ? []
      : (modNamed(catalog, id)?.manifest.requires.map(({ mod }) => mod) ?? []);
  const tiers = own === undefined ? [] : [[own]];
  const seen = new Set(tiers.flat());
  let next = [...requires, ...tiers.flat().flatMap(requiredBy)];
  for (;;) {
    const tier = [...new Set(next)].filter((id) => !seen.has(id));
    if (tier.length === 0) break;
    tiers.push(tier);
    for (const id of tier) seen.add(id);
    next = tier.flatMap(requiredBy);
  }
  return { tiers, complete: [...seen].every((id) => modNamed(catalog, id)) };
}

/** Where a replacement looks for what it replaces. */
export function withoutOwnMod(scope: Scope): Scope {
  return { ...scope, tiers: scope.tiers.slice(1) };
}

/** The definitions that a name could mean. There is exactly one when the name is right. */
export function lookUp(catalog: Catalog, scope: Scope, space: Space, name: string): Entry[] {
  const entries = entriesIn(catalog, space);
  if (name.includes(':')) {
    const entry = entries.get(name);
    return entry && scope.tiers.some((tier) => tier.includes(entry.mod)) ? [entry] : [];
  }
  for (const tier of scope.tiers) {
    const found = tier.flatMap((mod) => entries.get(keyOf(mod, name)) ?? []);
    if (found.length > 0) return found;
  }
  return [];
}

/**
 * Which space a name means where it may be a ship's or a fit's. A fit comes first only in its own mod, so that a
 * required mod's new fit never takes the place of a ship. A name that means nothing is taken for what it is most like.
 */
export function shipOrFit(catalog: Catalog, scope: Scope, name: string): 'ship' | 'fit' {
  const [ships, fits] = [lookUp(catalog, scope, 'ship', name), lookUp(catalog, scope, 'fit', name)];
  const isOwn = ({ mod }: Entry): boolean => mod === scope.tiers.at(0)?.[0];
  if (ships.length > 0) return fits.some(isOwn) && !ships.some(isOwn) ? 'fit' : 'ship';
  if (fits.length > 0) return 'fit';
  const ids = (space: Space): string[] => [...entriesIn(catalog, space).values()].map(({ id }) => id);
  const ofFits = ids('fit');
  return ofFits.length > 0 && nearest(idOf(name), ofFits) && !nearest(idOf(name), ids('ship'))
    ? 'fit'
    : 'ship';
}

/** The shortest name that means this entry in a scope that holds its mod. */
export function nameIn(catalog: Catalog, scope: Scope, entry: Entry): string {
  const found = lookUp(catalog, scope, entry.space, entry.id);
  return found.length === 1 && found[0].key === entry.key ? entry.id : entry.key;
}

/** The same for a key. One that means nothing stands for itself. */
export function nameForKey(catalog: Catalog, scope: Scope, space: Space, key: string): string {
  const entry = entriesIn(catalog, space).get(key);
  return entry ? nameIn(catalog, scope, entry) : key;
}

/** Each search goes through the whole space, so a flood of unknown names gets plain advice. */
const MOST_SEARCHES = 300;
const PLAIN_ADVICE = 'define it, or add <requires mod="..."/> for the mod that has it';

type Advice = Pick<Problem, 'suggestion' | 'remedy' | 'toRequire'>;

const advice = new WeakMap<Scope, Map<string, Advice>>();

function adviseOn(catalog: Catalog, scope: Scope, space: Space, name: string): Advice {
  const entries = [...entriesIn(catalog, space).values()];
  const mods = new Set(scope.tiers.flat());
  const [elsewhere] = entries
    .filter((entry) => (entry.id === name || entry.key === name) && !mods.has(entry.mod))
    .map(({ mod }) => mod)
    .sort();
  if (elsewhere)
    return {
      suggestion: `the mod ${elsewhere} has it, so add <requires mod="${elsewhere}"/>`,
      toRequire: elsewhere,
      remedy: { kind: 'require-mod', mod: elsewhere },
    };
  const names = entries
    .filter((entry) => mods.has(entry.mod))
    .map(({ id, key }) => (name.includes(':') ? key : id));
  if (space === 'class' && !name.includes(':')) {
    const plain = `use one of ${SHIP_CLASSES.join(', ')}, or define it: <class id="${name}" like="cruiser"/>`;
    return advised(
      nearest(name, [...SHIP_CLASSES, ...names]) ? adviseOnName(name, [...SHIP_CLASSES, ...names]) : plain,
    );
  }
  return advised(
    adviseOnName(name, names.length > MOST_TO_LIST ? names : new Set(names.sort()), PLAIN_ADVICE),
  );
}

/** Why a name does not mean exactly one definition. Nothing when a missing mod already explains it. */
export function explainName(catalog: Catalog, scope: Scope, space: Space, name: string): Problem | undefined {
  const found = lookUp(catalog, scope, space, name);
  if (found.length > 1) {
    const message = `"${name}" is defined by ${found.map((entry) => entry.mod).join(' and ')}`;
    const suggestion = `write ${found.map((entry) => entry.key).join(' or ')}`;
    return { severity: 'error', code: 'ambiguous-reference', message, suggestion };
  }
  if (!scope.complete) return undefined;
  // Thousands of units may share one misspelt type, and each search goes through the whole space.
  const known = advice.get(scope) ?? new Map<string, Advice>();
  const given =
    known.get(space + name) ??
    (known.size < MOST_SEARCHES ? adviseOn(catalog, scope, space, name) : { suggestion: PLAIN_ADVICE });
  advice.set(scope, known.set(space + name, given));
  const where = name.includes(':') ? ` in reach in ${name.split(':')[0]}` : '';
  const message = `there is no ${spaceName(space)} "${idOf(name)}"${where}`;
  // A class is one of some choices, to which mods can add.
  const isChoice = space === 'class' && !given.toRequire && !name.includes(':');
  return { severity: 'error', code: isChoice ? 'invalid-value' : 'unknown-reference', message, ...given };
}
