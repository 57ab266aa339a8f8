import { useStore, type UseBoundStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createCamera, fit } from '../../canvas/camera';
import { FRESH_PLAYBACK } from './playback';
import type { RunningBattle } from './running-battle';

/**
 * The place where a canvas shows one battle after another. It keeps nothing of them: its stores stand for those
 * of the battle in it, so that the canvas and its panels need not be built again for a rematch.
 */
export class BattleSlot {
  /** A closed battle stays until the next, since its panels may render once more. */
  private readonly held = createStore<RunningBattle | undefined>(() => undefined);
  readonly camera = this.storeOf((battle) => battle.camera, createCamera());
  readonly playback = this.storeOf(
    (battle) => battle.playback,
    createStore(() => FRESH_PLAYBACK),
  );

  /** `covered` is how many pixels panels hide at the canvas's left. */
  constructor(readonly covered = 0) {}

  /** The battle that was put in last, also if it has been closed. */
  get last(): RunningBattle | undefined {
    return this.held.getState();
  }

  get battle(): RunningBattle | undefined {
    const { last } = this;
    return last?.isOpen ? last : undefined;
  }

  /** Shows a battle, with its fight in view. The one before is closed. */
  put(battle: RunningBattle): void {
    this.last?.close();
    // The canvas tells its size only when that changes.
    battle.camera.setState(this.camera.getState());
    const box = battle.view.fightBox();
    if (box) fit(battle.camera, box, this.covered);
    this.held.setState(battle, true);
  }

  /** A store that is always the one of the battle in the slot, and `blank` before the first. */
  storeOf<State>(pick: (battle: RunningBattle) => StoreApi<State>, blank: StoreApi<State>): StoreApi<State> {
    const of = (battle: RunningBattle | undefined): StoreApi<State> => (battle ? pick(battle) : blank);
    const setState = (...given: Parameters<StoreApi<State>['setState']>): void =>
      of(this.last).setState(...given);
    return {
      getState: () => of(this.last).getState(),
      getInitialState: () => of(this.last).getInitialState(),
      setState: setState as StoreApi<State>['setState'],
      subscribe: (listener) => {
        let stop = of(this.last).subscribe(listener);
        const stopFollowing = this.held.subscribe((battle, before) => {
          stop();
          stop = of(battle).subscribe(listener);
          listener(of(battle).getState(), of(before).getState());
        });
        return () => {
          stopFollowing();
          stop();
        };
      },
    };
  }
}

/** Makes a store its own React hook, as zustand's `create` does. */
export function withHook<State>(store: StoreApi<State>): UseBoundStore<StoreApi<State>> {
  const useBound = (select: (state: State) => unknown): unknown => useStore(store, select);
  return Object.assign(useBound, store) as UseBoundStore<StoreApi<State>>;
}
