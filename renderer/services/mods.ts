import type { ModInfo } from '../../core/content/catalog';
import { provided } from './provided';

/** What any feature may ask of the one that installs and arranges mods. */
export interface ModManager {
  /** Shows the Mods screen, whose Back leads to the present one. */
  show(): Promise<void>;
  /** Asks for a name and starts a mod. `then` is given its folder. */
  startNew(then?: (folder: string) => Promise<unknown>): Promise<unknown>;
  /** Hands the user the zip of one of their mods, with the workshop's edits in it. */
  packToShare(mod: Pick<ModInfo, 'folder' | 'manifest'>): Promise<void>;
}

export const modManager = provided<ModManager>('the mod manager');
