import { provided } from './provided';

export interface Manual {
  /** Opens a page of docs/, such as `mods.md#the-mods-screen`, or else the one about this screen. */
  show(page?: string): Promise<void>;
}

export const manual = provided<Manual>('the manual');
