import { DECISION } from '../clock';

/** A ship must stay this near a disabled base, from its centre to the base's rim, for this long. */
export const CAPTURE_GAP = 500;
export const CAPTURE_DECISIONS = Math.round(20 / DECISION);

/** A boarder's circle must stay this near that of a ship or a station. Crossing over takes this long. */
export const BOARDING_GAP = 150;
export const CROSSING_DECISIONS = Math.round(4 / DECISION);
/** Crews that could wait for help, or send more, are content with these odds. */
export const GOOD_ODDS = 0.9;
/** The factor on the engine of a ship that a prize crew flies. */
export const PRIZE_DRIVE = 0.6;

/** What objectives can need of an enemy. Of several needs, the later one counts. */
export const UNHARMED = 1;
export const ALIVE = 2;
export const CRIPPLED = 3;
export const CAPTURED = 4;

export const CLAIMED_BY_SEVERAL = -2;
