/** What a cloak does. `../ai/cloaking.ts` has what captains make of it. */
import { nextRandom } from '../../math/random';
import { cos, sin, TURN } from '../../math/trig';
import { hullOfUnit, idOfUnit, secondsOf, type Battle } from '../battle';
import { TICKS_PER_DECISION, ticksIn } from '../clock';
import { isCloakedFrom, sideSees } from './sight';

/** Enemies guess anew at a cloaked unit's place this often. They are wrong by up to WORST_GUESS metres at first. */
const GUESS_TICKS = ticksIn(4);
const WORST_GUESS = 700;
/** Their error is halved after this long, and goes on shrinking, so that a cloak without end is found in the end. */
const HALVING_TICKS = ticksIn(30);

/** Follows the unit's perks. Its enemies lose sight of it before they can fire again. */
export function setCloaked(battle: Battle, unit: number, cloaked: boolean): void {
  const { units, state } = battle;
  if (units.cloaked[unit] === Number(cloaked)) return;
  units.cloaked[unit] = Number(cloaked);
  state.needsScan = true;
  if (cloaked) {
    units.cloakedAt[unit] = state.tick;
    units.guessX[unit] = units.x[unit];
    units.guessY[unit] = units.y[unit];
  }
  battle.events?.push({ t: secondsOf(battle), type: 'cloak', unit: idOfUnit(battle, unit), cloaked });
}

export function updateGuess({ units, state }: Battle, unit: number): void {
  const age = state.tick - units.cloakedAt[unit];
  if (age < GUESS_TICKS || age % GUESS_TICKS >= TICKS_PER_DECISION) return;
  const error = (WORST_GUESS * Math.sqrt(nextRandom(state.random))) / (1 + age / HALVING_TICKS);
  const angle = nextRandom(state.random) * TURN;
  units.guessX[unit] = units.x[unit] + cos(angle) * error;
  units.guessY[unit] = units.y[unit] + sin(angle) * error;
}

/** The player's lock holds only on what their side sees. Captains, guns and guided weapons let go of what is cloaked. */
export function loseTrack(battle: Battle, isAnyCloaked: boolean): void {
  const { units, mounts, missiles } = battle;
  const { player } = battle.state;
  if (player.unit >= 0 && player.lock >= 0 && !sideSees(battle, units.faction[player.unit], player.lock))
    player.lock = -1;
  if (!isAnyCloaked) return;
  const letGo = (targets: Int32Array, row: number, unit: number): void => {
    if (targets[row] >= 0 && isCloakedFrom(battle, units.faction[unit], targets[row])) targets[row] = -1;
  };
  for (const unit of battle.active) {
    letGo(units.target, unit, unit);
    const first = units.firstMount[unit];
    for (let gun = hullOfUnit(battle, unit).guns.length - 1; gun >= 0; gun--) {
      letGo(mounts.target, first + gun, unit);
      // Its own guns chose their targets before it cloaked, and would give it away at once.
      if (units.cloaked[unit] && battle.state.tick - units.cloakedAt[unit] <= 1)
        mounts.target[first + gun] = mounts.quarry[first + gun] = -1;
    }
  }
  for (let row = 0; row < missiles.count; row++) letGo(missiles.target, row, missiles.shooter[row]);
}
