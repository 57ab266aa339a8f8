/** A change of mode never leaves the player looking for their ships. */
import { boxAround, type Box, type Point } from '../../../../core/math/vector';
import { fit, framing, visibleBox } from '../../../canvas/camera';
import { battleCamera, battleStore, screenSlot, setFollowing } from '../../../services/battle/shown';
import type { BattleView } from '../../../services/battle/view/battle-view';
import type { Mode } from './mode';
import { everyOwn, SHIPS } from './selecting/selection';

const last = battleStore<{ mode?: Mode }>({});

/** These point the camera at one ship. */
function isCloseUp({ ownsCamera, id }: Mode): boolean {
  return ownsCamera === true || id === 'people';
}

function isIn({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Once a frame. After a close-up, or when none of the player's ships is in view, it shows them all and the fight. */
export function keepOwnInView(battleView: BattleView, mode: Mode): void {
  const before = last.getState().mode;
  if (mode === before) return;
  last.setState({ mode });
  if (!before || isCloseUp(mode)) return;
  const view = battleCamera.getState();
  const ships = everyOwn(battleView, SHIPS).map((unit) => battleView.circleOf(unit));
  if (!isCloseUp(before) && ships.some((ship) => isIn(visibleBox(view), ship))) return;
  const own = boxAround(ships);
  const fight = battleView.fightBox();
  if (!own || !fight) return;
  const both = {
    left: Math.min(own.left, fight.left),
    top: Math.min(own.top, fight.top),
    right: Math.max(own.right, fight.right),
    bottom: Math.max(own.bottom, fight.bottom),
  };
  fit(battleCamera, both, screenSlot.covered);
  // Following the fight would lose a ship that is away from it.
  const followed = visibleBox({ ...view, ...framing(view, fight, screenSlot.covered) });
  setFollowing(ships.every((ship) => isIn(followed, ship)));
}
