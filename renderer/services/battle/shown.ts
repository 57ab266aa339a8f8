/** The battle on the battle screen, for the keys, menus and panels that act on whichever that is. */
import type { UseBoundStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { RunningBattle } from './running-battle';
import { BattleSlot, withHook } from './slot';
import type { PlayerInput } from './worker/inputs';

/** How much of the table's left the panel of forces and objectives covers. */
const FORCES_PIXELS = 260;

export const screenSlot = new BattleSlot(FORCES_PIXELS);
export const useBattle = withHook(screenSlot.playback);
export const battleCamera = screenSlot.camera;

/** Declares a store that each battle has one of. `watch` is called for each battle, as its store is made. */
export function battleStore<State>(
  fresh: State,
  watch?: (store: StoreApi<State>, battle: RunningBattle) => void,
): UseBoundStore<StoreApi<State>> {
  const create = (): StoreApi<State> => createStore(() => fresh);
  const make = (battle: RunningBattle): StoreApi<State> => {
    const store = create();
    watch?.(store, battle);
    return store;
  };
  return withHook(screenSlot.storeOf((battle) => battle.part(make), create()));
}

export function shownBattle(): RunningBattle | undefined {
  return screenSlot.battle;
}

/** For what cannot be asked for without a battle. */
export function requireBattle(): RunningBattle {
  const { battle } = screenSlot;
  if (!battle) throw new Error('No battle is running.');
  return battle;
}

export function setFollowing(following: boolean): void {
  if (useBattle.getState().following !== following) useBattle.setState({ following });
}

export function give(input: PlayerInput): void {
  shownBattle()?.give(input);
}

export function inspectUnit(unit: number | undefined): void {
  shownBattle()?.inspect(unit);
}

export function isInThePast(): boolean {
  return shownBattle()?.isInThePast ?? false;
}
