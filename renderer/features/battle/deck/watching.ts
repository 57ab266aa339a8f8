import { distance, type Point } from '../../../../core/math/vector';
import { deckOpacity } from '../../../canvas/deck-on-hull';
import type { View } from '../../../canvas/camera';
import { useControl } from '../control/store';
import { watchDecksOf } from '../playback';
import type { Showing } from '../battle-view';
import { battleCamera, setFollowing, useBattle } from '../store';

/** Of the decks in view, only so many have their people drawn. */
const MOST_PEOPLED = 12;
/** The pixels that panels take from the sides of the table, and from its top and bottom. */
const PANELS = { across: 600, down: 110 };

/** The units whose decks show, the nearest to the middle of the view first. */
export function decksInView(showing: Showing, view: View): number[] {
  if (showing.rules.hulls.every((hull) => deckOpacity(hull, view.zoom) === 0)) return [];
  const reach = Math.hypot(view.width, view.height) / 2 / view.zoom;
  const gap = (unit: number): number => distance(showing.poseOf(unit), view) - showing.hullOf(unit).extent;
  return showing.present
    .filter((unit) => deckOpacity(showing.hullOf(unit), view.zoom) > 0 && gap(unit) < reach)
    .sort((a, b) => gap(a) - gap(b));
}

/** The ship that the camera moves with, and where it was in the last frame. */
let ride: { setup: Showing['setup']; unit: number; at: Point } | undefined;

function boardCamera(showing: Showing, unit: number | undefined): void {
  ride = unit === undefined ? undefined : { setup: showing.setup, unit, at: showing.poseOf(unit) };
}

/** Moves the view, and a box that is being dragged on it, as far as the ship has moved. */
function rideAlong(showing: Showing): void {
  if (ride?.setup !== showing.setup || !showing.present.includes(ride.unit)) return;
  const [from, to] = [ride.at, showing.poseOf(ride.unit)];
  const moved = ({ x, y }: Point): Point => ({ x: x + to.x - from.x, y: y + to.y - from.y });
  const { corner } = useControl.getState();
  battleCamera.setState(moved);
  if (corner) useControl.setState({ corner: moved(corner) });
}

/** Once a frame: asks for the people that can be seen, and keeps a free camera over the deck in its middle. */
export function watchDecks(showing: Showing, isCameraFree: boolean): void {
  if (isCameraFree) rideAlong(showing);
  const inView = decksInView(showing, battleCamera.getState());
  const { handling, aboard } = useControl.getState();
  const directed = handling === 'people' ? aboard : undefined;
  boardCamera(showing, isCameraFree ? (inView.find((unit) => unit === directed) ?? inView.at(0)) : undefined);
  const inPanels = [useBattle.getState().inspected, directed].filter(
    (unit): unit is number =>
      unit !== undefined && unit < showing.frame.units.count && showing.hullOf(unit).deck !== undefined,
  );
  watchDecksOf([...new Set([...inPanels, ...inView.slice(0, MOST_PEOPLED)])].sort((a, b) => a - b));
}

/** Fills the room between the panels with a ship, whichever way it may turn. */
export function zoomToDeck(showing: Showing, unit: number): void {
  const { width, height } = battleCamera.getState();
  const { x, y } = showing.poseOf(unit);
  const room = Math.max(Math.min(width - PANELS.across, height - PANELS.down), Math.min(width, height) * 0.7);
  setFollowing(false);
  battleCamera.setState({ x, y, zoom: room / (2 * showing.hullOf(unit).extent) });
  boardCamera(showing, unit);
}
