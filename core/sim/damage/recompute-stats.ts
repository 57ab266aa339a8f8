import type { Module } from '../../content/definitions/fittings';
import { hullOfUnit, type Battle } from '../battle';
import { type Handling, handlingOf } from '../crew/staffing';
import { setCloaked } from '../sensors/cloaks';
import { PRIZE_DRIVE } from './capture-terms';

/** The share of a unit's modules of one kind that are whole. 1 when it was built with none. */
export function shareWorking(battle: Battle, unit: number, kind: Module['kind']): number {
  let built = 0;
  let whole = 0;
  hullOfUnit(battle, unit).modules.forEach((module, i) => {
    if (module.kind !== kind) return;
    built++;
    if (battle.modules.health[battle.units.firstModule[unit] + i] > 0) whole++;
  });
  return built === 0 ? 1 : whole / built;
}

function recomputeGuns(
  battle: Battle,
  unit: number,
  powered: boolean,
  crewed: Handling['guns'] | undefined,
): void {
  const { units, mounts, sections, modules } = battle;
  const hull = hullOfUnit(battle, unit);
  const first = units.firstMount[unit];
  hull.guns.forEach(({ section }, i) => {
    mounts.unstaffed[first + i] = Number(crewed?.get(i)?.isManned === false);
    mounts.working[first + i] = Number(
      powered && (section < 0 || sections.health[units.firstSection[unit] + section] > 0),
    );
  });
  // A gun that several modules serve works while any of them does.
  const whole = hull.modules.filter((_, i) => modules.health[units.firstModule[unit] + i] > 0);
  if (whole.length < hull.modules.length) {
    const served = new Set(whole.flatMap(({ guns }) => guns));
    for (const { guns } of hull.modules)
      for (const gun of guns) if (!served.has(gun)) mounts.working[first + gun] = 0;
  }
  units.gunsLeft[unit] = hull.guns.filter(
    (_, i) =>
      mounts.working[first + i] &&
      mounts.ammo[first + i] !== 0 &&
      !mounts.drained[first + i] &&
      crewed?.get(i)?.isServed !== false,
  ).length;
}

/** Works out what a unit can still do, after a change to its sections, modules, perks or people. */
export function recomputeStats(battle: Battle, unit: number): void {
  const { units, state, setup, rules } = battle;
  const power = shareWorking(battle, unit, 'reactor');
  const { deck } = hullOfUnit(battle, unit);
  const handling = deck && handlingOf(battle, unit, deck);
  const { thrust = 1, hasCockpit = true } = handling ?? {};
  const held = state.roster[unit].perks;
  const perks = held.map(({ perk }) => setup.perks[perk]);
  const factor = (field: 'speed' | 'damageTaken' | 'damageDealt'): number =>
    perks.reduce((product, perk) => product * perk[field], 1);
  units.drive[unit] =
    shareWorking(battle, unit, 'drive') *
    power *
    factor('speed') *
    (hasCockpit ? thrust : 0) *
    (units.prize[unit] ? PRIZE_DRIVE : 1);
  units.shielding[unit] = shareWorking(battle, unit, 'shield') * power;
  units.launching[unit] = shareWorking(battle, unit, 'hangar') * power;
  units.commanded[unit] = Number(hasCockpit && shareWorking(battle, unit, 'bridge') > 0);
  units.mustering[unit] = Number(deck !== undefined);
  units.shield[unit] = Math.min(units.shield[unit], hullOfUnit(battle, unit).shield * units.shielding[unit]);
  units.stunned[unit] = Number(perks.some(({ stuns }) => stuns));
  setCloaked(
    battle,
    unit,
    perks.some(({ cloaks }) => cloaks),
  );
  units.damageTakenFactor[unit] = factor('damageTaken');
  units.damageDealtFactor[unit] = factor('damageDealt');
  units.perk[unit] = held.length > 0 ? rules.perks.indexOf(held[held.length - 1].perk) : -1;
  recomputeGuns(battle, unit, power > 0, handling?.guns);
}
