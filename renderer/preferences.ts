import { create } from 'zustand';
import { DEFAULT_PREFERENCES, type Preferences } from '../core/preferences';
import { api, bodyOf } from './api';
import { attempt } from './app-store';
import { sharingTurns } from './sharing-turns';

export const usePreferences = create<Preferences>(() => DEFAULT_PREFERENCES);

export async function loadPreferences(): Promise<void> {
  usePreferences.setState(await bodyOf(api.preferences.$get()));
}

/** One request at a time, so that the last of a slider's many values is the one that stays. */
const store = sharingTurns(async () => {
  await api.preferences.$put({ json: usePreferences.getState() });
}).run;

/** Takes effect at once, and is kept for the next launch. */
export function setPreferences(changed: Partial<Preferences>): void {
  usePreferences.setState(changed);
  attempt(store);
}
