import type { Outcome } from '../../scenario/world';
import type { Battle } from '../battle';
import { areHostile } from '../hostility';
import type { Result } from '../state';

/** The factions of every side that still has an active unit. Neutrals count only once they have been drawn in. */
export function factionsLeft(battle: Battle): number[] {
  const { sides } = battle.rules;
  const { factions } = battle.setup.scenario;
  const numbers = [...sides.keys()];
  const takesPart = (faction: number): boolean =>
    !factions[faction].neutral || numbers.some((other) => areHostile(battle, faction, other));
  const standing = new Set(
    numbers.filter((each) => battle.strength[each] > 0 && takesPart(each)).map((each) => sides[each]),
  );
  return numbers.filter((faction) => standing.has(sides[faction]));
}

function winnersOf(battle: Battle, outcome: Outcome): number[] {
  const { sides, hero: player } = battle.rules;
  if (outcome === 'draw') return [];
  if (player < 0) return factionsLeft(battle);
  if (outcome === 'defeat')
    return factionsLeft(battle).filter((faction) => areHostile(battle, faction, player));
  return [
    player,
    ...[...sides.keys()].filter((faction) => faction !== player && sides[faction] === sides[player]),
  ];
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
