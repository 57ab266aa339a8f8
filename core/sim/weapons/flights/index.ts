import type { FlightName } from '../../../content/definitions/weapon-kinds';
import type { Gun } from '../../gun';
import type { Flight, Motion } from './flight';
import { instant } from './instant';
import { laid } from './laid';
import { missile } from './missile';
import { rocket } from './rocket';
import { straight } from './straight';
import { torpedo } from './torpedo';

export const FLIGHTS: Record<FlightName, Flight> = { straight, rocket, instant, missile, torpedo, laid };

/** Seconds by which a gun aims ahead of a target whose motion is relative to it. Infinity when it cannot be caught. */
export function leadTime(gun: Gun, target: Motion): number {
  // Most guns fire straight. Called by name, that can be inlined, which saves 1 to 2% of a large battle's tick.
  if (gun.flight === 'straight') return straight.leadTime(gun, target);
  return FLIGHTS[gun.flight].leadTime(gun, target);
}
