import { create } from 'zustand';
import { DEFAULT_PREFERENCES, type Preferences } from '../core/preferences';
import { api, bodyOf } from './api';
import { attempt } from './app-store';

export const usePreferences = create<Preferences>(() => DEFAULT_PREFERENCES);

export async function loadPreferences(): Promise<void> {
  usePreferences.setState(await bodyOf(api.preferences.$get()));
}

let isStoring = false;

/** One request at a time, so that the last of a slider's many values is the one that stays. */
async function store(): Promise<void> {
  isStoring = true;
  try {
    let json;
    while (json !== usePreferences.getState()) {
      json = usePreferences.getState();
      await api.preferences.$put({ json });
    }
  } finally {
    isStoring = false;
  }
}

/** Takes effect at once, and is kept for the next launch. */
export function setPreferences(changed: Partial<Preferences>): void {
  usePreferences.setState(changed);
  if (!isStoring) attempt(store);
}
