import { toScreen } from '../../../canvas/camera';
import type { TablePointer } from '../../../canvas/navigation';
import type { TableLayer } from '../../../canvas/table-stage';
import { paintMarkers } from '../pilot/markers';
import { paintHovered } from './weapons/batteries';
import { currentMode } from './modes';
import { useHover } from './store';
import { panByArrows } from './table-keys';
import { watchDecks } from '../deck/watching';
import { useDialog } from '../../../ui/dialog';
import { battleCamera, setFollowing, useBattle } from '../../../services/battle/shown';

/** Hands the pointer to whichever mode is current. */
export const MODE_POINTER: TablePointer = {
  press: (hand) => currentMode().pointer.press?.(hand),
  move(hand) {
    const pixel = hand && toScreen(battleCamera.getState(), hand);
    useHover.setState({ pixel, shift: hand?.shift ?? false, alt: hand?.alt ?? false });
    currentMode().pointer.move?.(hand);
  },
  doubleClick: (hand) => currentMode().pointer.doubleClick?.(hand),
  get rightClick() {
    return currentMode().pointer.rightClick;
  },
  release: (hand) => currentMode().pointer.release?.(hand),
  buttons: (held) => currentMode().pointer.buttons?.(held),
  cancel: () => currentMode().pointer.cancel?.(),
  navigated() {
    setFollowing(false);
    useHover.setState({ pixel: undefined });
    currentMode().pointer.navigated?.();
  },
  get dragPans() {
    return currentMode().pointer.dragPans;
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
