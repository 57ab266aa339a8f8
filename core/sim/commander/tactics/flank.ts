/** While the fleets close, bombers go round to one side, from where they reach the large ships and not the escorts. */
import { meanByThreat } from '../squads';
import type { Ship } from '../view';
import { approachOf, isInRange, orderToBeAt } from './line';
import type { Tactic } from './tactic';

/** Bombers that have this share of a squad's fire are its line. */
const MAIN_BODY = 0.5;
/** Metres from the middle of the line to where they wait. */
const WIDE = 600;

const isBomber = ({ hull }: Ship): boolean => hull.role === 'strike';

export const flank: Tactic = ({ squad }) => {
  const bombers = squad.ships.filter(isBomber);
  const line = squad.ships.filter((ship) => !isBomber(ship));
  const approach =
    bombers.length > 0 &&
    meanByThreat(squad.ships, (ship) => Number(isBomber(ship))) < MAIN_BODY &&
    approachOf(squad);
  if (!approach) return undefined;
  const { toward, enemy } = approach;
  const middle = { x: meanByThreat(line, ({ x }) => x), y: meanByThreat(line, ({ y }) => y) };
  const aside = meanByThreat(bombers, ({ x, y }) => (y - middle.y) * toward.x - (x - middle.x) * toward.y);
  const out = aside < 0 ? -WIDE : WIDE;
  const place = { x: middle.x - toward.y * out, y: middle.y + toward.x * out };
  const centre = { x: meanByThreat(bombers, ({ x }) => x), y: meanByThreat(bombers, ({ y }) => y) };
  return (ship) => {
    if (!isBomber(ship) || isInRange(ship, squad)) return undefined;
    const order = orderToBeAt(ship, { x: place.x + ship.x - centre.x, y: place.y + ship.y - centre.y });
    return { task: 'flank', reason: 'bombers', target: enemy.unit, place, order };
  };
};
