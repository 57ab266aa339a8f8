import type { Point } from '../../../../core/math/vector';
import { useControl } from '../control/store';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { decksInView } from '../../../services/battle/paint/decks';
import {
  battleCamera,
  battleStore,
  setFollowing,
  shownBattle,
  useBattle,
} from '../../../services/battle/shown';

/** Of the decks in view, only so many have their people drawn. */
const MOST_PEOPLED = 12;
/** The pixels that panels take from the sides of the table, and from its top and bottom. */
const PANELS = { across: 600, down: 110 };

/** The ship that the camera moves with, and where it was in the last frame. */
const riding = battleStore<{ ride?: { unit: number; at: Point } }>({});

function boardCamera(battleView: BattleView, unit: number | undefined): void {
  riding.setState({ ride: unit === undefined ? undefined : { unit, at: battleView.poseOf(unit) } });
}

/** Moves the view, and a box that is being dragged on it, as far as the ship has moved. */
function rideAlong(battleView: BattleView): void {
  const { ride } = riding.getState();
  if (!ride || !battleView.present.includes(ride.unit)) return;
  const [from, to] = [ride.at, battleView.poseOf(ride.unit)];
  const moved = ({ x, y }: Point): Point => ({ x: x + to.x - from.x, y: y + to.y - from.y });
  const { corner } = useControl.getState();
  battleCamera.setState(moved);
  if (corner) useControl.setState({ corner: moved(corner) });
}

/** Once a frame: asks for the people that can be seen, and keeps a free camera over the deck in its middle. */
export function watchDecks(battleView: BattleView, isCameraFree: boolean): void {
  if (isCameraFree) rideAlong(battleView);
  const inView = decksInView(battleView, battleCamera.getState());
  const { handling, aboard } = useControl.getState();
  const directed = handling === 'people' ? aboard : undefined;
  boardCamera(
    battleView,
    isCameraFree ? (inView.find((unit) => unit === directed) ?? inView.at(0)) : undefined,
  );
  const inPanels = [useBattle.getState().inspected, directed].filter(
    (unit): unit is number =>
      unit !== undefined && unit < battleView.frame.units.count && battleView.hullOf(unit).deck !== undefined,
  );
  shownBattle()?.watchDecksOf(
    [...new Set([...inPanels, ...inView.slice(0, MOST_PEOPLED)])].sort((a, b) => a - b),
  );
}

/** Fills the room between the panels with a ship, whichever way it may turn. */
export function zoomToDeck(battleView: BattleView, unit: number): void {
  const { width, height } = battleCamera.getState();
  const { x, y } = battleView.poseOf(unit);
  const room = Math.max(Math.min(width - PANELS.across, height - PANELS.down), Math.min(width, height) * 0.7);
  setFollowing(false);
  battleCamera.setState({ x, y, zoom: room / (2 * battleView.hullOf(unit).extent) });
  boardCamera(battleView, unit);
}
