import type { Weapon } from '../../content/definitions/weapon';
import { nextRandom } from '../../math/random';
import type { Point } from '../../math/vector';
import { hullOfUnit, idOfUnit, idOrNull, secondsOf, type Battle } from '../battle';
import { killInSection } from '../crew/casualties';
import type { BattleEvent, Toll } from '../events';
import type { Hull } from '../hull';
import { DERELICT, DESTROYED, DISABLED } from '../state';
import { strengthOf, type Hit } from '../weapons/detonation';
import { recomputeStats, shareWorking } from './recompute-stats';
import { meetShield } from './shield-arc';
import { firesToDisable, HOLDS_OUT, isBeatenDown, mostKilled, mostTaken } from './sparing';
import { healthShare } from './stats';
import { doom } from './status';

const CHANCE_OF_STRUCK_SECTION = 2 / 3;

/** The section that takes a hit at some x on the hull, or anywhere. One that is already lost passes it toward the tail. */
function sectionHit(battle: Battle, hull: Hull, first: number, along: number | undefined): number {
  const { random } = battle.state;
  const count = hull.sections.length;
  let section = 0;
  if (count === 1) return section;
  if (along === undefined || nextRandom(random) >= CHANCE_OF_STRUCK_SECTION)
    section = Math.floor(nextRandom(random) * count);
  else while (section < count - 1 && along < hull.sectionEnds[section]) section++;
  while (battle.sections.health[first + section] <= 0) section = (section + 1) % count;
  return section;
}

/** Lost modules disable a unit when they leave it unable both to move and to fire. */
function isCrippled(battle: Battle, unit: number): boolean {
  const { units, mounts } = battle;
  const { mobile, guns, type, armed, launches } = hullOfUnit(battle, unit);
  const powered = shareWorking(battle, unit, 'reactor') > 0;
  const moves = mobile && powered && shareWorking(battle, unit, 'drive') > 0;
  const fires =
    guns.some((_, i) => mounts.working[units.firstMount[unit] + i]) ||
    (type.hangars.length > 0 && units.launching[unit] > 0) ||
    (launches && powered && units.commanded[unit] === 1);
  // An unarmed station never did either, so only the loss of its power disables it.
  return !moves && !fires && (mobile || !powered || armed);
}

function loseModule(battle: Battle, unit: number, number: number, by: number): void {
  const { units, modules } = battle;
  const hull = hullOfUnit(battle, unit);
  const { id, kind, section, crew } = hull.modules[number];
  const killed = hull.deck ? 0 : Math.min(crew, mostKilled(battle, by, unit));
  modules.health[units.firstModule[unit] + number] = 0;
  units.crew[unit] -= killed;
  battle.events?.push({
    t: secondsOf(battle),
    type: 'module',
    unit: idOfUnit(battle, unit),
    section: hull.sections[section].id,
    module: id,
    kind,
    killed,
  });
  if (crew > 0) killInSection(battle, unit, section, by, 1, crew);
  recomputeStats(battle, unit);
  if (killed > 0 && units.crew[unit] === 0) doom(battle, unit, DERELICT, by);
  else if (isCrippled(battle, unit)) doom(battle, unit, DISABLED, by);
}

/** Draws what follows from the health that a section has left. */
export function loseSection(battle: Battle, unit: number, section: number, by: number): void {
  const { units, sections, modules } = battle;
  const hull = hullOfUnit(battle, unit);
  const first = units.firstSection[unit];
  if (hull.type.tag === 'base' && healthShare(battle, unit) < HOLDS_OUT) doom(battle, unit, DISABLED, by);
  if (sections.health[first + section] > 0) return;
  if (hull.sections[section].vital || hull.sections.every((_, each) => sections.health[first + each] <= 0)) {
    doom(battle, unit, DESTROYED, by);
    return;
  }
  killInSection(battle, unit, section, by, 1);
  hull.modules.forEach((module, number) => {
    if (module.section === section && modules.health[units.firstModule[unit] + number] > 0)
      loseModule(battle, unit, number, by);
  });
  recomputeStats(battle, unit);
  const hasLostModule = hull.modules.some(
    (_, number) => modules.health[units.firstModule[unit] + number] <= 0,
  );
  if (hasLostModule && isCrippled(battle, unit)) doom(battle, unit, DISABLED, by);
}

/** One of a section's whole modules, drawn at random, or -1. */
function moduleHit({ units, modules, state }: Battle, hull: Hull, unit: number, section: number): number {
  let chosen = -1;
  for (let number = 0, seen = 0; number < hull.modules.length; number++) {
    if (hull.modules[number].section !== section || modules.health[units.firstModule[unit] + number] <= 0)
      continue;
    if (++seen === 1 || nextRandom(state.random) * seen < 1) chosen = number;
  }
  return chosen;
}

/** What some damage has taken from a unit, and where. */
interface Wound {
  /** The numbers on the hull, or -1. */
  section: number;
  module: number;
  shield: number;
  armor: number;
  health: number;
  /** Those three together. */
  damage: number;
  /** The part of the amount that was left when the section had no more to take. */
  excess: number;
  /** Whether it came from outside the arc of a shield that had some charge. */
  unshielded: boolean;
}

type Factors = Pick<Weapon, 'vsShield' | 'vsArmor' | 'vsHull'>;
const PLAIN: Factors = { vsShield: 1, vsArmor: 1, vsHull: 1 };

/** What is left of an amount once a layer has taken its part. A layer that the amount cannot harm stops all of it. */
function leftAfter(amount: number, pool: number, factor: number): number {
  if (pool <= 0) return amount;
  return amount * factor <= pool ? 0 : Math.max(0, amount - pool / factor);
}

/** Takes damage from the shield, then from one section's armor, then from that section and a module in it. */
function absorb(
  battle: Battle,
  unit: number,
  by: number,
  amount: number,
  factors: Factors,
  along: number | undefined,
  from: Point | undefined,
): Wound {
  const { units, sections, modules, state } = battle;
  const hull = hullOfUnit(battle, unit);
  const whole =
    amount *
    units.damageTakenFactor[unit] *
    (state.tick < units.defendUntil[unit] ? 1 - units.defendShare[unit] : 1);
  const cover = meetShield(battle, unit, from?.x, from?.y) ? units.shield[unit] : 0;
  const unshielded = cover < units.shield[unit];
  const shield = Math.min(cover, whole * factors.vsShield);
  const pastShield = leftAfter(whole, cover, factors.vsShield);
  units.shield[unit] -= shield;
  units.hurtAt[unit] = state.tick;
  if (shield > 0) state.lastProgress = state.tick;
  if (whole > 0 && pastShield === 0)
    return { section: -1, module: -1, shield, armor: 0, health: 0, damage: shield, excess: 0, unshielded };

  const section = sectionHit(battle, hull, units.firstSection[unit], along);
  const row = units.firstSection[unit] + section;
  const armor = Math.min(sections.armor[row], pastShield * factors.vsArmor);
  const pastArmor = leftAfter(pastShield, sections.armor[row], factors.vsArmor);
  const health = Math.min(mostTaken(battle, by, unit, section), pastArmor * factors.vsHull);
  const damage = shield + (armor + health);
  if (damage > 0) state.lastProgress = state.tick;
  sections.armor[row] -= armor;
  sections.health[row] -= health;
  const module = health > 0 && hull.modules.length > 0 ? moduleHit(battle, hull, unit, section) : -1;
  if (module >= 0) modules.health[units.firstModule[unit] + module] -= health;
  const excess = sections.health[row] > 0 || whole === 0 ? 0 : amount * (1 - damage / whole);
  return { section, module, shield, armor, health, damage, excess, unshielded };
}

/** A wound as events tell it. */
function tollOf({ sections, modules }: Hull, { section, module, damage, shield, armor }: Wound): Toll {
  return {
    section: section < 0 ? null : sections[section].id,
    module: module < 0 ? null : modules[module].id,
    damage,
    shield,
    armor,
  };
}

function noteAttack({ units, state, rules }: Battle, unit: number, by: number, damage: number): void {
  const earlier = units.attackedBy[unit];
  if (earlier >= 0 && earlier !== units.faction[by])
    (state.roster[unit].hitAt ??= rules.sides.map(() => -1))[earlier] = units.attackedAt[unit];
  units.attackedBy[unit] = units.faction[by];
  units.attackedAt[unit] = state.tick;
  units.damageDealt[by] += damage;
}

/** This comes after the event for the damage, so that the log has causes before effects. */
function suffer(battle: Battle, unit: number, by: number, wound: Wound): void {
  const { units, modules } = battle;
  if (by >= 0) noteAttack(battle, unit, by, wound.damage);
  if (wound.module >= 0 && modules.health[units.firstModule[unit] + wound.module] <= 0)
    loseModule(battle, unit, wound.module, by);
  if (wound.section < 0) return;
  const { deck, sections, type } = hullOfUnit(battle, unit);
  if (deck && wound.health > 0)
    killInSection(
      battle,
      unit,
      wound.section,
      by,
      (deck.declared.casualties * wound.health) / sections[wound.section].health,
    );
  loseSection(battle, unit, wound.section, by);
  if (firesToDisable(battle, by, unit) && isBeatenDown(battle, unit)) doom(battle, unit, DISABLED, by);
  if (units.fate[unit] === DESTROYED && type.hull.deathBlast > 0) battle.detonations.push({ wreck: unit });
}

/** Counts a hit for its shooter, unless its shot has counted already, and says so in its event, which is the last. */
export function countHit({ units, events }: Battle, { shooter, via, again }: Hit): void {
  if (!again) units.hits[shooter]++;
  const event = events?.at(-1);
  if (event?.type !== 'hit') return;
  if (via) event.via = via;
  if (again) event.again = true;
}

/** A hit's damage, before the factors against each layer. */
export function damageOf({ units }: Battle, hit: Hit): number {
  return hit.gun.weapon.damage * units.damageDealtFactor[hit.shooter] * strengthOf(hit);
}

/** Applies one projectile, beam or blast that meets a unit's outline. */
export function strike(battle: Battle, hit: Hit): void {
  const { units, state } = battle;
  const { shooter, gun, unit: target, x, y, dx, dy } = hit;
  if (units.fate[target] === DESTROYED) return;
  const along = (x - units.x[target]) * battle.cosines[target] + (y - units.y[target]) * battle.sines[target];
  // A blast comes from its centre, from which its direction runs to the unit's.
  const from = hit.via === 'blast' ? { x: units.x[target] - dx, y: units.y[target] - dy } : hit;
  const wound = absorb(battle, target, shooter, damageOf(battle, hit), gun.weapon, along, from);
  units.scoredAt[shooter] = state.tick;
  if (battle.events) {
    // Spelled out, since a spread is slow and there are hundreds of hits a tick.
    const toll = tollOf(hullOfUnit(battle, target), wound);
    const event: BattleEvent = {
      t: secondsOf(battle),
      type: 'hit',
      unit: idOfUnit(battle, shooter),
      mount: gun.id,
      weapon: gun.weapon.id,
      target: idOfUnit(battle, target),
      section: toll.section,
      module: toll.module,
      damage: toll.damage,
      shield: toll.shield,
      armor: toll.armor,
      x,
      y,
    };
    if (wound.unshielded) event.unshielded = true;
    battle.events.push(event);
  }
  countHit(battle, hit);
  suffer(battle, target, shooter, wound);
}

/** Applies damage that is not a weapon's. `by` is the unit to blame, or -1. Returns what the section could not take. */
export function harm(
  battle: Battle,
  target: number,
  amount: number,
  cause: string,
  by: number,
  from?: Point,
): number {
  if (battle.units.fate[target] === DESTROYED || amount <= 0) return 0;
  const wound = absorb(battle, target, by, amount, PLAIN, undefined, from);
  battle.events?.push({
    t: secondsOf(battle),
    type: 'damage',
    unit: idOrNull(battle, by),
    cause,
    target: idOfUnit(battle, target),
    ...tollOf(hullOfUnit(battle, target), wound),
  });
  suffer(battle, target, by, wound);
  return wound.excess;
}
