import { create } from 'zustand';
import { takingTurns } from '../../../core/turns';
import type { Arrangement, ArrangementChange } from '../../../host/mods/arrangement';
import { api } from '../../services/api';
import { show, useApp, type Screen } from '../../services/app-store';
import { busyUntil } from '../../ui/busy';
import { useOpenScenario } from '../../services/scenario/open-scenario';
import { refreshLibrary } from '../../services/catalog/library';
import { closeBattle, mayLeaveBattle } from '../../services/battle/open';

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
  const afterBattle = useOpenScenario.getState().inUse ? 'editor' : 'start';
  closeBattle();
  useMods.setState({ cameFrom: screen === 'battle' ? afterBattle : screen });
  show('mods');
}

const inTurn = takingTurns();

/** The host is sent only the change. `preview` is what that should come to. */
async function rearrange(
  change: ArrangementChange,
  preview: (now: Arrangement) => Partial<Arrangement>,
): Promise<void> {
  const now = useMods.getState().pending ?? useApp.getState().library.arrangement;
  const pending = { ...now, ...preview(now) };
  useMods.setState({ pending });
  try {
    const stored = inTurn(() => api.mods.arrangement.$patch({ json: change }));
    await busyUntil('Loading the mods', stored.then(refreshLibrary));
  } finally {
    if (useMods.getState().pending === pending) useMods.setState({ pending: undefined });
  }
}

export function setEnabled(id: string, isEnabled: boolean): Promise<void> {
  return rearrange({ id, isEnabled }, ({ disabled }) => ({
    disabled: isEnabled ? disabled.filter((each) => each !== id) : [...disabled, id],
  }));
}

export function moveMod(id: string, to: number): Promise<void> {
  return rearrange({ id, to }, ({ order }) => ({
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
