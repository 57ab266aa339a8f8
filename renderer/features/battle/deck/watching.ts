import { distance, type Point } from '../../../../core/math/vector';
import { deckOpacity } from '../../../canvas/deck-on-hull';
import type { View } from '../../../canvas/camera';
import { useControl } from '../control/store';
import { watchDecksOf } from '../playback';
import type { BattleView } from '../battle-view';
import { battleCamera, setFollowing, useBattle } from '../store';

/** Of the decks in view, only so many have their people drawn. */
const MOST_PEOPLED = 12;
/** The pixels that panels take from the sides of the table, and from its top and bottom. */
const PANELS = { across: 600, down: 110 };

/** The units whose decks show, the nearest to the middle of the view first. */
export function decksInView(battleView: BattleView, view: View): number[] {
  if (battleView.rules.hulls.every((hull) => deckOpacity(hull, view.zoom) === 0)) return [];
  const reach = Math.hypot(view.width, view.height) / 2 / view.zoom;
  const gap = (unit: number): number =>
    distance(battleView.poseOf(unit), view) - battleView.hullOf(unit).extent;
  return battleView.present
    .filter((unit) => deckOpacity(battleView.hullOf(unit), view.zoom) > 0 && gap(unit) < reach)
    .sort((a, b) => gap(a) - gap(b));
}

/** The ship that the camera moves with, and where it was in the last frame. */
let ride: { setup: BattleView['setup']; unit: number; at: Point } | undefined;

function boardCamera(battleView: BattleView, unit: number | undefined): void {
  ride = unit === undefined ? undefined : { setup: battleView.setup, unit, at: battleView.poseOf(unit) };
}

/** Moves the view, and a box that is being dragged on it, as far as the ship has moved. */
function rideAlong(battleView: BattleView): void {
  if (ride?.setup !== battleView.setup || !battleView.present.includes(ride.unit)) return;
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
  watchDecksOf([...new Set([...inPanels, ...inView.slice(0, MOST_PEOPLED)])].sort((a, b) => a - b));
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
