/** What a faction can learn from a battle for its next fit. Each lesson is a fact, and is told only when it mattered. */
import { displayName } from '../../content/definitions/common';
import { factorAgainst, LAYERS } from '../../content/definitions/rate-of-fire';
import { percent, rounded } from '../../number-text';
import { hullOfUnit } from '../../sim/battle';
import type { Gun } from '../../sim/gun';
import { isAlly } from '../../sim/hostility';
import { Cast } from '../cast';
import type { Chronicler } from '../chronicle/chronicler';
import { isItemised } from '../chronicle/itemised';
import { listed, plain, say, several, type Line } from '../document';
import { ranked, total } from '../tally';
import { damagePerPoint, designRecordsOf, weaponRecordsOf, type DesignRecord } from '../weapon-records';
import { chainsOf } from './death-blasts';

type Lesson = (cast: Cast, faction: number, own: number[]) => Line | undefined;

const LAYER_NAMES = { shield: 'shields', armor: 'armor', hull: 'hulls' };
/** A weapon is weak against a layer up to this factor. */
const WEAK = 0.75;
/** The share of a faction's damage taken from which hits past its shields' arcs matter. */
const NOTABLE_SHARE = 0.1;
/** One ship must deal this many times another's damage for its cost to be called better. */
const CLEAR_LEAD = 1.5;

/** The plainest answer to a weapon, if it has one. */
function counterTo({ weapon, payload, laid, missileHealth }: Gun): string {
  const weakness = LAYERS.find((layer) => layer !== 'hull' && factorAgainst(payload.weapon, layer) <= WEAK);
  if (laid) return ' Point defense can sweep its mines.';
  if (missileHealth > 0) return ' Point defense can shoot it down.';
  if (weapon.minRange > 0) return ` It cannot fire within ${rounded(weapon.minRange)} m.`;
  if (weakness) return ` It is weak against ${LAYER_NAMES[weakness]}.`;
  return payload.weapon.blastRadius > 0 || weapon.pierce > 1
    ? ' Ships that keep apart suffer less from it.'
    : '';
}

const worstThreat: Lesson = (cast, faction) => {
  const { fronts } = cast.chronicle;
  const hurtUs = (other: number): boolean => fronts[other * cast.factions.length + faction].damage > 0;
  const theirs = weaponRecordsOf(cast).filter((record) => hurtUs(record.faction));
  const toShips = ({ shield, armor, hull }: (typeof theirs)[number]): number => shield + armor + hull;
  const worst = ranked(theirs, toShips).at(0);
  if (!worst || toShips(worst) === 0) return undefined;
  const share = percent(toShips(worst) / total(theirs, toShips));
  return say`The enemy’s strongest weapon was ${[{ text: worst.name, faction: worst.faction }]}, with ${share} of its weapons’ damage.${counterTo(worst.gun)}`;
};

/** The weapon that lost most damage to a layer that it is weak against, if that layer took most of its fire. */
const wastedFire: Lesson = (cast, faction) => {
  const wastes = weaponRecordsOf(cast)
    .filter((record) => record.faction === faction)
    .flatMap((record) => {
      const factors = LAYERS.map((layer) => factorAgainst(record.gun.payload.weapon, layer));
      const fire = LAYERS.map((layer, i) => (factors[i] > 0 ? record[layer] / factors[i] : 0));
      return LAYERS.map((layer, i) => ({
        name: record.name,
        layer,
        factor: factors[i],
        share: fire[i] / total(fire, Number),
        lost: fire[i] - record[layer],
      }));
    })
    .filter(({ factor, share }) => factor <= WEAK && share > 0.5);
  const worst = ranked(wastes, ({ lost }) => lost).at(0);
  return (
    worst &&
    say`${worst.name} spent ${percent(worst.share)} of its fire on ${LAYER_NAMES[worst.layer]}, where it deals only ${percent(worst.factor)} of its damage.`
  );
};

const idleWeapons: Lesson = (cast, faction, own) => {
  const records = weaponRecordsOf(cast);
  const fired = new Set(records.filter((record) => record.faction === faction).map(({ name }) => name));
  const hulls = new Set(own.map((unit) => hullOfUnit(cast.battle, unit)));
  const names = new Set([...hulls].flatMap(({ guns }) => guns.map(({ weapon }) => displayName(weapon))));
  const idle = [...names].filter((name) => !fired.has(name));
  return idle.length > 0 && records.length > 0 ? say`${listed(idle, 4)} never fired.` : undefined;
};

const outflanked: Lesson = ({ chronicle: { careers } }, _, own) => {
  const hits = total(own, (unit) => careers[unit].unshielded?.hits ?? 0);
  const share =
    total(own, (unit) => careers[unit].unshielded?.damage ?? 0) / total(own, (unit) => careers[unit].taken);
  return share >= NOTABLE_SHARE
    ? say`${several(hits, 'hit')} came from outside a shield’s arc, and did ${percent(share)} of the damage taken.`
    : undefined;
};

const ownBlasts: Lesson = (cast, faction) => {
  const { battle, chronicle } = cast;
  const lost = chainsOf(cast)
    .flatMap(({ killed }) => killed)
    .filter(
      (unit) =>
        battle.units.faction[unit] === faction &&
        isAlly(battle, unit, chronicle.careers[unit].blow?.wreck ?? unit),
    );
  return lost.length > 0
    ? say`${several(lost.length, 'unit')} died in the death blast of a friend.`
    : undefined;
};

const valueForCost: Lesson = (cast, faction) => {
  const isRated = (record: DesignRecord): boolean =>
    record.faction === faction && record.cost > 0 && cast.battle.rules.hulls[record.hull].armed;
  const designs = ranked(designRecordsOf(cast).filter(isRated), damagePerPoint);
  const [best, worst] = [designs.at(0), designs.at(-1)];
  if (!best || !worst || damagePerPoint(best) <= damagePerPoint(worst) * CLEAR_LEAD) return undefined;
  const worth = (record: DesignRecord): string => damagePerPoint(record).toFixed(1);
  return say`For its cost, ${cast.typeName(best.hull)} dealt most, ${worth(best)} damage a point, and ${cast.typeName(worst.hull)} least, ${worth(worst)}.`;
};

const LESSONS = [worstThreat, wastedFire, outflanked, ownBlasts, idleWeapons, valueForCost];

export function lessonsFor(cast: Cast, faction: number): Line[] {
  const own = cast.units.filter((unit) => cast.battle.units.firstFaction[unit] === faction);
  return LESSONS.map((lesson) => lesson(cast, faction, own)).filter((line) => line !== undefined);
}

/** The lessons that the debrief shows. A battle with no player has none. */
export function playersLessons({ battle, chronicle }: Chronicler): string[] {
  const { rules } = battle;
  return rules.player >= 0 && isItemised(rules)
    ? lessonsFor(new Cast(battle, chronicle), rules.player).map(plain)
    : [];
}
