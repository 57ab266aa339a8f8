import { provided } from '../provided';

/** What any feature may ask of the workshop, where a mod's definitions are edited. */
export interface WorkshopService {
  /** Shows the workshop as it was left. */
  show(): Promise<void>;
  /** Opens a mod's first definition. Returns whether it did: the user may stay with edits that cannot be saved. */
  openMod(folder: string): Promise<boolean>;
  /** Writes every edit, or throws. */
  save(): Promise<void>;
  /** Lets go of a mod that is about to be moved. Returns whether it could. */
  release(folder: string): Promise<boolean>;
  /** Settles once the user is not in the middle of typing. */
  typingPaused(): Promise<void>;
}

export const workshop = provided<WorkshopService>('the workshop');
