import { objectiveText } from '../../scenario/logic';
import { namesOf } from '../../scenario/names';
import { isClockRunning, unitsDue } from '../logic/foresight';
import { completeKept } from '../logic/objectives';
import { hullOfUnit, idOfFaction, isActive, secondsOf, type Battle } from '../battle';
import { areHostile } from '../hostility';
import { TICKS_PER_SECOND } from '../clock';
import type { Result } from '../state';
import { dropErrands } from '../trade/errands';
import { factionsLeft, resultFor } from './result';
import { meansToAttack } from './orders';
import { lostCommandShip } from './status';

const STALEMATE_SECONDS = 60;

function isPlayerBeaten(battle: Battle): boolean {
  const { sides, hero: player, factionNumbers } = battle.rules;
  if (player < 0 || battle.strength.some((units, faction) => units > 0 && sides[faction] === sides[player]))
    return false;
  return !unitsDue(battle).some(({ faction }) => sides[factionNumbers.get(faction) ?? 0] === sides[player]);
}

/** Whether two hostile sides both have active units, or an order is about to make two sides hostile. */
function isFightOn(battle: Battle): boolean {
  const { strength, units, mounts } = battle;
  if (
    strength.some((own, a) => own > 0 && strength.some((theirs, b) => theirs > 0 && areHostile(battle, a, b)))
  )
    return true;
  return battle.active.some(
    (unit) =>
      meansToAttack(battle, unit) ||
      hullOfUnit(battle, unit).guns.some((_, gun) =>
        isActive(battle, mounts.target[units.firstMount[unit] + gun]),
      ),
  );
}

function lastSideStanding(battle: Battle): Result {
  const { hero: player } = battle.rules;
  const left = factionsLeft(battle);
  if (left.length === 0) return resultFor(battle, 'draw', 'No side is left.');
  const outcome = player < 0 || left.includes(player) ? 'victory' : 'defeat';
  const playerFirst = left.toSorted((a, b) => Number(b === player) - Number(a === player));
  return resultFor(battle, outcome, 'No enemy is left.', playerFirst);
}

function isStalemate(battle: Battle): boolean {
  const { tick, lastProgress, player } = battle.ledger;
  return (
    player.seat === 'none' &&
    tick - lastProgress >= STALEMATE_SECONDS * TICKS_PER_SECOND &&
    !isClockRunning(battle) &&
    unitsDue(battle).length === 0
  );
}

/** The first ending that holds, after an `<end>` action. */
function findResult(battle: Battle): Result | undefined {
  const { scenario } = battle.setup;
  const { hero: player, plan } = battle.rules;
  const whose = player === battle.rules.player ? "The player's" : "The enemy's";
  let primaries = 0;
  let open = 0;
  for (let number = 0; number < plan.objectives.length; number++) {
    const { value, isKept } = plan.objectives[number];
    const { state } = battle.ledger.logic.objectives[number];
    if (value.kind !== 'primary' || state === 'dropped') continue;
    if (state === 'failed')
      return resultFor(
        battle,
        'defeat',
        `A primary objective failed: ${objectiveText(value, namesOf(scenario)).replace(/\.$/, '')}.`,
      );
    if (isKept) continue;
    primaries++;
    if (state === 'open') open++;
  }
  if (player >= 0 && lostCommandShip(battle, player) !== undefined)
    return resultFor(battle, 'defeat', `${whose} command ship is lost.`);
  if (isPlayerBeaten(battle)) return resultFor(battle, 'defeat', `${whose} side has no active unit left.`);
  if (primaries > 0 && open === 0) {
    return resultFor(battle, 'victory', 'All primary objectives are complete.');
  }
  if (primaries === 0 && !isFightOn(battle) && unitsDue(battle).length === 0) return lastSideStanding(battle);
  if (secondsOf(battle) >= scenario.timeLimit)
    return resultFor(battle, 'draw', 'The time limit was reached.');
  if (isStalemate(battle))
    return resultFor(battle, 'draw', `Stalemate: nothing happened for ${STALEMATE_SECONDS} s.`);
  return undefined;
}

export function checkEnding(battle: Battle): void {
  const result = (battle.ledger.result ??= findResult(battle));
  if (!result) return;
  dropErrands(battle);
  const { outcome, winners, reason } = result;
  const { hero } = battle.rules;
  if (hero < 0 ? outcome === 'victory' : winners.includes(idOfFaction(battle, hero))) completeKept(battle);
  battle.events?.push({ t: secondsOf(battle), type: 'end', outcome, winner: winners.at(0) ?? null, reason });
}
