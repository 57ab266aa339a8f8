import { createStore } from 'zustand/vanilla';
import { distance } from '../../../../core/math/vector';
import type { Hand } from '../../../canvas/navigation';
import { shiftToClear } from '../table/ghosts';
import { destinationNow, leaveSpawn } from '../logic/destination';
import { loadNow } from '../edits/placing';
import type { Piece } from '../scene';
import { isUnit, movablePieces, pickableAt, selectElements } from '../selection';
import { snappedPoint } from '../table/snapping';
import { selectedShips } from '../edits/standing-orders';
import { editorCamera, sceneNow, useEditor } from '../store';
import { takeTool, useTools } from '../tools';
import { boxing } from './boxing';
import { isAt, type Gesture, type Preview } from './gesture';
import { linking } from './linking';
import { measuring } from './measuring';
import { moving } from './moving';
import { offerAt, pickingAt } from './picking';
import { hovering, placing } from './placing';
import { drawingRegion, resizing, sizeHandles } from './regions';
import { finishRoute, legsTo, reshaping, routeHandles, routing } from './routing';
import { brushAt, scattering } from './scattering';
import { turnHandle, turning } from './turning';

/** What the canvas shows of the pointer. Only the canvas watches it, so React never renders on a move. */
export const handStore = createStore<Preview & { hovered?: Piece }>(() => ({}));

const DRAG_PIXELS = 4;

let current: { gesture: Gesture; start: Hand; dragged: boolean } | undefined;
let pointer: Hand | undefined;

/** Where the pointer is, if it is on the table. */
export function pointerNow(): Hand | undefined {
  return pointer;
}

function handleAt(hand: Hand): Gesture | undefined {
  const pieces = movablePieces();
  if (isAt(hand, turnHandle(pieces, hand.zoom))) return turning(pieces);
  if (sizeHandles(pieces).some((handle) => isAt(hand, handle))) return resizing(pieces[0]);
  const stop = routeHandles().find((handle) => isAt(hand, handle));
  return stop && reshaping(stop);
}

function gestureAt(hand: Hand): Gesture {
  const { armed } = useEditor.getState();
  const { tool, route, picking } = useTools.getState();
  if (picking) return pickingAt(hand, picking);
  if (tool === 'scatter' && armed?.value?.tag === 'scenery') return scattering(hand, armed, armed.value);
  if (tool === 'region' || tool === 'deploy') return drawingRegion(hand, tool);
  if (tool === 'measure') return measuring(hand);
  const load = loadNow();
  if (load) return placing(hand, load);
  const pile = pickableAt(hand);
  const unit = pile.find(isUnit);
  if (tool === 'link' && unit && !hand.shift) return linking(unit);
  if (tool === 'route' && (route.length > 0 || (!unit && selectedShips().length > 0))) return routing(hand);
  return (tool === 'select' && handleAt(hand)) || (pile.length > 0 ? moving(hand, pile) : boxing(hand));
}

/** What shows under a pointer that is not pressed, when the hand holds something. */
function previewAt(hand: Hand): Preview | undefined {
  const type = useEditor.getState().armed?.value;
  const { tool, route, picking } = useTools.getState();
  if (picking) return offerAt(hand, picking);
  if (tool === 'scatter' && type?.tag === 'scenery') return { circle: brushAt(hand, type) };
  if (route.length > 0) return legsTo(snappedPoint(hand, hand.zoom), route.slice(-1));
  const load = loadNow();
  return load && hovering(hand, load);
}

export function press(hand: Hand): void {
  current = { gesture: gestureAt(hand), start: hand, dragged: false };
}

export function moveHand(hand: Hand | undefined): void {
  pointer = hand;
  if (current) {
    if (!hand) return;
    current.dragged ||= distance(hand, current.start) * hand.zoom > DRAG_PIXELS;
    if (current.dragged) handStore.setState(current.gesture.preview(hand), true);
    return;
  }
  const preview = hand && previewAt(hand);
  const hovered = hand && !preview ? pickableAt(hand).at(0) : undefined;
  const shown = handStore.getState();
  if (preview || !('hovered' in shown) || hovered !== shown.hovered)
    handStore.setState(preview ?? { hovered }, true);
}

function drop(): void {
  current = undefined;
  handStore.setState({}, true);
}

export function release(hand: Hand): void {
  if (!current) return;
  moveHand(hand);
  const { gesture, dragged } = current;
  drop();
  gesture.finish(hand, dragged);
}

/** Whether the hand holds a tool, a type, a formation or a stamp. */
export function isHandHolding(): boolean {
  const { tool, stamp, formation, picking } = useTools.getState();
  return tool !== 'select' || Boolean(picking ?? stamp ?? formation ?? useEditor.getState().armed);
}

/** Steps back once: out of the gesture, else out of a route, else out of the tool, else out of a spawn, else out of the selection. */
export function cancel(): void {
  if (current) return drop();
  if (useTools.getState().route.length > 0) useTools.setState({ route: [] });
  else if (isHandHolding()) takeTool('select');
  else if (destinationNow()) leaveSpawn();
  else selectElements([]);
  drop();
}

/** The keyboard's click: uses what the hand holds in the middle of the view, or below it if there is no room. */
export function clickInMiddle(): void {
  const { x, y, zoom } = editorCamera.getState();
  const hand = { x, y, zoom, shift: false, alt: false };
  const { tool, count } = useTools.getState();
  const load = tool === 'select' && loadNow();
  if (load) {
    const pose = load.poseAt(snappedPoint(hand, zoom));
    load.putAt({ ...pose, y: pose.y + shiftToClear(sceneNow(), load.ghostsAt(pose, count)).y }, count);
  } else if (tool === 'route') finishRoute();
  else if (tool === 'region' || tool === 'deploy' || (tool === 'scatter' && useEditor.getState().armed))
    gestureAt(hand).finish(hand, false);
}

export function keepHandCurrent(): void {
  // A gesture is worked out from the document as it was at the press, so an undo in mid-drag ends it.
  useEditor.subscribe((state, before) => {
    if (state.document !== before.document) drop();
  });

  // A key that changes the formation or its count shows at once.
  useTools.subscribe(() => current ?? moveHand(pointer));
}
