import { gapTo, isActive, type Battle } from '../../sim/battle';
import { ticksIn } from '../../sim/clock';
import { ACTIVE } from '../../sim/state';
import { statOf } from '../../sim/damage/stats';
import type { Chronicle, Round, Sample } from './chronicle';
import { absorbRound } from './report-events';
import { total } from '../tally';

export const TICKS_PER_ROUND = ticksIn(10);
export const MOST_ROUNDS = 60;
export const MOST_SAMPLES = 240;

export function sampleOf(battle: Battle): Sample {
  const { units, state, rules } = battle;
  const strength = rules.sides.map(() => 0);
  const active = rules.sides.map(() => 0);
  let gap = Infinity;
  for (const unit of battle.live) {
    if (units.status[unit] !== ACTIVE) continue;
    strength[units.faction[unit]] += statOf(battle, unit, 'hull') + statOf(battle, unit, 'armor');
    active[units.faction[unit]]++;
    if (isActive(battle, units.sought[unit])) gap = Math.min(gap, gapTo(battle, unit, units.sought[unit]));
  }
  return { tick: state.tick, strength, active, gap: gap === Infinity ? -1 : Math.max(0, gap) };
}

/** Joins the two neighbours that are shortest together, and of those the quietest. */
function mergeRounds(battle: Battle, rounds: Round[]): void {
  const pairs = rounds.slice(1).map((next, first) => ({
    first,
    ticks: (next.end?.tick ?? 0) - rounds[first].from,
    damage: total([...rounds[first].dealt, ...next.dealt], Number),
  }));
  const [{ first }] = pairs.sort((a, b) => a.ticks - b.ticks || a.damage - b.damage);
  absorbRound(battle, rounds[first], rounds.splice(first + 1, 1)[0]);
}

/** The round to which the tick that has just been played belongs. */
export function currentRound(battle: Battle, { rounds }: Chronicle): Round {
  const last = rounds.at(-1);
  if (last && !last.end) return last;
  if (rounds.length === MOST_ROUNDS) mergeRounds(battle, rounds);
  const round = { from: battle.state.tick - 1, dealt: battle.rules.sides.map(() => 0), passages: {} };
  rounds.push(round);
  return round;
}

/** Takes the samples that are due. When there are too many, every other one goes. */
export function takeSamples(battle: Battle, chronicle: Chronicle, round: Round): void {
  const { tick } = battle.state;
  if (tick % TICKS_PER_ROUND === 0) round.end = sampleOf(battle);
  if (tick % chronicle.ticksPerSample !== 0) return;
  if (chronicle.samples.push(round.end ?? sampleOf(battle)) <= MOST_SAMPLES) return;
  chronicle.samples = chronicle.samples.filter((_, i) => i % 2 === 0);
  chronicle.ticksPerSample *= 2;
}
