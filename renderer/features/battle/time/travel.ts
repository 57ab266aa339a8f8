import { ticksIn } from '../../../../core/sim/clock';
import { give, shownBattle, useBattle } from '../../../services/battle/shown';

/** Moves by some ticks from the moment that is shown, or that is being reached. */
async function skipTicks(ticks: number): Promise<void> {
  const battle = shownBattle();
  await battle?.seek((battle.sought ?? battle.view.frame.tick) + ticks);
}

export function skipSeconds(seconds: number): Promise<void> {
  return skipTicks(ticksIn(seconds));
}

export function stepBack(): Promise<void> {
  useBattle.setState({ paused: true });
  return skipTicks(-1);
}

/** Forgets what came after this moment. The player keeps the mode that is shown, and a watcher takes command. */
export function takeOver(): void {
  give({ type: 'take-over' });
  useBattle.setState(({ speed }) => ({ paused: false, speed: Math.min(speed, 1) }));
}

export async function watchAgain(): Promise<void> {
  useBattle.setState({ paused: false, speed: 1, following: true });
  await shownBattle()?.seek(0);
}
