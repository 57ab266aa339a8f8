import { create } from 'zustand';
import { applyPatch, patchBetween } from '../../core/merge-patch';
import { DEFAULT_PREFERENCES, preferences, type Preferences } from '../../core/preferences';
import { api, bodyOf } from './api';
import { attempt, notify } from '../ui/notices';
import { sharingTurns } from './sharing-turns';

export const usePreferences = create<Preferences>(() => DEFAULT_PREFERENCES);

/** What the host last said that it holds. */
let stored = DEFAULT_PREFERENCES;

export async function loadPreferences(): Promise<void> {
  const { fault, ...loaded } = await bodyOf(api.preferences.$get());
  usePreferences.setState((stored = loaded));
  if (fault) notify(`The default settings are in use, because ${fault}.`, true);
}

/** One request at a time, so that the last of a slider's many values is the one that stays. */
const store = sharingTurns(async () => {
  const sent = usePreferences.getState();
  stored = await bodyOf(api.preferences.$patch({ json: patchBetween(stored, sent) }));
  // The answer has other windows' changes too. What the user has done meanwhile goes on top.
  const since = patchBetween(sent, usePreferences.getState());
  usePreferences.setState(preferences.parse(applyPatch(stored, since)));
}).run;

/** Takes effect at once, and is kept for the next launch. */
export function setPreferences(changed: Partial<Preferences>): void {
  usePreferences.setState(changed);
  attempt(store);
}
