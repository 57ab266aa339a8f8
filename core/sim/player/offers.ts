import { idOfFaction, idOfUnit, isActive, secondsOf, type Battle } from '../battle';
import { ticksIn } from '../clock';
import { objectiveBarredBy } from '../logic/prognosis';
import { SURRENDERED } from '../state';
import { doom } from '../damage/status';

/** How long an offer waits for the player, before the captains answer it. */
const PATIENCE = ticksIn(12);

/** What a faction's captains say to a unit that offers to surrender. They accept nothing that would cost an objective. */
export function crewsAccept(battle: Battle, unit: number, faction: number): boolean {
  return (
    battle.setup.scenario.factions[faction].acceptsSurrender && objectiveBarredBy(battle, unit, faction) < 0
  );
}

export function answerOffer(battle: Battle, unit: number, pursuer: number, accepted: boolean): void {
  const to = idOfFaction(battle, battle.units.faction[pursuer]);
  battle.events?.push({
    t: secondsOf(battle),
    type: 'surrender',
    unit: idOfUnit(battle, unit),
    to,
    accepted,
  });
  if (accepted) doom(battle, unit, SURRENDERED, pursuer);
}

/** Returns whether an offer to surrender is the player's to answer, or has been refused by them. */
export function referToPlayer(battle: Battle, unit: number, pursuer: number): boolean {
  const { state, units, rules } = battle;
  const { seat, offers, refused } = state.player;
  if (units.faction[pursuer] !== rules.player) return false;
  if (refused.includes(unit) || offers.some((offer) => offer.unit === unit)) return true;
  if (seat === 'none') return false;
  const barred = objectiveBarredBy(battle, unit, rules.player);
  offers.push({ unit, to: pursuer, until: state.tick + PATIENCE, ...(barred >= 0 && { fails: barred }) });
  return true;
}

export function settleOffers(battle: Battle): void {
  const { player, tick } = battle.state;
  if (player.offers.length === 0) return;
  player.offers = player.offers.filter(({ unit, to, until, accepted }) => {
    if (!isActive(battle, unit)) return false;
    if (accepted === undefined && tick < until && player.seat !== 'none') return true;
    const answer = accepted ?? crewsAccept(battle, unit, battle.rules.player);
    if (!answer) player.refused.push(unit);
    answerOffer(battle, unit, to, answer);
    return false;
  });
}

/** Captains hold their fire on a ship whose offer is waiting, or it would seldom live to hear the answer. */
export function isSpared({ state, units, rules }: Battle, shooter: number, target: number): boolean {
  return (
    rules.sides[units.faction[shooter]] === rules.sides[rules.player] &&
    state.player.offers.some((offer) => offer.unit === target && offer.accepted !== false)
  );
}
