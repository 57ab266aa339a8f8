import { provided } from './provided';

export interface RefitRequest {
  /** The key of the hull. Without it, the player chooses one. */
  ship?: string;
  /** The key of the fit to start from. */
  fit?: string;
  /** What a placed unit has swapped, over that fit. */
  mounts?: readonly { id: string; turret?: string; weapon?: string }[];
  /** The scenario whose mods to use, besides the enabled ones. */
  scenario?: { file?: string; requires: string[] };
  color?: string;
  /** The label of the button that hands the fit back. With it, the hull cannot be changed. */
  useLabel?: string;
}

export interface RefitResult {
  ship: string;
  /** The key of a saved fit. Absent for the stock ship. */
  fit?: string;
}

/** What any feature may ask of the refit screen. */
export interface RefitScreen {
  /** Shows the screen, and goes back to the present one when it is left. Back gives no result. */
  open(request?: RefitRequest): Promise<RefitResult | undefined>;
}

export const refitScreen = provided<RefitScreen>('the refit screen');
