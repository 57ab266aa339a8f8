import { objectiveText } from '../../scenario/elements/logic';
import { isEnemyYetToCome, unitsDue } from '../logic/upcoming';
import { completeKept } from '../logic/objectives';
import { hullOfUnit, idOfFaction, isActive, secondsOf, type Battle } from '../battle';
import { areHostile } from '../hostility';
import { isOwn } from '../player/seats';
import type { Result } from '../state';
import { dropErrands } from '../trade/errands';
import { eachUnitIn } from '../trade/state';
import { goesOnWithoutHero, resultFor, sidesLeft, winnersAmong } from './result';
import { meansToAttack, orderOf } from '../ai/orders';
import { isStalemate, STALEMATE_SECONDS } from './stalemate';
import { lostCommandShip } from '../damage/status';
import { isBoardingAhead } from '../ai/volunteers';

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

/** The ships that are handing goods over, and those of a player in control that are on their way to a deal. */
function dealers(battle: Battle): number[] {
  return eachUnitIn(battle.state.trade.errands).flatMap(([unit, { arrivedAt }]) => {
    const tag = isActive(battle, unit) && orderOf(battle, unit)?.tag;
    const isDealing =
      arrivedAt >= 0 ? tag === 'trade' || tag === 'collect' : tag === 'trade' && isCommanded(battle, unit);
    return isDealing ? unit : [];
  });
}

function isCommanded(battle: Battle, unit: number): boolean {
  return battle.state.player.seat !== 'none' && isOwn(battle, unit);
}

function lastSideStanding(battle: Battle): Result {
  const { hero, sides } = battle.rules;
  const left = sidesLeft(battle);
  if (left.length === 0) return resultFor(battle, 'draw', 'No side is left.');
  if (left.includes(sides[hero])) return resultFor(battle, 'victory', 'No enemy is left.');
  const winners = winnersAmong(battle, left);
  if (hero >= 0) return resultFor(battle, 'defeat', 'No enemy is left.', winners);
  return winners.length > 0
    ? resultFor(battle, 'victory', 'No enemy is left.', winners)
    : resultFor(battle, 'draw', 'The sides that are left are at peace.');
}

function whyFailed(battle: Battle): string | undefined {
  const { objectives, names } = battle.rules.plan;
  const states = battle.state.logic.objectives;
  const failed = states.findIndex(
    ({ state }, i) => state === 'failed' && objectives[i].value.kind === 'primary',
  );
  if (failed < 0) return undefined;
  const { reason } = states[failed];
  const text = objectiveText(objectives[failed].value, names).replace(/\.$/, '');
  return `A primary objective failed: ${text}.${reason ? ` ${reason}.` : ''}`;
}

/** Why the side that the objectives are written for is out of the fight. */
function whyOut(battle: Battle): string | undefined {
  const { hero, player } = battle.rules;
  const whose = hero === player ? "The player's" : "The enemy's";
  if (hero >= 0 && lostCommandShip(battle, hero) !== undefined) return `${whose} command ship is lost.`;
  return isPlayerBeaten(battle) ? `${whose} side has no active unit left.` : undefined;
}

/** Once the fighting is over, a win waits for the player's deals. With no objective to end it, it waits for anybody's. */
function findWin(battle: Battle, mayWait: boolean): Result | undefined {
  const { objectives } = battle.rules.plan;
  let primaries = 0;
  for (let number = 0; number < objectives.length; number++) {
    const { value, isKept } = objectives[number];
    const { state } = battle.state.logic.objectives[number];
    if (value.kind !== 'primary' || state === 'dropped' || isKept) continue;
    if (state === 'open') return undefined;
    primaries++;
  }
  const awaited = mayWait ? dealers(battle) : [];
  if (primaries > 0)
    return awaited.some((unit) => isCommanded(battle, unit)) && !isFightOn(battle)
      ? undefined
      : resultFor(battle, 'victory', 'All primary objectives are complete.');
  return isFightOn(battle) ||
    isBoardingAhead(battle) ||
    awaited.length > 0 ||
    unitsDue(battle).length > 0 ||
    isEnemyYetToCome(battle)
    ? undefined
    : lastSideStanding(battle);
}

function whyCalledOff(battle: Battle): string | undefined {
  if (secondsOf(battle) >= battle.setup.scenario.timeLimit) return 'The time limit was reached.';
  return isStalemate(battle) ? `Stalemate: nothing happened for ${STALEMATE_SECONDS} s.` : undefined;
}

/** The first ending that holds, after an `<end>` action. */
function findResult(battle: Battle): Result | undefined {
  const out = whyOut(battle);
  const lost = whyFailed(battle) ?? out;
  const calledOff = whyCalledOff(battle);
  if (lost !== undefined)
    return out && !calledOff && goesOnWithoutHero(battle) ? undefined : resultFor(battle, 'defeat', lost);
  if (calledOff === undefined) return findWin(battle, true);
  return findWin(battle, false) ?? resultFor(battle, 'draw', calledOff);
}

export function checkEnding(battle: Battle): void {
  const result = (battle.state.result ??= findResult(battle));
  if (!result) return;
  dropErrands(battle);
  const { outcome, winners, reason } = result;
  const { hero } = battle.rules;
  if (hero < 0 ? outcome === 'victory' : winners.includes(idOfFaction(battle, hero))) completeKept(battle);
  battle.events?.push({ t: secondsOf(battle), type: 'end', outcome, winner: winners.at(0) ?? null, reason });
}
