import { TICKS_PER_SECOND } from '../../../core/sim/clock';
import { attempt } from '../../ui/notices';
import { framing, type Camera } from '../../canvas/camera';
import { advance, runningBattle } from './playback';
import type { BattleView } from './battle-view';
import { battleCamera, FORCES_PIXELS, useBattle } from './store';
import { useDialog } from '../../ui/dialog';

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

/** Moves the battle on by some seconds of real time. The canvas calls it once a frame. */
export function animate(elapsed: number): void {
  const battle = runningBattle();
  if (!battle) return;
  const { battleView } = battle;
  const { paused, speed, following, summary } = useBattle.getState();
  const seconds = Math.min(elapsed, MOST_SECONDS_BEHIND);
  if (summary) {
    const wasWatching = battleView.aftermath < AFTERMATH_SECONDS;
    battleView.aftermath += seconds;
    if (wasWatching && battleView.aftermath >= AFTERMATH_SECONDS) useBattle.setState({ resultShown: true });
    return;
  }
  if (following)
    follow(battleCamera, battleView, seconds * (paused ? 4 : Math.min(Math.max(speed, 1), 8)), FORCES_PIXELS);
  // Nobody can fly or give orders from behind a dialog.
  if (paused || useDialog.getState().dialog) return;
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
    if (due > 0 && battle.waiting === 0) attempt(() => advance(battle, due));
  });
}
