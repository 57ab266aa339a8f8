import { answerOffer, crewsAccept, referToPlayer } from '../player/offers';
import { isPiloted } from '../player/seats';
import { announceManoeuvre, gapTo, hullOfUnit, type Battle } from '../battle';
import { DECISION } from '../clock';
import { areHostile } from '../hostility';
import { ANY_HULL, ARMED } from '../sorts';
import { ESCAPED } from '../state';
import { hasCraft } from '../weapons/hangars';
import { noteProgress, setOut } from '../navigation/helm';
import { isCloakedFrom } from '../sensors/sight';
import { catcherOf, keepsUpWith, topSpeed } from './chasing';
import { fleetOf } from './roles/support';
import { isUnderOrders, orderOf } from './orders';
import { healthShare } from '../damage/stats';
import { doom } from '../damage/status';

/** An unarmed ship takes flight when an armed enemy is this near to having it in range. */
const ALARM = 1500;
/** A retreating ship has escaped once every enemy is this far beyond weapon range. */
const CLEAN_AWAY = 5000;
/** A ship offers to surrender after a chase of 30 s. Time in a pursuer's range counts tenfold. */
const CORNERED_DECISIONS = Math.round(30 / DECISION);
const IN_RANGE_WEIGHT = 10;

function offerSurrender(battle: Battle, unit: number, threat: number): void {
  const { units } = battle;
  const { cornered } = units;
  const catcher = catcherOf(battle, unit);
  const isChased = units.sought[threat] === unit && keepsUpWith(battle, threat, unit);
  const pursuer = catcher < 0 && isChased ? threat : catcher;
  const hasAsked = cornered[unit] >= CORNERED_DECISIONS;
  if (!hasAsked) cornered[unit] = pursuer < 0 ? 0 : cornered[unit] + (catcher < 0 ? 1 : IN_RANGE_WEIGHT);
  if (pursuer < 0 || cornered[unit] < CORNERED_DECISIONS) return;
  if (referToPlayer(battle, unit, pursuer)) return;
  const accepted = crewsAccept(battle, unit, units.faction[pursuer]);
  // It asks again when another pursuer may accept, but a refusal is told only once.
  if (accepted || !hasAsked) answerOffer(battle, unit, pursuer, accepted);
}

function hasEscaped(battle: Battle, unit: number): boolean {
  const { enemies, rules } = battle;
  const isNear = (enemy: number): boolean =>
    gapTo(battle, enemy, unit) < hullOfUnit(battle, enemy).longestRange + CLEAN_AWAY;
  return (
    topSpeed(battle, unit) > 0 &&
    enemies.nearest(unit, rules.longestRange + rules.largest + CLEAN_AWAY, ANY_HULL, isNear) < 0
  );
}

export function canFight(battle: Battle, unit: number): boolean {
  return battle.units.gunsLeft[unit] > 0 || hasCraft(battle, unit);
}

/** For each faction, whether any enemy of it can still fight. It is empty until a decision needs it. */
const menaced: boolean[] = [];

function findMenaced(battle: Battle): void {
  const { faction } = battle.units;
  const fighting = battle.rules.sides.map(() => false);
  for (const unit of battle.active) fighting[faction[unit]] ||= canFight(battle, unit);
  for (let own = 0; own < fighting.length; own++)
    menaced.push(fighting.some((can, other) => can && areHostile(battle, own, other)));
}

/** The enemy that a unit should run from, or -1 when it should stand. */
function threatTo(battle: Battle, unit: number): number {
  const { units, enemies, rules } = battle;
  const { mobile, type } = hullOfUnit(battle, unit);
  const isBeaten = type.tactics.surrenderBelow > 0 && healthShare(battle, unit) < type.tactics.surrenderBelow;
  const isToothless = mobile && !canFight(battle, unit);
  if (
    !(isBeaten || isToothless) ||
    !type.tactics.retreats ||
    units.returning[unit] ||
    isUnderOrders(battle, unit) ||
    isPiloted(battle, unit)
  )
    return -1;
  if (!isBeaten && hullOfUnit(battle, unit).place === 'support' && fleetOf(battle, unit) >= 0) return -1;
  if (menaced.length === 0) findMenaced(battle);
  if (!menaced[units.faction[unit]]) return -1;
  if (isBeaten || units.retreating[unit]) return enemies.nearest(unit, Infinity, ARMED);
  return enemies.nearest(
    unit,
    rules.longestRange + rules.largest + ALARM,
    ARMED,
    (enemy) =>
      gapTo(battle, enemy, unit) <= hullOfUnit(battle, enemy).longestRange + ALARM &&
      !isCloakedFrom(battle, units.faction[unit], enemy),
  );
}

/** Unarmed and beaten ships retreat unless they have orders. They escape, or offer to surrender if they cannot. */
export function checkMorale(battle: Battle): void {
  const { units, enemies } = battle;
  menaced.length = 0;
  for (const unit of battle.active) {
    const flees =
      units.orderedAt[unit] >= 0 && !isPiloted(battle, unit) && orderOf(battle, unit)?.tag === 'flee';
    // An order and a rout are told where they begin, and leave a captain nothing to decide.
    const mustRun = flees || units.routedAt[unit] > 0;
    let threat = mustRun ? enemies.nearest(unit, Infinity, ARMED) : threatTo(battle, unit);
    if (mustRun && threat < 0) threat = enemies.nearest(unit, Infinity, ANY_HULL);
    const retreats = mustRun || threat >= 0;
    if (retreats !== (units.retreating[unit] === 1)) {
      units.retreating[unit] = Number(retreats);
      units.cornered[unit] = 0;
      setOut(battle, unit);
      if (!mustRun) announceManoeuvre(battle, unit, retreats ? 'retreat' : 'rally', threat);
    }
    if (!retreats) continue;
    units.threat[unit] = threat;
    if (threat >= 0) noteProgress(battle, unit, -gapTo(battle, unit, threat));
    if (hasEscaped(battle, unit)) doom(battle, unit, ESCAPED, -1);
    else if (!mustRun) offerSurrender(battle, unit, threat);
  }
}
