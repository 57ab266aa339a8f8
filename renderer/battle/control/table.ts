import type { TablePointer } from '../../canvas/navigation';
import type { TableLayer } from '../../canvas/table-stage';
import { setFollowing, useBattle } from '../store';
import { currentMode } from './modes';

/** Hands the pointer to whichever mode is current. */
export const MODE_POINTER: TablePointer = {
  press: (hand) => currentMode().pointer.press?.(hand),
  move: (hand) => currentMode().pointer.move?.(hand),
  release: (hand) => currentMode().pointer.release?.(hand),
  buttons: (held) => currentMode().pointer.buttons?.(held),
  cancel: () => currentMode().pointer.cancel?.(),
  navigated() {
    setFollowing(false);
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
      const { showing } = useBattle.getState();
      if (showing) currentMode().paint?.(context, view, showing);
    },
    watch(redraw) {
      let last = performance.now();
      return layer.watch(() => {
        const now = performance.now();
        const { showing } = useBattle.getState();
        const mode = currentMode();
        if (mode.ownsCamera) setFollowing(false);
        if (showing) mode.everyFrame?.((now - last) / 1000, showing);
        last = now;
        redraw();
      });
    },
  };
}
