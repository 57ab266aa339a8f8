/** What becomes of a ship or a station that boarders have taken. */
import { exactIdOf, hullOfUnit, type Battle } from '../battle';
import { BY_COMMANDER, BY_PLAYER } from '../commander/columns';
import { isDelegated } from '../commander/delegation';
import { placePeople } from '../crew/boarding';
import { loseCrew } from '../crew/casualties';
import { ACTIVE } from '../state';
import { ceaseFire, leaveRanks } from './allegiance';
import { changeHands, PATCHED_UP } from './capture';
import { recomputeStats } from './recompute-stats';
import { followUpStatuses, setStatus } from './status';

/** The share of its full crew that a prize is given, if the boarders have that many left. */
const PRIZE_CREW = 0.5;

export function prizeCrewFor(battle: Battle, unit: number): number {
  return Math.ceil(hullOfUnit(battle, unit).type.hull.crew * PRIZE_CREW);
}

/** Brings every section and module up to a share of its health. Armor and magazines stay as they are. */
function patchUp(battle: Battle, unit: number): void {
  const { units, sections, modules } = battle;
  const hull = hullOfUnit(battle, unit);
  const patch = (column: Float64Array, first: number, parts: readonly { health: number }[]): void =>
    parts.forEach(({ health }, i) => (column[first + i] = Math.max(column[first + i], health * PATCHED_UP)));
  patch(sections.health, units.firstSection[unit], hull.sections);
  patch(modules.health, units.firstModule[unit], hull.modules);
}

function putAboard(battle: Battle, unit: number, people: number): void {
  const { deck } = hullOfUnit(battle, unit);
  if (!deck) battle.units.crew[unit] = people;
  else {
    placePeople(battle, unit, deck);
    loseCrew(battle, unit, deck.people - people);
  }
}

/** A prize goes back into action for its captor, and a ship follows the one that took it. */
export function takePrize(battle: Battle, unit: number, captor: number, prizeCrew: number): void {
  const { units, state } = battle;
  changeHands(battle, unit, captor);
  leaveRanks(battle, unit);
  units.delegation[unit] = units.delegation[captor];
  // A commander may find it other work.
  units.ordersFrom[unit] = isDelegated(battle, unit) ? BY_COMMANDER : BY_PLAYER;
  units.holding[unit] = units.retreating[unit] = units.cornered[unit] = units.returning[unit] = 0;
  units.prize[unit] = 1;
  patchUp(battle, unit);
  putAboard(battle, unit, prizeCrew);
  recomputeStats(battle, unit);
  setStatus(battle, unit, ACTIVE, captor);
  if (hullOfUnit(battle, unit).mobile)
    state.roster[unit].orders = [{ tag: 'guard', target: exactIdOf(battle, captor) }];
  followUpStatuses(battle);
  ceaseFire(battle, (one, other) => one === unit || other === unit);
}
