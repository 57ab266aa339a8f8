import type { Outcome } from '../../scenario/contexts/world';
import type { Battle } from '../battle';
import { areHostile } from '../hostility';
import { ESCAPED, type Result } from '../state';

/** The sides that still have an active unit. Neutrals count only once they have been drawn in. */
export function sidesLeft(battle: Battle): number[] {
  const { sides } = battle.rules;
  const { factions } = battle.setup.scenario;
  const takesPart = (faction: number): boolean => !factions[faction].neutral || hasEnemy(battle, faction);
  return [...new Set(sides.filter((_, faction) => battle.strength[faction] > 0 && takesPart(faction)))];
}

function hasEnemy(battle: Battle, faction: number): boolean {
  return battle.rules.sides.some((other) => areHostile(battle, faction, other));
}

function enemiesLeft(battle: Battle): number[] {
  return sidesLeft(battle).filter((side) => areHostile(battle, side, battle.rules.hero));
}

/**
 * Whether a battle goes on without the side that its objectives are written for, because its enemies are still
 * fighting each other for the win. A player who has lost is not kept waiting for that.
 */
export function goesOnWithoutHero(battle: Battle): boolean {
  const { hero, player } = battle.rules;
  if (player === hero && battle.state.player.seat !== 'none') return false;
  const rivals = enemiesLeft(battle);
  return rivals.some((a) => rivals.some((b) => areHostile(battle, a, b)));
}

/** The factions of the one side that wins among several, the player's first. None when no side has the best claim. */
export function winnersAmong(battle: Battle, candidates: readonly number[]): number[] {
  const { sides, player } = battle.rules;
  const claims = [
    (side: number) => side === sides[player],
    (side: number) => hasEnemy(battle, side),
    (side: number) => !battle.setup.scenario.factions[side].neutral,
  ];
  const best = claims.reduce((left, claim) => (left.some(claim) ? left.filter(claim) : left), candidates);
  if (best.length !== 1) return [];
  return [...sides.keys()]
    .filter((faction) => sides[faction] === best[0])
    .sort((a, b) => Number(b === player) - Number(a === player));
}

/** The sides that a defeat is owed to: the enemies that are left, or else those that got a ship away. */
function victors(battle: Battle): number[] {
  const left = enemiesLeft(battle);
  if (left.length > 0) return left;
  const { units, rules } = battle;
  const away = units.faction.subarray(0, units.count).filter((_, unit) => units.status[unit] === ESCAPED);
  const sides = new Set(Array.from(away, (faction) => rules.sides[faction]));
  return [...sides].filter((side) => areHostile(battle, side, rules.hero));
}

function winnersOf(battle: Battle, outcome: Outcome): number[] {
  const { sides, hero } = battle.rules;
  if (outcome === 'draw') return [];
  if (hero < 0) return winnersAmong(battle, sidesLeft(battle));
  return winnersAmong(battle, outcome === 'defeat' ? victors(battle) : [sides[hero]]);
}

/** An outcome is told from the player's side. With no player, it is a victory whenever somebody wins. */
export function resultFor(
  battle: Battle,
  outcome: Outcome,
  reason: string,
  winners = winnersOf(battle, outcome),
): Result {
  const ids = winners.map((faction) => battle.setup.scenario.factions[faction].id);
  const { player, hero } = battle.rules;
  const isWon = player < 0 ? ids.length > 0 : winners.includes(player);
  const told = isWon ? 'victory' : player < 0 || outcome === 'draw' ? 'draw' : 'defeat';
  return { outcome: player >= 0 && player === hero ? outcome : told, winners: ids, reason };
}
