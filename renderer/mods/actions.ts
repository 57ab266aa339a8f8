import { create } from 'zustand';
import type { Arrangement } from '../../host/mods/arrangement';
import { api, bodyOf, CONFLICT, HostError } from '../api';
import { attempt, messageOf, notify, show, useApp, type Screen } from '../app-store';
import { busyUntil, busyWith } from '../busy';
import { closeBattle, mayLeaveBattle } from '../battle/playback';
import { useEditor } from '../editor/store';
import { fileNameOf } from '../files/paths';
import { choose } from '../ui/choose';
import { workshop } from '../workshop/presence';
import { refreshLibrary } from './library';
import type { Standing } from './standing';

interface ModsState {
  /** The id of the mod whose details are shown. Without it, the problems of all are. */
  chosen?: string;
  /** What the user has just asked for, which is shown while the mods load that way. */
  pending?: Arrangement;
  /** Where Back leads. */
  cameFrom: Screen;
}

export const useMods = create<ModsState>(() => ({ cameFrom: 'start' }));

export async function showMods(): Promise<void> {
  const { screen = 'start' } = useApp.getState();
  if (screen === 'mods' || !(await mayLeaveBattle())) return;
  const afterBattle = useEditor.getState().inUse ? 'editor' : 'start';
  closeBattle();
  useMods.setState({ cameFrom: screen === 'battle' ? afterBattle : screen });
  show('mods');
}

let storing: Promise<unknown> = Promise.resolve();

async function rearrange(change: (now: Arrangement) => Partial<Arrangement>): Promise<void> {
  const now = useMods.getState().pending ?? useApp.getState().library.arrangement;
  const pending = { ...now, ...change(now) };
  useMods.setState({ pending });
  const stored = storing.then(() => api.mods.arrangement.$put({ json: pending }));
  storing = stored.catch(() => undefined);
  try {
    await busyUntil('Loading the mods', stored.then(refreshLibrary));
  } finally {
    if (useMods.getState().pending === pending) useMods.setState({ pending: undefined });
  }
}

export function setEnabled(id: string, isEnabled: boolean): Promise<void> {
  return rearrange(({ disabled }) => ({
    disabled: isEnabled ? disabled.filter((each) => each !== id) : [...disabled, id],
  }));
}

export function moveMod(id: string, to: number): Promise<void> {
  return rearrange(({ order }) => ({
    order: order.filter((each) => each !== id).toSpliced(Math.max(0, to), 0, id),
  }));
}

/** Opens a mod's folder in the system's file manager, or else the user's mods folder. */
export function revealMod(id?: string): Promise<unknown> {
  return api.mods.reveal.$post({ json: { id } });
}

export async function showNewMod(id: string): Promise<void> {
  await refreshLibrary();
  useMods.setState({ chosen: id });
}

async function install(zip: File, replace?: 'yes'): Promise<void> {
  try {
    const { id } = await bodyOf(api.mods.install.$post({ query: { replace } }, { init: { body: zip } }));
    await showNewMod(id);
    notify(`Installed ${id}.`);
  } catch (cause) {
    if (!(cause instanceof HostError)) throw cause;
    if (cause.status !== CONFLICT) notify(`${zip.name} was not installed: ${cause.message}`, true);
    else if (await choose(`Install ${zip.name}?`, `${messageOf(cause)}.`, { yes: 'Replace' }))
      await install(zip, 'yes');
  }
}

/** A zip that is refused does not hold up the others. */
export async function installZips(files: readonly File[]): Promise<void> {
  for (const file of files) {
    if (/\.zip$/i.test(file.name)) await busyWith(`Installing ${file.name}`, () => install(file));
    else notify(`${file.name} is not a zip. To install a mod's folder, put it in your mods folder.`, true);
  }
}

export async function uninstall({ manifest: { id }, name, folder, neededBy }: Standing): Promise<void> {
  const needs = neededBy.length > 0 ? ` It is still needed: ${neededBy.join(', ')}.` : '';
  const text = `${fileNameOf(folder)} moves to .trash in your mods folder, with any work of yours in it. Nothing is deleted.${needs}`;
  if (!(await choose(`Uninstall ${name}?`, text, { yes: 'Uninstall' }))) return;
  await workshop.release(folder);
  const { place } = await bodyOf(api.mods.uninstall.$post({ json: { id } }));
  await refreshLibrary();
  notify(`Moved ${name} to ${place}.`);
}

/** A zip can be dropped on any screen. Left to itself, a browser would leave the app to show a dropped file. */
export function listenForDrops(): void {
  for (const type of ['dragover', 'drop'] as const) {
    window.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const files = [...event.dataTransfer.files];
      if (type === 'drop') attempt(() => installZips(files));
    });
  }
}
