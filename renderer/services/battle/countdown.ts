/** The seconds of real time before a quick fight starts. They run only while the battle would. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { RunningBattle } from './running-battle';

const COUNTDOWN_SECONDS = 5;

const freshCountdown = (): StoreApi<{ seconds: number }> => createStore(() => ({ seconds: 0 }));

export function countdownOf(battle: RunningBattle): StoreApi<{ seconds: number }> {
  return battle.part(freshCountdown);
}

export function isCountingDown(battle: RunningBattle): boolean {
  return battle.view.frame.tick === 0 && countdownOf(battle).getState().seconds > 0;
}

/** Starts the count, or starts it again. */
export function startCountdown(battle: RunningBattle): void {
  countdownOf(battle).setState({ seconds: COUNTDOWN_SECONDS });
}

/** Takes some seconds off the count, or without them all. */
export function countDown(battle: RunningBattle, passed = Infinity): void {
  countdownOf(battle).setState(({ seconds }) => ({ seconds: Math.max(0, seconds - passed) }));
}
