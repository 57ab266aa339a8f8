import { definitionOf, entriesIn, type Catalog, type Entry } from '../content/catalog';
import { section } from '../content/definitions/fittings';
import { station, type UnitType } from '../content/definitions/ship';
import { defaultsOf } from '../content/fields/read';
import type { Armament } from '../content/fits/armament';
import { designName, entriesToPlace } from '../content/fits/designs';
import { geometryOf } from '../content/geometry';
import type { Summary, UnitSummary } from '../report/summary/summary';
import { FACTION_COLORS } from '../scenario/factions';
import { requirementsFor } from '../scenario/generators/writing';
import { resolveEntry } from '../scenario/resolve-unit';
import { viewScenario } from '../scenario/view';
import { activeMods, setUp, type BattleOrigin } from '../sim/setup';
import { newDocument, newElement, type Values } from '../xml/edit';
import type { XmlElement } from '../xml/tree';
import { gunsOn, longestRangeOf } from './fire';

/** A trial sets one ship or fit against a dummy, or against some opponents of one type. */
export interface TrialTerms {
  ship: Entry<'ship' | 'fit'>;
  opponent?: Entry<'ship' | 'fit'>;
  count: number;
  seed: number;
}

export const DUMMY_HEALTH = 1000;
const TRIAL_SECONDS = 300;
/** No id can hold a space, so no mod's definition has this key. */
const DUMMY_KEY = 'trial:the dummy';
const blank = defaultsOf(station);
const DUMMY: UnitType = {
  ...blank,
  id: 'dummy',
  name: 'Dummy',
  hull: { ...blank.hull, radius: 40 },
  sections: [{ ...defaultsOf(section), health: DUMMY_HEALTH }],
};
const UNARMED_GAP = 1000;
const RANGE_SHARE = 0.9;

/** The fight starts just inside the longer reach. Two that cannot move start where all their guns reach. */
function gapBetween(catalog: Catalog, types: UnitType[]): number {
  const guns = types.flatMap((type) => gunsOn(catalog, type));
  if (guns.length === 0) return UNARMED_GAP;
  const canClose = types.some(({ tag }) => tag === 'ship');
  return RANGE_SHARE * (canClose ? longestRangeOf(guns) : Math.min(...guns.map(({ range }) => range)));
}

/** Nothing while either type has an error. */
export function trialOf(
  catalog: Catalog,
  { ship, opponent, count, seed }: TrialTerms,
): BattleOrigin | undefined {
  const own = resolveEntry(catalog, ship);
  const other = opponent ? resolveEntry(catalog, opponent) : DUMMY;
  if (!own || !other) return undefined;
  const { radius } = geometryOf(other);
  const x = gapBetween(catalog, [own, other]) + geometryOf(own).radius + radius;
  const ours = entriesToPlace(catalog, ship);
  const theirs = opponent ? entriesToPlace(catalog, opponent) : { type: ours.type };
  const { requires, nameOf } = requirementsFor(catalog, [ours.type, ours.fit, theirs.type, theirs.fit]);
  const naming = ({ type, fit }: typeof ours): Values => ({ type: nameOf(type), fit: fit && nameOf(fit) });
  const side = (id: string, color: string): XmlElement =>
    newElement('faction', { id, color, 'accepts-surrender': false });
  const root = newElement('scenario', { seed, spectate: true, 'time-limit': TRIAL_SECONDS }, [
    ...requires,
    side('own', FACTION_COLORS[0].color),
    side('other', FACTION_COLORS[1].color),
    newElement('unit', { ...naming(ours), faction: 'own', x: 0, y: 0 }),
    ...Array.from({ length: count }, (_, i) =>
      newElement('unit', {
        ...naming(theirs),
        faction: 'other',
        x,
        y: (i - (count - 1) / 2) * radius * 4,
        heading: 180,
      }),
    ),
  ]);
  const view = viewScenario(newDocument('', root), { catalog });
  const setup = setUp(view);
  setup.scenario.units.forEach((unit, i) => {
    const type = i === 0 ? own : other;
    Object.assign(unit, { name: designName(type) }, type === DUMMY && { type: DUMMY_KEY });
  });
  if (!opponent) setup.ships[DUMMY_KEY] = DUMMY;
  return { setup, mods: activeMods(view) };
}

/** The ships and fits on which a turret, a weapon or an upgrade can be tried. */
export function shipsUsing(
  catalog: Catalog,
  space: 'turret' | 'weapon' | 'upgrade',
  key: string,
): Entry<'ship' | 'fit'>[] {
  const fits = [...entriesIn(catalog, 'fit').values()];
  if (space === 'upgrade')
    return fits.filter((fit) => fit.value?.upgrades.includes(key) && resolveEntry(catalog, fit));
  const holds = (mount: Armament): boolean =>
    mount[space] === key ||
    (space === 'weapon' && definitionOf(catalog, 'turret', mount.turret ?? '')?.weapon === key);
  return [...entriesIn(catalog, 'ship').values(), ...fits].filter(
    (entry) => entry.value?.mounts.some(holds) && resolveEntry(catalog, entry),
  );
}

export interface Verdict {
  /** `killed` when every opponent is out of the fight, and `lost` when the ship is. */
  outcome: 'killed' | 'lost' | 'undecided';
  /** When that was so. */
  seconds: number;
  /** The status in which the loser was left. */
  fate?: string;
  dealt: number;
  taken: number;
  shots: number;
  hits: number;
}

/** Craft that were launched count toward the damage, but the trial is about those that it started with. */
export function verdictOf({ units, factions: [own, other], seconds }: Summary, count: number): Verdict {
  const fallOf = (side: UnitSummary[]): { seconds: number; fate: string } | undefined => {
    if (side.some(({ status }) => status === 'active')) return undefined;
    const last = side.reduce((a, b) => ((b.lostAt ?? seconds) > (a.lostAt ?? seconds) ? b : a));
    return { seconds: last.lostAt ?? seconds, fate: last.status };
  };
  const [lost, killed] = [fallOf(units.slice(0, 1)), fallOf(units.slice(1, 1 + count))];
  const tally = { dealt: own.damage, taken: other.damage, shots: own.shots, hits: own.hits };
  if (killed && (!lost || killed.seconds < lost.seconds)) return { outcome: 'killed', ...killed, ...tally };
  return lost ? { outcome: 'lost', ...lost, ...tally } : { outcome: 'undecided', seconds, ...tally };
}
