import type { CommandOf } from '../../commands';
import type { Aims } from '../aims';
import type { Group } from '../plan';
import type { Squad } from '../squads';
import type { Ship, View } from '../view';

export type GivenOrder = CommandOf<'order'>['order'];

/** What one ship is to do. Without an order, its crew decides how. */
export interface Decision extends Omit<Group, 'members'> {
  order?: GivenOrder | 'as before';
}

/** Decides for a ship, or passes. A commander asks its tactics in turn, and the first to decide has the ship. */
export type Ask = (ship: Ship) => Decision | undefined;

export interface Situation {
  view: View;
  aims: Aims;
  squad: Squad;
}

export interface FleetSituation extends Omit<Situation, 'squad'> {
  /** Whether a ship has a fight on its hands. */
  isBusy: (ship: Ship) => boolean;
}

/** Looks at a squad, or at the whole fleet, and returns how it decides for each ship. Nothing when it has no use here. */
export type Tactic = (situation: Situation) => Ask | undefined;
export type FleetTactic = (situation: FleetSituation) => Ask | undefined;
