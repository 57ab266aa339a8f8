/** Pulling a ship back while its shield comes up again, if the shield is worth the wait. */
import type { Ship } from '../view';
import { backAway } from './fall-back';
import type { Tactic } from './tactic';

/** A shield is worth it when it is this many times the armor and health behind it, and fills in this many seconds. */
const DEEP = 0.5;
const LONGEST_WAIT = 30;
/** The shares of its shield at which a ship leaves, and at which it comes back. */
const DRAINED = 0.05;
const CHARGED = 0.4;

export function needsRecharge(ship: Ship): boolean {
  const { shield, type } = ship.hull;
  if (shield < (ship.armor + ship.health) * DEEP || type.shield.recharge * LONGEST_WAIT < shield)
    return false;
  return ship.last?.reason === 'drained'
    ? ship.shield < ship.fullShield * CHARGED
    : ship.incoming > 0 && ship.shield < ship.fullShield * DRAINED;
}

export const recharge: Tactic = ({ squad }) => {
  // Somebody must keep the enemy busy meanwhile.
  if (squad.ships.every(needsRecharge)) return undefined;
  return (ship) => (needsRecharge(ship) ? backAway(ship, squad, 'drained') : undefined);
};
