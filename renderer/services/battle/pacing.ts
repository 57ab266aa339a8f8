import { TICKS_PER_SECOND } from '../../../core/sim/clock';
import { framing, type Camera } from '../../canvas/camera';
import { attempt } from '../../ui/notices';
import { countDown, isCountingDown } from './countdown';
import type { RunningBattle } from './running-battle';
import type { BattleView } from './view/battle-view';

/** Keeps a battle, and the camera that follows it, in step with real time. */

/** How long the last explosion is watched before the result covers it. */
const AFTERMATH_SECONDS = 1.2;
const CAMERA_SECONDS = 1.2;
/** When the machine cannot keep up, the battle slows down, and does not owe more than this. */
const MOST_SECONDS_BEHIND = 0.25;

/** Eases a camera toward the fight. */
export function follow(camera: Camera, battleView: BattleView, seconds: number, covered = 0): void {
  const view = camera.getState();
  const box = battleView.fightBox();
  if (!box || view.width === 0) return;
  const wanted = framing(view, box, covered);
  const share = 1 - Math.exp(-seconds / CAMERA_SECONDS);
  camera.setState({
    x: view.x + (wanted.x - view.x) * share,
    y: view.y + (wanted.y - view.y) * share,
    zoom: view.zoom * (wanted.zoom / view.zoom) ** share,
  });
}

/**
 * Moves a battle on by some seconds of real time. Its canvas calls it once a frame. While it `isHeld`, only the
 * camera moves, which keeps clear of the pixels that are `covered` at the left.
 */
export function animate(battle: RunningBattle, elapsed: number, covered = 0, isHeld = false): void {
  const { view: battleView, playback, camera } = battle;
  const { paused, speed, following, summary } = playback.getState();
  const seconds = Math.min(elapsed, MOST_SECONDS_BEHIND);
  if (summary) {
    const wasWatching = battleView.aftermath < AFTERMATH_SECONDS;
    battleView.aftermath += seconds;
    if (wasWatching && battleView.aftermath >= AFTERMATH_SECONDS) playback.setState({ resultShown: true });
    return;
  }
  if (following)
    follow(camera, battleView, seconds * (paused ? 4 : Math.min(Math.max(speed, 1), 8)), covered);
  if (paused || isHeld) return;
  if (isCountingDown(battle)) return countDown(battle, seconds);
  const { tick } = battleView.frame;
  const ticksPerSecond = Math.min(speed, 1e6) * TICKS_PER_SECOND;
  // After a spell at full speed the clock is far ahead, and the limit pulls it back.
  battleView.clock = Math.min(
    battleView.clock + seconds * ticksPerSecond,
    tick + MOST_SECONDS_BEHIND * ticksPerSecond,
  );
  // The next tick is asked for a frame early, so that it is there when the drawing needs it.
  const due = Math.ceil(battleView.clock + Math.min(0.5, seconds * ticksPerSecond)) - tick;
  // The controls are read later in this frame, and the tick must take them along.
  queueMicrotask(() => {
    if (due > 0 && !battle.isWaiting) attempt(() => battle.advance(due));
  });
}
