import type { Battle } from '../../battle';
import type { Hull } from '../../hull';
import type { Place } from '../../sorts';
import { steerArtillery } from './artillery';
import { steerCarrier } from './carrier';
import { steerScreen } from './screen';
import { steerSupport } from './support';

/** Sets a ship's desired velocity while it has no orders. Returns false to leave the flying to the captain. */
type Steering = (battle: Battle, unit: number, hull: Hull) => boolean;

export const ROLE_STEERING: Record<Place, Steering | undefined> = {
  line: undefined,
  screen: steerScreen,
  strike: undefined,
  artillery: steerArtillery,
  support: steerSupport,
  carrier: steerCarrier,
};
