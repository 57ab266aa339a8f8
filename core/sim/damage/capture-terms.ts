import { DECISION } from '../clock';

/** A ship must stay this near a disabled base, from its centre to the base's rim, for this long. */
export const CAPTURE_GAP = 500;
export const CAPTURE_DECISIONS = Math.round(20 / DECISION);
