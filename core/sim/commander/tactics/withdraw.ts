import type { FleetTactic } from './tactic';

/** A side that has lost the day routs, and a crew may know that its ship is beaten. No order holds such ships back. */
export const withdraw: FleetTactic =
  () =>
  ({ isRouted, isFleeing }) =>
    isFleeing ? { task: 'withdraw', reason: isRouted ? 'lost' : 'beaten' } : undefined;
