import { toScreen } from '../../../canvas/camera';
import type { TablePointer } from '../../../canvas/navigation';
import type { TableLayer } from '../../../canvas/table-stage';
import { paintMarkers } from '../pilot/markers';
import { paintHovered } from './weapons/batteries';
import { currentMode } from './modes';
import { keepOwnInView } from './own-in-view';
import { inBattle, useHover } from './store';
import { panByArrows } from './table-keys';
import { watchDecks } from '../deck/watching';
import { isArranging } from '../deploy/arranging';
import { ARRANGING_POINTER, paintDeployment } from '../deploy/dragging';
import { isDeploying } from '../../../services/battle/deployment';
import { useDialog } from '../../../ui/dialog';
import { battleCamera, setFollowing, useBattle } from '../../../services/battle/shown';

function pointerNow(): TablePointer {
  return inBattle(isArranging)() ? ARRANGING_POINTER : currentMode().pointer;
}

/** Hands the pointer to whichever mode is current. */
export const MODE_POINTER: TablePointer = {
  press: (hand) => pointerNow().press?.(hand),
  move(hand) {
    const pixel = hand && toScreen(battleCamera.getState(), hand);
    useHover.setState({ pixel, shift: hand?.shift ?? false, alt: hand?.alt ?? false });
    pointerNow().move?.(hand);
  },
  doubleClick: (hand) => pointerNow().doubleClick?.(hand),
  get rightClick() {
    return pointerNow().rightClick;
  },
  release: (hand) => pointerNow().release?.(hand),
  buttons: (held) => pointerNow().buttons?.(held),
  cancel: () => pointerNow().cancel?.(),
  navigated() {
    setFollowing(false);
    useHover.setState({ pixel: undefined });
    pointerNow().navigated?.();
  },
  get dragPans() {
    return pointerNow().dragPans;
  },
};

/** Lets the current mode act on each frame of a layer, and paint over it. */
export function withMode(layer: TableLayer): TableLayer {
  return {
    ...layer,
    paint(context, view) {
      layer.paint(context, view);
      const { battleView } = useBattle.getState();
      if (battleView) paintMarkers(context, view, battleView);
      if (!battleView) return;
      const mode = currentMode();
      if (!mode.ownsCamera && isDeploying(battleView)) paintDeployment(context, view, battleView);
      if (!mode.ownsCamera && !mode.hidesTurrets) paintHovered(context, view, battleView);
      if (!battleView.frame.summary) mode.paint?.(context, view, battleView);
    },
    watch(redraw) {
      let last = performance.now();
      return layer.watch(() => {
        const now = performance.now();
        const { battleView } = useBattle.getState();
        const mode = currentMode();
        if (mode.ownsCamera) setFollowing(false);
        if (battleView) keepOwnInView(battleView, mode);
        panByArrows((now - last) / 1000);
        if (battleView) mode.everyFrame?.((now - last) / 1000, battleView);
        if (battleView) watchDecks(battleView, !mode.ownsCamera && !useBattle.getState().following);
        last = now;
        // Painting a large battle that stands still would only slow the dialog that covers it.
        if (!useDialog.getState().dialog || !useBattle.getState().paused) redraw();
      });
    },
  };
}
