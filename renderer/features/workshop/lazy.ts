/** The workshop's code is large, so it is loaded and started only when it is first entered. */
import type * as Loaded from './loaded';

let loaded: typeof Loaded | undefined;

export async function loadWorkshop(): Promise<typeof Loaded> {
  const code = await import('./loaded');
  if (!loaded) {
    loaded = code;
    code.startLoadedWorkshop();
  }
  return code;
}

/** Nothing until the workshop has been entered, and until then it has nothing to save or to follow. */
export function workshopIfLoaded(): typeof Loaded | undefined {
  return loaded;
}
