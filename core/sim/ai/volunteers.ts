/** Crews board a hulk unasked when an objective of their side wants it captured. */
import { boardingOdds } from '../../content/definitions/boarders';
import { exactIdOf, gapTo, type Battle } from '../battle';
import { ticksIn } from '../clock';
import { BY_COMMANDER } from '../commander/columns';
import { yieldToAuthor } from '../commander/delegation';
import { boardersByHulk, hulkSoughtBy } from '../damage/boarding';
import { defendersOf, isBoardable, partyOf, partyOfAll } from '../damage/boarding-parties';
import { CAPTURED, GOOD_ODDS } from '../damage/capture-terms';
import { needOf } from '../damage/sparing';
import { isAlly } from '../hostility';
import { giveOrders, leaveWing } from '../navigation/formation';
import { isPiloted } from '../player/seats';

/** Nobody goes unasked if all who are free would have worse odds than these. */
const HOPELESS = 0.25;
/** Crews look for hulks to board once a second, so a new one has had its turn after this many ticks. */
const NOTICED_WITHIN = ticksIn(1.5);

function wantedHulks(battle: Battle): number[] {
  if (battle.present.length === battle.active.length) return [];
  return battle.present.filter((unit) => battle.units.need[unit] === CAPTURED && isBoardable(battle, unit));
}

function isFree(battle: Battle, ship: number): boolean {
  const { holding, retreating, drive, ordersFrom } = battle.units;
  return (
    (battle.state.roster[ship].orders.length === 0 ||
      (ordersFrom[ship] === BY_COMMANDER && hulkSoughtBy(battle, ship) < 0)) &&
    partyOf(battle, ship) > 0 &&
    drive[ship] > 0 &&
    !holding[ship] &&
    !retreating[ship] &&
    !isPiloted(battle, ship)
  );
}

/** The nearest ships that have no orders from the player or the author go, until the odds are good. */
export function sendVolunteers(battle: Battle): void {
  const hulks = wantedHulks(battle);
  if (hulks.length === 0) return;
  const sent = boardersByHulk(battle);
  let free = battle.active.filter((ship) => isFree(battle, ship));
  for (const hulk of hulks) {
    const willing = free
      .filter((ship) => !isAlly(battle, ship, hulk) && needOf(battle, ship, hulk) === CAPTURED)
      .sort((a, b) => gapTo(battle, a, hulk) - gapTo(battle, b, hulk));
    if (willing.length === 0) continue;
    const isFriend = (ship: number): boolean => isAlly(battle, ship, willing[0]);
    const defenders = defendersOf(battle, hulk);
    let party = partyOfAll(battle, sent.get(hulk)?.filter(isFriend) ?? []);
    const going = new Set<number>();
    for (const ship of willing.filter(isFriend)) {
      if (boardingOdds(party, defenders) >= GOOD_ODDS) break;
      party += partyOf(battle, ship);
      going.add(ship);
    }
    if (going.size === 0 || boardingOdds(party, defenders) < HOPELESS) continue;
    for (const ship of going) leaveWing(battle, ship);
    yieldToAuthor(battle, [...going]);
    giveOrders(battle, [...going], [{ tag: 'capture', target: exactIdOf(battle, hulk) }], false);
    free = free.filter((ship) => !going.has(ship));
  }
}

/** Whether a ship is boarding a hulk, is on its way to, or may be about to set out. A battle does not end meanwhile. */
export function isBoardingAhead(battle: Battle): boolean {
  const { state, units } = battle;
  return (
    battle.active.some(
      (ship) => units.drive[ship] > 0 && !units.holding[ship] && hulkSoughtBy(battle, ship) >= 0,
    ) || wantedHulks(battle).some((hulk) => state.tick - units.lostAt[hulk] < NOTICED_WITHIN)
  );
}
