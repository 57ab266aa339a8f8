/** The time before the clock starts, in a battle where the player has ships in a deployment zone. */
import { memoize } from '../../../core/memoize';
import { arrangedAsIn, nearestAllowed } from '../../../core/sim/player/arranging';
import { deployable } from '../../../core/sim/player/deployment';
import type { RunningBattle } from './running-battle';
import type { BattleView } from './view/battle-view';

/** Nothing changes it while the clock stands at 0, which is the only time that it is asked for. */
const deployableIn = memoize((battleView: BattleView) => new Set(deployable(battleView)));
const NOBODY: ReadonlySet<number> = new Set();

/** The units that can be arranged at the moment that is shown. */
export function arrangeable(battleView: BattleView): ReadonlySet<number> {
  return battleView.frame.tick === 0 ? deployableIn(battleView) : NOBODY;
}

export function isDeploying(battleView: BattleView): boolean {
  return arrangeable(battleView).size > 0;
}

/** Whoever plays a battle again finds the fleet as they arranged it, as far as there is still room. */
function carryArrangement({ view, playback, startingUnits: units }: RunningBattle, to: RunningBattle): void {
  const isSame =
    playback.getState().title === to.playback.getState().title && view.rules.player === to.view.rules.player;
  const wanted =
    isSame && units ? arrangedAsIn({ setup: view.setup, rules: view.rules, units }, to.view) : [];
  const places = wanted.length > 0 && nearestAllowed(to.view, wanted);
  if (places) to.give({ type: 'place', places });
}

/** Holds a new battle for the player to deploy, in command. `earlier` is the one that they played before. */
export async function awaitDeployment(battle: RunningBattle, earlier?: RunningBattle): Promise<void> {
  const { playback } = battle;
  playback.setState({ paused: true });
  // The ships are about to fly out of the view in which they were arranged.
  playback.subscribe(({ paused }, before) => {
    if (before.paused && !paused && isDeploying(battle.view)) playback.setState({ following: true });
  });
  battle.give({ type: 'seat', seat: 'command' });
  if (earlier) carryArrangement(earlier, battle);
  await battle.advance(0);
}
