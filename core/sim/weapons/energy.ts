/**
 * Guns pay for their shots from their ship's energy. While there is plenty, each takes what it needs. When there is
 * not, the recharge is shared among those that have a target, so that all slow down alike and a quick, cheap gun
 * cannot keep a slow, dear one from ever firing.
 */
import { hullOfUnit, type Battle } from '../battle';
import { DECISION, ticksIn } from '../clock';
import { recomputeStats } from '../damage/recompute-stats';
import { drainOf, type Gun } from '../gun';

/** Sums of fractions must not leave a gun short by a rounding error. */
const ROUNDING = 1e-6;

/** What a gun wants in store before it starts a burst: all of it, or as many shots as its ship can hold. */
function burstPrice({ weapon: { burst, energy } }: Gun, capacity: number): number {
  return energy * Math.max(1, Math.min(burst, Math.floor((capacity + ROUNDING) / energy)));
}

function isEngaged({ mounts }: Battle, mount: number): boolean {
  return (mounts.target[mount] >= 0 || mounts.quarry[mount] >= 0) && mounts.ready[mount] !== 0;
}

/** What a gun leaves in store so that any one of its ship's abilities can be paid for when it is ready. */
function keptForAbilities(battle: Battle, unit: number, price: number): number {
  const { units, abilities, setup, state } = battle;
  const { energy, abilities: keys } = hullOfUnit(battle, unit).type;
  if (energy.recharge === 0) return 0;
  let kept = 0;
  for (let i = 0; i < keys.length; i++) {
    const cost = setup.abilities[keys[i]].energy;
    const ticksLeft = Math.max(0, abilities.readyAt[units.firstAbility[unit] + i] - state.tick);
    if (cost <= energy.capacity) kept = Math.max(kept, cost - (energy.recharge * ticksLeft) / ticksIn(1));
  }
  return Math.min(kept, Math.max(0, energy.capacity - price));
}

/** Whether a gun may take the energy for its next shot. The player's hand and a shot at a missile wait for nobody. */
export function canPay(battle: Battle, unit: number, gun: Gun, mount: number): boolean {
  const { units, mounts } = battle;
  const stored = units.energy[unit] + ROUNDING;
  if (stored < gun.weapon.energy) return false;
  if (mounts.burstLeft[mount] > 0 || mounts.manned[mount] === 1 || mounts.quarry[mount] >= 0) return true;
  const { guns, battery, type } = hullOfUnit(battle, unit);
  const price = burstPrice(gun, type.energy.capacity);
  const hasTurn = mounts.energyShare[mount] + ROUNDING >= price;
  let spare = stored - price - keptForAbilities(battle, unit, price);
  for (let i = 0; i < battery.powered.length && spare >= 0; i++) {
    const other = units.firstMount[unit] + battery.powered[i];
    if (other === mount) continue;
    const promised = mounts.burstLeft[other] * guns[battery.powered[i]].weapon.energy;
    spare -= Math.max(promised, !hasTurn && isEngaged(battle, other) ? mounts.energyShare[other] : 0);
  }
  // Without a recharge, the last shots go although they make no whole burst.
  return spare >= 0 || type.energy.recharge === 0;
}

export function pay({ units, mounts }: Battle, unit: number, { weapon }: Gun, mount: number): void {
  units.energy[unit] = Math.max(0, units.energy[unit] - weapon.energy);
  mounts.energyShare[mount] = Math.max(0, mounts.energyShare[mount] - weapon.energy);
}

/** A gun that can never be paid for again counts as one without ammunition. */
function noteDrained(battle: Battle, unit: number): void {
  const { units, mounts } = battle;
  const { guns, battery, type } = hullOfUnit(battle, unit);
  const most = type.energy.recharge > 0 ? type.energy.capacity : units.energy[unit];
  for (const number of battery.powered) {
    const mount = units.firstMount[unit] + number;
    const drained = Number(most + ROUNDING < guns[number].weapon.energy);
    if (mounts.drained[mount] === drained) continue;
    mounts.drained[mount] = drained;
    recomputeStats(battle, unit);
  }
}

/** Sets aside one decision's recharge for a ship's guns, each by what it would draw at its full rate. */
export function shareEnergy(battle: Battle, unit: number): void {
  const { energyShare, burstLeft } = battle.mounts;
  const { guns, battery, type } = hullOfUnit(battle, unit);
  const { capacity, recharge } = type.energy;
  const stored = battle.units.energy[unit] + ROUNDING;
  noteDrained(battle, unit);
  const claims = battery.powered
    .map((number) => ({
      mount: battle.units.firstMount[unit] + number,
      price: burstPrice(guns[number], capacity),
      drain: drainOf(guns[number]),
    }))
    .filter(({ mount }) => isEngaged(battle, mount));
  const progressOf = ({ mount, price }: (typeof claims)[number]): number =>
    (energyShare[mount] + ROUNDING) / price;
  // While a gun has its turn and the store is short of its price, the recharge is all for that one.
  const isOwed = (claim: (typeof claims)[number]): boolean =>
    progressOf(claim) >= 1 &&
    burstLeft[claim.mount] === 0 &&
    stored < claim.price + keptForAbilities(battle, unit, claim.price);
  if (claims.length === 0 || claims.some(isOwed)) return;
  const whole = claims.reduce((sum, { drain }) => sum + drain, 0);
  for (const { mount, price, drain } of claims) {
    const step = (recharge * DECISION * drain) / whole;
    energyShare[mount] = Math.min(price + step, energyShare[mount] + step);
  }
  if (stored < capacity) return;
  // A full store wastes its recharge, so the gun that is nearest to its turn has it at once.
  const next = claims.reduce((best, each) => (progressOf(each) > progressOf(best) ? each : best));
  energyShare[next.mount] = Math.max(energyShare[next.mount], next.price);
}
