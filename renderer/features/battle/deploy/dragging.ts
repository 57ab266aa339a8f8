/** Before the clock starts, a drag on a ship moves the selection, and one on its handle turns it. */
import { degrees, radians } from '../../../../core/math/trig';
import { distance, meanOf, type Point } from '../../../../core/math/vector';
import { nearestAllowed, shifted, turned } from '../../../../core/sim/player/arranging';
import { circleAt, playersZones, type Place } from '../../../../core/sim/player/deployment';
import type { View } from '../../../canvas/camera';
import { INK } from '../../../canvas/colors';
import type { Hand, TablePointer } from '../../../canvas/navigation';
import { Painter } from '../../../canvas/painter';
import { arrangeable } from '../../../services/battle/deployment';
import { battleStore, setFollowing } from '../../../services/battle/shown';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { attempt } from '../../../ui/notices';
import { commandMode } from '../control/fleet/command-mode';
import { unitAt } from '../control/selecting/picking';
import { DRAG_PIXELS } from '../control/selecting/selecting';
import { selectRows, selected, SHIPS } from '../control/selecting/selection';
import { inBattle, useControl } from '../control/store';
import { along, bearingTo } from '../pilot/seat';
import { arrange, heldPlaces, isArranging } from './arranging';

interface Drag {
  start: Hand;
  /** The ship that was pressed. Without one, it was the handle. */
  unit?: number;
  /** A seek or another selection, such as Escape makes, ends the drag. */
  battleView: BattleView;
  ships: readonly number[];
  /** Once the hand has moved: where it wants the ships, and where they would land. */
  wanted?: Place[];
  allowed?: Place[];
}

const dragging = battleStore<{ drag?: Drag }>({});

/** How far the handle stands from the selection, and how near the pointer must come to it. */
const HANDLE_PIXELS = { out: 26, reach: 9 };
/** Of so few ships in the hand, the guns' range is drawn. */
const MOST_RANGES = 3;

function dragIn(battleView: BattleView): Drag | undefined {
  const { drag } = dragging.getState();
  return drag?.battleView === battleView && drag.ships === useControl.getState().ships ? drag : undefined;
}

function drop(): void {
  dragging.setState({ drag: undefined });
}

/** The handle stands ahead of the first of some ships. */
function handleOf(battleView: BattleView, places: readonly Place[], zoom: number): Point | undefined {
  if (places.length === 0) return undefined;
  const middle = meanOf(places);
  const reach = places.reduce(
    (most, place) => Math.max(most, distance(middle, place) + circleAt(battleView, place).radius),
    0,
  );
  return along(middle, radians(places[0].heading), reach + HANDLE_PIXELS.out / zoom);
}

function press(battleView: BattleView, start: Hand): void {
  const handle = handleOf(battleView, heldPlaces(battleView), start.zoom);
  const turns = handle !== undefined && distance(handle, start) * start.zoom <= HANDLE_PIXELS.reach;
  const unit = turns ? undefined : unitAt(battleView, start);
  if (!turns && (start.shift || !arrangeable(battleView).has(unit ?? -1)))
    return commandMode.pointer.press?.(start);
  setFollowing(false);
  dragging.setState({ drag: { start, unit, battleView, ships: useControl.getState().ships } });
}

function move(battleView: BattleView, hand: Hand | undefined): void {
  const drag = dragIn(battleView);
  if (!drag || !hand || (!drag.wanted && distance(drag.start, hand) * hand.zoom < DRAG_PIXELS)) return;
  const { start, unit } = drag;
  if (unit !== undefined && !selected(battleView, SHIPS).includes(unit)) selectRows(SHIPS, [unit]);
  const held = heldPlaces(battleView);
  const middle = meanOf(held);
  const wanted =
    unit === undefined
      ? turned(held, Math.round(degrees(bearingTo(middle, hand) - bearingTo(middle, start))))
      : shifted(held, { x: Math.round(hand.x - start.x), y: Math.round(hand.y - start.y) });
  const { ships } = useControl.getState();
  dragging.setState({ drag: { ...drag, ships, wanted, allowed: nearestAllowed(battleView, wanted) } });
}

function release(battleView: BattleView, hand: Hand): void {
  move(battleView, hand);
  const { start, unit, wanted } = dragIn(battleView) ?? {};
  drop();
  if (wanted) return attempt(() => arrange(() => wanted));
  // A press on a ship that went nowhere is a click.
  if (start && unit !== undefined) commandMode.pointer.press?.(start);
  commandMode.pointer.release?.(hand);
}

export const ARRANGING_POINTER: TablePointer = {
  press: inBattle(press),
  move: inBattle(move),
  release: inBattle(release),
  doubleClick: (hand) => commandMode.pointer.doubleClick?.(hand),
  rightClick: (hand) => commandMode.pointer.rightClick?.(hand),
  cancel() {
    drop();
    commandMode.pointer.cancel?.();
  },
};

function paintGhosts(
  painter: Painter,
  battleView: BattleView,
  places: readonly Place[],
  fits: boolean,
): void {
  painter.context.globalAlpha = 0.7;
  for (const { unit, x, y, heading } of places) {
    const hull = battleView.hullOf(unit);
    painter.unit(hull, fits ? battleView.colorOf(unit) : INK.error, x, y, radians(heading));
    if (places.length <= MOST_RANGES && hull.longestRange > 0)
      painter.ring(x, y, hull.longestRange, INK.faint, { dash: 3 });
  }
  painter.finish();
  painter.context.globalAlpha = 1;
}

/** The zones, the ships in the hand, and the handle. */
export function paintDeployment(context: CanvasRenderingContext2D, view: View, battleView: BattleView): void {
  const drag = dragIn(battleView);
  const carried = drag?.allowed ?? drag?.wanted;
  const painter = new Painter(context, view, carried?.length);
  for (const zone of playersZones(battleView))
    painter.deployZone(zone, battleView.colors[battleView.rules.player]);
  if (!isArranging(battleView)) return;
  if (carried) paintGhosts(painter, battleView, carried, drag?.allowed !== undefined);
  const places = drag?.wanted ?? heldPlaces(battleView);
  const handle = drag?.unit === undefined && handleOf(battleView, places, view.zoom);
  if (!handle) return;
  const { x, y } = meanOf(places);
  painter.line(x, y, handle.x, handle.y, `${INK.accent}60`);
  painter.arc(handle, 2.5, 0, 2 * Math.PI, INK.accent, 5);
}
