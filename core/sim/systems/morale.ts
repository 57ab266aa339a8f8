import {
  announceManoeuvre,
  gapTo,
  hullOfUnit,
  idOfFaction,
  idOfUnit,
  secondsOf,
  type Battle,
} from '../battle';
import { DECISION } from '../clock';
import { ANY, ARMED } from '../sorts';
import { ESCAPED, SURRENDERED } from '../state';
import { hasCraft } from './hangars';
import { noteProgress, setOut } from './helm';
import { isUnderOrders, orderOf } from './orders';
import { healthShare } from './stats';
import { doom } from './status';

/** An unarmed ship takes flight when an armed enemy is this near to having it in range. */
const ALARM = 1500;
/** A retreating ship has escaped once every enemy is this far beyond weapon range. */
const CLEAN_AWAY = 5000;
/** A ship offers to surrender after it has been unable to get away for this long. */
const CORNERED_DECISIONS = Math.round(3 / DECISION);

function topSpeed(battle: Battle, unit: number): number {
  return hullOfUnit(battle, unit).speed * battle.units.drive[unit];
}

/** The nearest enemy that has the unit in range and is no slower, or -1. */
function pursuerOf(battle: Battle, unit: number): number {
  const { enemies, rules, units } = battle;
  const speed = topSpeed(battle, unit);
  return enemies.nearest(
    unit,
    rules.longestRange + rules.largest,
    ARMED,
    (enemy) =>
      units.gunsLeft[enemy] > 0 &&
      !units.retreating[enemy] &&
      topSpeed(battle, enemy) >= speed &&
      gapTo(battle, enemy, unit) <= hullOfUnit(battle, enemy).longestRange,
  );
}

function offerSurrender(battle: Battle, unit: number): void {
  const { units, setup } = battle;
  const pursuer = pursuerOf(battle, unit);
  if (units.cornered[unit] < CORNERED_DECISIONS)
    units.cornered[unit] = pursuer < 0 ? 0 : units.cornered[unit] + 1;
  if (pursuer < 0 || units.cornered[unit] < CORNERED_DECISIONS) return;
  const faction = units.faction[pursuer];
  const accepted = setup.scenario.factions[faction].acceptsSurrender;
  // It asks again when another pursuer may accept, but a refusal is told only once.
  if (accepted || units.cornered[unit] === CORNERED_DECISIONS)
    battle.events?.push({
      t: secondsOf(battle),
      type: 'surrender',
      unit: idOfUnit(battle, unit),
      to: idOfFaction(battle, faction),
      accepted,
    });
  units.cornered[unit] = CORNERED_DECISIONS + 1;
  if (accepted) doom(battle, unit, SURRENDERED, pursuer);
}

function hasEscaped(battle: Battle, unit: number): boolean {
  const { enemies, rules } = battle;
  const isNear = (enemy: number): boolean =>
    gapTo(battle, enemy, unit) < hullOfUnit(battle, enemy).longestRange + CLEAN_AWAY;
  return (
    topSpeed(battle, unit) > 0 &&
    enemies.nearest(unit, rules.longestRange + rules.largest + CLEAN_AWAY, ANY, isNear) < 0
  );
}

/** The enemy that a unit should run from, or -1 when it should stand. */
function threatTo(battle: Battle, unit: number): number {
  const { units, enemies, rules } = battle;
  const { mobile, type } = hullOfUnit(battle, unit);
  const isBeaten = type.tactics.surrenderBelow > 0 && healthShare(battle, unit) < type.tactics.surrenderBelow;
  const isToothless = mobile && units.gunsLeft[unit] === 0 && !hasCraft(battle, unit);
  if (!(isBeaten || isToothless) || units.returning[unit] || isUnderOrders(battle, unit)) return -1;
  if (isBeaten || units.retreating[unit]) return enemies.nearest(unit, Infinity, ARMED);
  return enemies.nearest(
    unit,
    rules.longestRange + rules.largest + ALARM,
    ARMED,
    (enemy) => gapTo(battle, enemy, unit) <= hullOfUnit(battle, enemy).longestRange + ALARM,
  );
}

/** Unarmed and beaten ships retreat unless they have orders. They escape, or offer to surrender if they cannot. */
export function checkMorale(battle: Battle): void {
  const { units, enemies } = battle;
  for (const unit of battle.active) {
    const flees = units.orderedAt[unit] >= 0 && orderOf(battle, unit)?.tag === 'flee';
    let threat = flees ? enemies.nearest(unit, Infinity, ARMED) : threatTo(battle, unit);
    if (flees && threat < 0) threat = enemies.nearest(unit, Infinity, ANY);
    const retreats = flees || threat >= 0;
    if (retreats !== (units.retreating[unit] === 1)) {
      units.retreating[unit] = Number(retreats);
      units.cornered[unit] = 0;
      setOut(battle, unit);
      if (!flees) announceManoeuvre(battle, unit, retreats ? 'retreat' : 'rally', threat);
    }
    if (!retreats) continue;
    units.threat[unit] = threat;
    if (threat >= 0) noteProgress(battle, unit, -gapTo(battle, unit, threat));
    if (hasEscaped(battle, unit)) doom(battle, unit, ESCAPED, -1);
    else if (!flees) offerSurrender(battle, unit);
  }
}
