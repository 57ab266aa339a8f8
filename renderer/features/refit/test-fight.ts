/** A battle between some ships of a fit, which need not be saved, and as many opponents as cost the same. */
import { definitionOf, keyOf, type Catalog, type Entry } from '../../../core/content/catalog';
import { fit as fitSchema, type Fit } from '../../../core/content/definitions/fit';
import { defaultsOf } from '../../../core/content/fields/read';
import { designName } from '../../../core/content/fits/designs';
import { FACTION_COLORS } from '../../../core/scenario/factions';
import { fleetReach } from '../../../core/scenario/generators/fleets';
import { rostersOf } from '../../../core/scenario/generators/rosters';
import { entriesOf, warshipByKey, type Warship } from '../../../core/scenario/generators/warships';
import { fleetElements, requirementsFor } from '../../../core/scenario/generators/writing';
import { viewScenario } from '../../../core/scenario/view';
import { originOf, type BattleOrigin } from '../../../core/sim/setup';
import { newDocument, newElement } from '../../../core/xml/edit';
import type { Draft } from './draft';

export const OWN_SIDE = 'own';
const FIGHT_SECONDS = 300;
/** Of the dearer kind, and of the cheaper. */
const MOST_DEAR_SHIPS = 6;
const MOST_SHIPS = 40;
/** Costs this near count as equal. */
const FAIR_SHARE = 0.05;
/** Metres between the fleets beyond the longest range, and the most between them. */
const RUN_UP = 500;
const WIDEST_GAP = 4000;

/** The fewest ships on each side whose costs are equal, or else as near as they come. */
export function fairCounts(ownCost: number, otherCost: number): [own: number, other: number] {
  const ratio = Math.max(1, ownCost) / Math.max(1, otherCost);
  const [few, many] = ratio >= 1 ? [0, 1] : [1, 0];
  const perDear = Math.max(ratio, 1 / ratio);
  let best = { counts: [1, 1], error: Infinity };
  for (let dear = 1; dear <= MOST_DEAR_SHIPS && best.error > FAIR_SHARE; dear++) {
    const cheap = Math.min(MOST_SHIPS, Math.round(dear * perDear));
    const error = Math.abs(cheap / (dear * perDear) - 1);
    if (error < best.error - 1e-9) best = { counts: [dear, cheap], error };
  }
  return [best.counts[few], best.counts[many]];
}

/** The stock warship of another navy that is nearest in cost. It goes by the hull, so that its fits can be compared. */
export function fairOpponent(catalog: Catalog, ship: string): string {
  const navies = rostersOf(catalog).map(({ ships }) => ships.map(({ entry }) => entry.key));
  const kin = new Set(navies.filter((keys) => keys.includes(ship)).flat());
  const strangers = navies.flat().filter((key) => !kin.has(key));
  const others = strangers.length > 0 ? strangers : navies.flat().filter((key) => key !== ship);
  const costOf = (key: string): number => Math.max(1, definitionOf(catalog, 'ship', key)?.cost ?? 1);
  const gapTo = (key: string): number => Math.abs(Math.log(costOf(key) / costOf(ship)));
  return others.reduce((best, key) => (gapTo(key) < gapTo(best) ? key : best), others.at(0) ?? ship);
}

export interface FightTerms {
  ship: string;
  draft: Draft;
  /** The key of the hull or the fit that the draft is, unless it is unsaved. */
  saved?: string;
  name: string;
  color: string;
  /** The key of a hull or of a fit. */
  opponent: string;
  seed: number;
}

/** The catalog with the draft in it, as a fit of the hull's own mod, and that fit's key. */
function withDraft(catalog: Catalog, { ship, draft, name }: FightTerms): [Catalog, string] {
  const [mod] = ship.split(':');
  let id = 'unsaved-fit';
  while (catalog.entries.some((entry) => entry.id === id)) id += '-2';
  const blank = defaultsOf(fitSchema);
  const value: Fit = {
    ...blank,
    id,
    name,
    ship,
    cost: draft.cost,
    upgrades: [...draft.upgrades],
    mounts: draft.mounts.map((swap) => ({ ...swap, tag: 'mount' })),
    tactics: { ...blank.tactics, ...draft.tactics },
  };
  const entry: Entry = { space: 'fit', key: keyOf(mod, id), mod, id, file: '', value };
  return [{ ...catalog, entries: [...catalog.entries, entry] }, entry.key];
}

export function testFight(loaded: Catalog, terms: FightTerms): BattleOrigin {
  const { saved, name, color, opponent, seed } = terms;
  const [catalog, key] = saved ? [loaded, saved] : withDraft(loaded, terms);
  const [own, other] = [warshipByKey(catalog, key), warshipByKey(catalog, opponent)];
  if (!own || !other) throw new Error('One of the ships is not in the loaded mods.');
  const requirements = requirementsFor(catalog, [own, other].flatMap(entriesOf));
  const [ours, theirs] = fairCounts(own.cost, other.cost).map((count, side) =>
    Array<Warship>(count).fill(side === 0 ? own : other),
  );
  const range = Math.max(own.range, other.range);
  // Two that cannot move must start in range.
  const gap = own.speed + other.speed > 0 ? Math.min(range + RUN_UP, WIDEST_GAP) : range / 2;
  const x = (gap + fleetReach(ours) + fleetReach(theirs)) / 2;
  const root = newElement('scenario', { name: 'Test fight', seed, 'time-limit': FIGHT_SECONDS }, [
    ...requirements.requires,
    newElement('faction', { id: OWN_SIDE, name, color, player: true }),
    newElement('faction', { id: 'other', name: designName(other.type), color: enemyColor(color) }),
    ...fleetElements(ours, { x: -x, y: 0, heading: 0 }, requirements, () => ({}), { faction: OWN_SIDE }),
    ...fleetElements(theirs, { x, y: 0, heading: 180 }, requirements, () => ({}), { faction: 'other' }),
  ]);
  const view = viewScenario(newDocument('', root), { catalog });
  // A scenario that names an unsaved fit could not be opened in the editor.
  return { ...originOf(view), ...(!saved && { xml: undefined }) };
}

/** Orange, or blue against a colour that is nearer to that. */
export function enemyColor(own: string): string {
  const [red, , blue] = [1, 3, 5].map((at) => parseInt(own.slice(at, at + 2), 16));
  return FACTION_COLORS[red > blue ? 0 : 1].color;
}
