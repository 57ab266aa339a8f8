/** The one place that knows what would be lost. Features register their work, and every way out asks here. */
import { create } from 'zustand';
import { useApp, type Screen } from './app-store';
import { askToSave } from './files/dialogs';
import { commitTyping, useTyping } from '../ui/typing';

export interface UnsavedFile {
  name: string;
  text: string;
}

export interface Work {
  /** Where it is done. Text in a field of this screen is part of it. */
  screen: Screen;
  /** The stores that `isUnsaved` and `name` read. */
  stores: { subscribe(listener: () => void): unknown }[];
  /** Called at every change of the stores, so it must be quick. */
  isUnsaved(): boolean;
  /** As in "Save the changes to “name”?". */
  name(): string;
  /** Returns whether it is safe, which it is not if the user cancels. */
  save(): Promise<boolean>;
  /** Whether the user lets it go. Without this, they are asked whether to save it. */
  mayLeave?(): Promise<boolean>;
  /** What to download when the host is gone, and cannot save it. */
  files?(): UnsavedFile[] | Promise<UnsavedFile[]>;
}

const works = new Map<Screen, Work>();

/** The name of each screen's work that is not saved. */
export const useUnsaved = create<Partial<Record<Screen, string>>>(() => ({}));

function review(): void {
  const typedOn = useTyping.getState().isChanged ? useApp.getState().screen : undefined;
  for (const [screen, work] of works) {
    const name = screen === typedOn || work.isUnsaved() ? work.name() : undefined;
    if (name !== useUnsaved.getState()[screen]) useUnsaved.setState({ [screen]: name });
  }
}

export function registerWork(work: Work): void {
  if (works.size === 0) useTyping.subscribe(review);
  works.set(work.screen, work);
  for (const store of work.stores) store.subscribe(review);
  review();
}

export function unsavedNames(): string[] {
  return Object.values<string | undefined>(useUnsaved.getState()).filter((name) => name !== undefined);
}

function unsavedWork(screens = [...works.keys()]): Work[] {
  commitTyping();
  return screens.flatMap((screen) => works.get(screen) ?? []).filter((work) => work.isUnsaved());
}

async function askAbout(work: Work): Promise<boolean> {
  const choice = await askToSave(work.name());
  return choice === 'discard' || (choice === 'save' && (await work.save()));
}

/** Whether the work of some screens may be closed or replaced. The user is asked about each that is not saved. */
export async function mayLeave(...screens: Screen[]): Promise<boolean> {
  for (const work of unsavedWork(screens)) if (!(await (work.mayLeave?.() ?? askAbout(work)))) return false;
  return true;
}

/** Returns whether all of it is safe. */
export async function saveAllWork(): Promise<boolean> {
  for (const work of unsavedWork()) if (!(await work.save())) return false;
  return true;
}

export async function unsavedFiles(): Promise<UnsavedFile[]> {
  return (await Promise.all(unsavedWork().map(async (work) => (await work.files?.()) ?? []))).flat();
}
