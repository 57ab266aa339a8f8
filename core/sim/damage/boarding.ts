/** Ships under a capture order lie alongside a hulk, and their crews fight its crew for it. */
import { boardingOdds, edgeOf } from '../../content/definitions/boarders';
import { nextRandom } from '../../math/random';
import { gapTo, hullOfUnit, idOfUnit, isPresent, secondsOf, unitNamed, type Battle } from '../battle';
import { DECISION } from '../clock';
import { loseCrew } from '../crew/casualties';
import type { BoardingState } from '../events';
import { isAlly } from '../hostility';
import { isPiloted } from '../player/seats';
import { changeRelation } from './allegiance';
import { defendersOf, isBoardable, partyOf, partyOfAll } from './boarding-parties';
import { BOARDING_GAP, CROSSING_DECISIONS, GOOD_ODDS } from './capture-terms';
import { prizeCrewFor, takePrize } from './prizes';

const DECISIONS_PER_ROUND = Math.round(1 / DECISION);
/** In each round, as many fall as this share of the smaller party, and at least one. */
const TOLL = 0.25;

/** The hulk that a ship's present order has it board, or -1. */
export function hulkSoughtBy(battle: Battle, ship: number): number {
  const order = battle.state.roster[ship].orders.at(0);
  const hulk = order?.tag === 'capture' ? unitNamed(battle, order.target) : -1;
  return isPresent(battle, hulk) &&
    isBoardable(battle, hulk) &&
    !isAlly(battle, ship, hulk) &&
    partyOf(battle, ship) > 0
    ? hulk
    : -1;
}

/** For each hulk, the ships that are to board it. */
export function boardersByHulk(battle: Battle): Map<number, number[]> {
  const found = new Map<number, number[]>();
  for (const ship of battle.active) {
    const hulk = hulkSoughtBy(battle, ship);
    if (hulk >= 0 && !found.get(hulk)?.push(ship)) found.set(hulk, [ship]);
  }
  return found;
}

function isAlongside(battle: Battle, ship: number, hulk: number): boolean {
  return gapTo(battle, ship, hulk) - hullOfUnit(battle, ship).radius <= BOARDING_GAP;
}

function announce(battle: Battle, hulk: number, state: BoardingState): void {
  const { boarder, boarders, boardersLost, defendersLost } = battle.units;
  battle.events?.push({
    t: secondsOf(battle),
    type: 'boarding',
    unit: idOfUnit(battle, hulk),
    by: idOfUnit(battle, boarder[hulk]),
    state,
    boarders: boarders[hulk],
    defenders: defendersOf(battle, hulk),
    boardersLost: boardersLost[hulk],
    defendersLost: defendersLost[hulk],
  });
}

function end(battle: Battle, hulk: number, state: BoardingState): void {
  const { units } = battle;
  announce(battle, hulk, state);
  units.boarder[hulk] = units.captor[hulk] = -1;
  units.captureTime[hulk] = units.boarders[hulk] = units.boardersLost[hulk] = units.defendersLost[hulk] = 0;
}

/** Takes people from some ships, from each by the size of its party. */
function drawFrom(battle: Battle, ships: readonly number[], people: number): void {
  let party = partyOfAll(battle, ships);
  for (const ship of ships) {
    const own = partyOf(battle, ship);
    const share = own > 0 ? Math.round((people * own) / party) : 0;
    loseCrew(battle, ship, share);
    party -= own;
    people -= share;
  }
}

function fightRound(battle: Battle, hulk: number, ships: readonly number[]): void {
  const { units, state } = battle;
  const [boarders, defenders] = [partyOfAll(battle, ships), defendersOf(battle, hulk)];
  let [fallen, slain] = [0, 0];
  for (let toll = Math.ceil(Math.min(boarders, defenders) * TOLL); toll > 0; toll--) {
    if (nextRandom(state.random) < edgeOf(boarders - fallen, defenders - slain)) slain++;
    else fallen++;
  }
  drawFrom(battle, ships, fallen);
  loseCrew(battle, hulk, slain);
  units.boarders[hulk] = boarders - fallen;
  units.boardersLost[hulk] += fallen;
  units.defendersLost[hulk] += slain;
}

/** Those that lie alongside wait for friends who are on their way, unless the odds are good already. */
function begin(battle: Battle, hulk: number, sent: readonly number[], ships: readonly number[]): void {
  const { units } = battle;
  const [lead] = ships;
  const [party, defenders] = [partyOfAll(battle, ships), defendersOf(battle, hulk)];
  const isComing = (ship: number): boolean =>
    isAlly(battle, ship, lead) &&
    !isAlongside(battle, ship, hulk) &&
    units.drive[ship] > 0 &&
    !units.holding[ship] &&
    !isPiloted(battle, ship);
  if (boardingOdds(party, defenders) < GOOD_ODDS && sent.some(isComing)) return;
  units.boarder[hulk] = lead;
  units.captor[hulk] = units.faction[lead];
  units.boarders[hulk] = party;
  units.captureTime[hulk] = 1;
  announce(battle, hulk, 'begun');
  if (defenders > 0) changeRelation(battle, units.faction[lead], units.faction[hulk], true);
}

function board(battle: Battle, hulk: number, sent: readonly number[]): void {
  const { units, state, rules } = battle;
  const near = sent.filter((ship) => hulkSoughtBy(battle, ship) === hulk && isAlongside(battle, ship, hulk));
  const isOn = units.boarder[hulk] >= 0;
  // One side boards at a time, and the one that has begun keeps its claim.
  const side = rules.sides[isOn ? units.captor[hulk] : units.faction[near[0]]];
  const ships = near.filter((ship) => rules.sides[units.faction[ship]] === side);
  for (const ship of ships) units.boarding[ship] = hulk;
  if (!isOn) return ships.length > 0 ? begin(battle, hulk, sent, ships) : undefined;
  if (ships.length === 0) return end(battle, hulk, 'broken-off');
  state.lastProgress = state.tick;
  if (!ships.includes(units.boarder[hulk])) units.boarder[hulk] = ships[0];
  units.boarders[hulk] = partyOfAll(battle, ships);
  const fought = units.captureTime[hulk]++ - CROSSING_DECISIONS;
  if (fought < 0 || fought % DECISIONS_PER_ROUND !== 0) return;
  fightRound(battle, hulk, ships);
  if (units.boarders[hulk] === 0) return end(battle, hulk, 'repelled');
  if (defendersOf(battle, hulk) > 0) return;
  const lead = units.boarder[hulk];
  const prizeCrew = Math.min(units.boarders[hulk], prizeCrewFor(battle, hulk));
  end(battle, hulk, 'won');
  drawFrom(battle, ships, prizeCrew);
  takePrize(battle, hulk, lead, prizeCrew);
}

export function boardHulks(battle: Battle): void {
  const { boarder, boarding, count } = battle.units;
  boarding.fill(-1, 0, count);
  const sent = battle.present.length > battle.active.length ? boardersByHulk(battle) : undefined;
  // A hulk that was destroyed or repaired under its boarders is among these too.
  for (let unit = 0; unit < count; unit++)
    if (boarder[unit] >= 0 && !sent?.has(unit)) end(battle, unit, 'broken-off');
  for (const [hulk, ships] of sent ?? []) board(battle, hulk, ships);
}
