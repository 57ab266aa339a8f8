/** The player can claim a victory that is certain. The enemy then gives up at once, and the battle ends by its own rules. */
import { topSpeed } from '../ai/chasing';
import { assembleBattle, secondsOf, type Battle } from '../battle';
import { ticksIn } from '../clock';
import { doom, settleFates } from '../damage/status';
import { areHostile } from '../hostility';
import { isPursued } from '../logic/prognosis';
import { runLogic } from '../logic/triggers';
import { ESCAPED, forEachTable, SURRENDERED, type BattleState, type Tables } from '../state';
import { copyTable, keepRows } from '../table';
import { inventoryOf } from '../trade/holds';
import { cratesOf } from '../trade/sight';
import { resolveDetonations } from '../weapons/detonations';
import { checkEnding } from './ending';
import { oddsOf } from './odds';
import { announceRout, giveUp } from './rout';

/** What a claim would forgo. */
export interface Claim {
  /** The numbers of the objectives that the player can still meet, and would not. */
  objectives: number[];
  /** How many crates lie in space, or would be left by the enemies that carry cargo. */
  crates: number;
}

/** A side that fights on must face this multiple of the odds that would rout it, and have this many seconds left to lose in. */
const BEYOND_DOUBT = 2;
const TIME_IN_HAND = 60;
/** How long the scenario's triggers may take over ending the battle. */
const LAST_WORDS = ticksIn(10);

function enemiesOfPlayer(battle: Battle): number[] {
  return battle.active.filter((unit) => areHostile(battle, battle.rules.player, battle.units.faction[unit]));
}

/** Whether every enemy of the player's has routed, or has no hope. */
function isEnemyBeaten(battle: Battle): boolean {
  const { units, rules, setup } = battle;
  const odds = rules.player < 0 ? undefined : oddsOf(battle);
  const enemies = odds ? enemiesOfPlayer(battle) : [];
  if (!odds || enemies.length === 0) return false;
  const standing = new Set(enemies.filter((unit) => units.routedAt[unit] === 0));
  if (standing.size === 0) return true;
  const { stakes } = odds;
  const sides = new Set([...standing].map((unit) => rules.sides[units.faction[unit]]));
  return (
    [...sides].every((side) => odds.isOverwhelmed(side, BEYOND_DOUBT)) &&
    !(sides.has(rules.sides[rules.hero]) && stakes.mayWinOutgunned()) &&
    !stakes.risky().some((unit) => standing.has(unit)) &&
    !stakes.mayBeUpset() &&
    secondsOf(battle) + TIME_IN_HAND <= setup.scenario.timeLimit
  );
}

/** Every enemy leaves or strikes its colours, and what it has in flight comes to nothing. */
function concede(battle: Battle): void {
  const { units, rules, shots, missiles } = battle;
  const enemies = enemiesOfPlayer(battle);
  announceRout(battle, enemies, 'conceded');
  for (const table of [shots, missiles])
    keepRows(table, (row) => !areHostile(battle, rules.player, units.faction[table.shooter[row]]));
  // The trees that find enemies are not saved, so between decisions they must be made anew.
  battle.enemies.startRound(battle.active, []);
  for (const unit of enemies)
    if (!giveUp(battle, unit)) doom(battle, unit, topSpeed(battle, unit) > 0 ? ESCAPED : SURRENDERED, -1);
  settleFates(battle);
}

/** A copy of the battle in which the enemy has conceded, and the scenario has had its say. */
function afterConceding(battle: Battle): Battle {
  const state = JSON.parse(JSON.stringify(battle.state)) as BattleState;
  const tables = forEachTable((name) => copyTable(battle[name])) as Tables;
  const trial = assembleBattle(battle, state, tables, battle.rules);
  concede(trial);
  for (let left = LAST_WORDS; left > 0 && !state.result; left--) {
    state.tick++;
    runLogic(trial, []);
    resolveDetonations(trial);
    if (enemiesOfPlayer(trial).length > 0 && left < LAST_WORDS) break;
    checkEnding(trial);
  }
  return trial;
}

/** Nothing unless the enemy is beaten, and its giving up would win the battle. It changes nothing. */
export function claimOf(battle: Battle): Claim | undefined {
  if (battle.state.result || !isEnemyBeaten(battle)) return undefined;
  const { result, logic } = afterConceding(battle).state;
  if (result?.outcome !== 'victory') return undefined;
  const { hero, player, plan } = battle.rules;
  const isForgone = (number: number): boolean =>
    hero === player &&
    isPursued(battle, number) &&
    !['complete', 'dropped'].includes(logic.objectives[number].state);
  const laden = enemiesOfPlayer(battle).filter((unit) => inventoryOf(battle, unit).length > 0);
  return {
    objectives: [...plan.objectives.keys()].filter(isForgone),
    crates: cratesOf(battle).length + laden.length,
  };
}

/** Settles a claim that was made since the last tick. One that is not certain comes to nothing. */
export function settleClaim(battle: Battle): void {
  const { player } = battle.state;
  if (!player.claims) return;
  delete player.claims;
  if (claimOf(battle)) concede(battle);
}
