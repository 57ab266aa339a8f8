/** While the fleets close, bombers go out to one end of the line, and attack from there what the line has engaged. */
import { meanByThreat } from '../squads';
import type { Ship } from '../view';
import { approachOf, isComing, isInRange, orderToBeAt, placesInLine, strideOf } from './line';
import type { Tactic } from './tactic';

/** Bombers that have this share of a squad's fire are its line. */
const MAIN_BODY = 0.5;
/** Metres from the middle of the line to where they wait, to its side and behind it. */
const WIDE = 600;
const BEHIND = 100;

const isBomber = ({ hull }: Ship): boolean => hull.role === 'strike';

export const flank: Tactic = ({ squad }) => {
  const share = meanByThreat(squad.ships, (ship) => Number(isBomber(ship)));
  const approach = share > 0 && share < MAIN_BODY ? approachOf(squad) : undefined;
  if (!approach) return undefined;
  const { toward, enemy } = approach;
  const lead = isComing(approach) ? 0 : strideOf(squad);
  const placeOf = placesInLine(squad, approach, lead - BEHIND);
  // The squad's middle includes the bombers, so they are this much farther from the rest.
  const aside =
    meanByThreat(
      squad.ships.filter(isBomber),
      ({ x, y }) => (y - squad.y) * toward.x - (x - squad.x) * toward.y,
    ) /
    (1 - share);
  const out = aside < 0 ? -WIDE : WIDE;
  const place = {
    x: squad.x + toward.x * lead - toward.y * out,
    y: squad.y + toward.y * lead + toward.x * out,
  };
  return (ship) => {
    if (!isBomber(ship) || isInRange(ship, squad)) return undefined;
    const { x, y } = placeOf(ship);
    const order = orderToBeAt(ship, { x: x - toward.y * (out - aside), y: y + toward.x * (out - aside) });
    return { task: 'flank', reason: 'bombers', target: enemy.unit, place, order };
  };
};
