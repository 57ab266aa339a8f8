import { allHold, clockTimes } from '../../scenario/conditions';
import type { Unit } from '../../scenario/objects';
import { hullOfUnit, isActive, secondsOf, type Battle } from '../battle';
import { areHostile } from '../hostility';
import { TICKS_PER_SECOND } from '../clock';
import type { Result } from '../state';
import { factionsLeft, resultFor } from './result';
import { meansToAttack } from './orders';
import { lostCommandShip } from './status';
import { liveTriggers, unitsBroughtBy } from './triggers';
import { worldOf } from './world';

const STALEMATE_SECONDS = 60;

/** The units that will be spawned before the time limit if nothing else changes. */
function unitsDue(battle: Battle): Unit[] {
  const now = secondsOf(battle);
  const { timeLimit } = battle.setup.scenario;
  return liveTriggers(battle).flatMap((trigger) => {
    const { conditions } = trigger.when;
    const ahead = clockTimes(conditions).filter((seconds) => seconds > now && seconds <= timeLimit);
    const world = [now, ...ahead]
      .map((seconds) => worldOf(battle, seconds))
      .find((then) => allHold(conditions, then));
    return world ? unitsBroughtBy(trigger, world) : [];
  });
}

function isPlayerBeaten(battle: Battle): boolean {
  const { sides, player, factionNumbers } = battle.rules;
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
  const { player } = battle.rules;
  const left = factionsLeft(battle);
  if (left.length === 0) return resultFor(battle, 'draw', 'No side is left.');
  const outcome = player < 0 || left.includes(player) ? 'victory' : 'defeat';
  const playerFirst = left.toSorted((a, b) => Number(b === player) - Number(a === player));
  return resultFor(battle, outcome, 'No enemy is left.', playerFirst);
}

function isStalemate(battle: Battle): boolean {
  const { ledger, setup } = battle;
  if (ledger.tick - ledger.lastProgress < STALEMATE_SECONDS * TICKS_PER_SECOND) return false;
  const open = setup.scenario.objectives.filter((_, number) => ledger.objectives[number] === 'open');
  const waits = [...liveTriggers(battle).map((trigger) => trigger.when), ...open];
  return waits.every(({ conditions }) =>
    clockTimes(conditions).every((seconds) => seconds <= secondsOf(battle)),
  );
}

/** The first ending that holds, after an `<end>` action. */
function findResult(battle: Battle): Result | undefined {
  const { objectives, timeLimit } = battle.setup.scenario;
  const primary = battle.ledger.objectives.filter((_, number) => objectives[number].kind === 'primary');
  const { player } = battle.rules;
  if (player >= 0 && lostCommandShip(battle, player) !== undefined)
    return resultFor(battle, 'defeat', "The player's command ship is lost.");
  if (isPlayerBeaten(battle))
    return resultFor(battle, 'defeat', "The player's side has no active unit left.");
  if (primary.length > 0 && primary.every((state) => state === 'complete')) {
    return resultFor(battle, 'victory', 'All primary objectives are complete.');
  }
  if (primary.length === 0 && !isFightOn(battle) && unitsDue(battle).length === 0)
    return lastSideStanding(battle);
  if (secondsOf(battle) >= timeLimit) return resultFor(battle, 'draw', 'The time limit was reached.');
  if (isStalemate(battle))
    return resultFor(battle, 'draw', `Stalemate: nothing happened for ${STALEMATE_SECONDS} s.`);
  return undefined;
}

export function checkEnding(battle: Battle): void {
  const result = (battle.ledger.result ??= findResult(battle));
  if (!result) return;
  const { outcome, winners, reason } = result;
  battle.events?.push({ t: secondsOf(battle), type: 'end', outcome, winner: winners.at(0) ?? null, reason });
}
