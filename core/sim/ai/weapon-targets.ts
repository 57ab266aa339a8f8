/** The choice of a gun whose weapon is particular: by its factors against the layers, or by its own list. */
import { hullOfUnit, type Battle } from '../battle';
import type { Gun } from '../gun';
import type { Hull } from '../hull';
import { REASON } from '../player/reasons';
import { isWorthAShot, suits } from './effectiveness';
import { because, choice, targetAmong, type Wanted } from './role-targets';
import { isSaving, orderedTarget } from './saved-shots';

/** A gun would rather fire on what it hurts most, and spends nothing on what it cannot hurt. */
function effectiveTarget(
  battle: Battle,
  unit: number,
  hull: Hull,
  gun: Gun,
  role: number,
  wanted: Wanted,
): number {
  const usual = targetAmong(battle, unit, hull, gun, role, wanted);
  if (!gun.choosy || gun.laid || usual < 0 || suits(battle, unit, gun, usual)) return usual;
  const why = choice.reason;
  const among = (test: (enemy: number) => boolean): number =>
    targetAmong(battle, unit, hull, gun, role, (enemy) => (!wanted || wanted(enemy)) && test(enemy));
  // An order, a turret's priority and its ship's defence all matter more than a better factor.
  const isBound = why === REASON.attacker || why === REASON.priority || usual === orderedTarget(battle, unit);
  const suited = isBound ? -1 : among((enemy) => suits(battle, unit, gun, enemy));
  if (suited >= 0) return because(REASON.suited, suited);
  if (isWorthAShot(battle, unit, gun, usual)) return because(why, usual);
  const other = among((enemy) => isWorthAShot(battle, unit, gun, enemy));
  choice.reason = other < 0 ? REASON.harmless : REASON.suited;
  return other;
}

/** A weapon with a list of its own takes the first sort of which it can reach one. */
function listedTarget(
  battle: Battle,
  unit: number,
  hull: Hull,
  gun: Gun,
  role: number,
  wanted: Wanted,
): number {
  const ordered = orderedTarget(battle, unit);
  if (ordered >= 0 && targetAmong(battle, unit, hull, gun, role, (enemy) => enemy === ordered) >= 0)
    return because(REASON.ordered, ordered);
  for (const sort of gun.savesFor) {
    const target = effectiveTarget(
      battle,
      unit,
      hull,
      gun,
      role,
      (enemy) => sort.has(hullOfUnit(battle, enemy)) && (!wanted || wanted(enemy)),
    );
    if (target >= 0) return because(REASON.listed, target);
  }
  if (!isSaving(battle, unit, gun)) return effectiveTarget(battle, unit, hull, gun, role, wanted);
  choice.reason = REASON.saving;
  return -1;
}

/** What a gun chooses by its role and its weapon, among the enemies that pass a test. */
export function weaponTarget(
  battle: Battle,
  unit: number,
  hull: Hull,
  gun: Gun,
  role: number,
  wanted: Wanted,
): number {
  if (gun.savesFor.length > 0) return listedTarget(battle, unit, hull, gun, role, wanted);
  return (gun.choosy ? effectiveTarget : targetAmong)(battle, unit, hull, gun, role, wanted);
}
