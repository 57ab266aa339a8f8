/** Copies of unsaved work, which outlive a crash. A feature says what to copy. `recover.ts` offers them back. */
import type { Autosave } from '../../../host/autosaves';
import { takingTurns } from '../../../core/turns';
import { api, bodyOf } from '../api';
import { useApp } from '../app-store';
import { dismiss, messageOf, notify } from '../../ui/notices';

export type AutosavedWork = Pick<Autosave, 'title' | 'text' | 'origin' | 'mod'>;

/** The place for one autosave. */
export interface AutosaveSlot {
  write(work: AutosavedWork): Promise<unknown>;
  clear(): Promise<unknown>;
}

function slotNamed(id: string): AutosaveSlot {
  const param = { id };
  return {
    write: (json) => api.autosaves[':id'].$put({ param, json }),
    clear: () => api.autosaves[':id'].$delete({ param }),
  };
}

/** This window holds a lock on the slot while it lives, so that no other offers to recover it. */
export function claimAutosaveSlot(): AutosaveSlot {
  const id = crypto.randomUUID();
  void navigator.locks.request(id, () => new Promise(() => undefined));
  return slotNamed(id);
}

/** What windows that are gone left unsaved. */
export async function leftAutosaves(): Promise<{ work: AutosavedWork; time: number; slot: AutosaveSlot }[]> {
  const autosaves = await bodyOf(api.autosaves.$get());
  // The host does not hear from a tab that the browser has frozen, but that still holds its locks.
  const { held = [] } = await navigator.locks.query();
  return autosaves
    .filter(({ id }) => !held.some(({ name }) => name === id))
    .map(({ id, time, ...work }) => ({ work, time, slot: slotNamed(id) }));
}

/** The longest that an edit waits to be copied. */
const WAIT_MILLISECONDS = 1000;
const RETRY_MILLISECONDS = 10_000;

export interface Autosaver {
  /** Brings the autosave in line with the work: a copy of what is unsaved, or none. Returns whether it could. */
  now: () => Promise<boolean>;
  soon: () => void;
}

/** Keeps an autosave of one piece of work. `unsavedWork` gives nothing while all of it is saved. */
export function createAutosaver(unsavedWork: () => AutosavedWork | undefined): Autosaver {
  const slot = claimAutosaveSlot();
  const inTurn = takingTurns();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isFilled = false;
  let complaint: number | undefined;

  const after = (milliseconds: number): void => void (timer ??= setTimeout(() => void now(), milliseconds));

  async function update(): Promise<boolean> {
    try {
      const work = unsavedWork();
      if (work) {
        isFilled = true;
        await slot.write(work);
      } else if (isFilled) {
        await slot.clear();
        isFilled = false;
      }
      if (complaint) dismiss(complaint);
      complaint = undefined;
      return true;
    } catch (cause) {
      if (!useApp.getState().hostLost) complaint ??= notify(`Autosave failed. ${messageOf(cause)}`, true);
      after(RETRY_MILLISECONDS);
      return false;
    }
  }

  function now(): Promise<boolean> {
    clearTimeout(timer);
    timer = undefined;
    return inTurn(update);
  }

  return { now, soon: () => after(WAIT_MILLISECONDS) };
}
