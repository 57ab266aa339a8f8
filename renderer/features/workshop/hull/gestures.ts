import { mountChanges, twinMount, type MountChange } from '../../../../core/content/edits/mounts';
import { addCorner, cornersOf, moveCorner, removeCorner } from '../../../../core/content/edits/outline';
import {
  mountsOf,
  startingOutline,
  type OutlinedDefinition,
  type Redrawing,
} from '../../../../core/content/edits/redrawing';
import { LIMITS } from '../../../../core/limits';
import { radians, wrapAngle } from '../../../../core/math/trig';
import { distance, type Point } from '../../../../core/math/vector';
import type { Hand, TablePointer } from '../../../canvas/navigation';
import { useBoard, type Handle, type Paper, type Pick } from './board';
import { handleAt, onHull, pickedMount, snapAngle, snapPoint } from './handles';

/** What a gesture has come to. Each move works it out anew from the body as it was at the press. */
interface Outcome {
  redrawing: Redrawing;
  label: string;
  pick: Pick;
}

interface Gesture {
  body: OutlinedDefinition;
  start: Hand;
  /** Until the hand has left its place, letting go is a click. */
  isDragging: boolean;
  outcomeAt: (hand: Hand) => Outcome | undefined;
}

const SLIP_PIXELS = 3;

function placeOf(body: OutlinedDefinition, pick: Pick): Point | undefined {
  return pick.kind === 'corner'
    ? cornersOf(startingOutline(body)).at(pick.index)
    : mountsOf(body).find(({ id }) => id === pick.id);
}

export function mountOutcome(
  body: OutlinedDefinition,
  id: string,
  change: MountChange,
  verb: string,
): Outcome | undefined {
  const mounts = mountsOf(body);
  const mount = mounts.find((each) => each.id === id);
  if (!mount) return undefined;
  const changed = mountChanges(mounts, mount, change, useBoard.getState().mirror);
  return { redrawing: { changed }, label: `${verb} ${id}`, pick: { kind: 'mount', id } };
}

function moving(body: OutlinedDefinition, pick: Pick, to: Point): Outcome | undefined {
  if (pick.kind === 'mount') return mountOutcome(body, pick.id, to, 'Move');
  const outline = moveCorner(startingOutline(body), pick.index, to, useBoard.getState().mirror);
  return { redrawing: { outline }, label: 'Move a point', pick };
}

function splitting(body: OutlinedDefinition, edge: number, at: Point): Outcome | undefined {
  const { outline, index } = addCorner(startingOutline(body), edge, at, useBoard.getState().mirror);
  if (outline.length <= 2 * LIMITS.outlinePoints)
    return { redrawing: { outline }, label: 'Add a point', pick: { kind: 'corner', index } };
  useBoard.setState({ refusal: `An outline can have ${LIMITS.outlinePoints} points at most.` });
  return undefined;
}

function aiming(body: OutlinedDefinition, kind: 'facing' | 'arc', hand: Hand): Outcome | undefined {
  const mount = pickedMount(body);
  if (!mount) return undefined;
  const bearing = Math.atan2(hand.y - mount.y, hand.x - mount.x);
  if (kind === 'arc') {
    const arc = 2 * snapAngle(Math.abs(wrapAngle(bearing - radians(mount.facing))), hand);
    return mountOutcome(body, mount.id, { arc }, 'Set the arc of');
  }
  const facing = snapAngle(bearing, hand);
  return mountOutcome(body, mount.id, { facing: facing === -180 ? 180 : facing }, 'Turn');
}

function dragging(body: OutlinedDefinition, handle: Handle, start: Hand): Gesture['outcomeAt'] {
  if (handle.kind === 'edge') return (hand) => splitting(body, handle.index, snapPoint(hand, hand));
  if (handle.kind !== 'corner' && handle.kind !== 'mount') return (hand) => aiming(body, handle.kind, hand);
  const from = placeOf(body, handle) ?? start;
  return (hand) => {
    const [dx, dy] = [hand.x - start.x, hand.y - start.y];
    const to = snapPoint({ x: from.x + dx, y: from.y + dy }, hand);
    const along = Math.abs(dx) > Math.abs(dy) ? { y: from.y } : { x: from.x };
    return moving(body, handle, hand.shift ? { ...to, ...along } : to);
  };
}

/** The hand on the drawing: idle, pressing or dragging. The document changes only when it lets go. */
export class Pencil implements TablePointer {
  private gesture?: Gesture;

  constructor(private readonly paper: Paper) {}

  private placing(hand: Hand): Outcome | undefined {
    const added = this.paper.newMounts(snapPoint(hand, hand), useBoard.getState().mirror);
    return (
      added && { redrawing: { added }, label: 'Add a mount', pick: { kind: 'mount', id: added.mounts[0].id } }
    );
  }

  private pick(picked: Pick | undefined): void {
    if (picked) this.paper.reveal(picked);
    useBoard.setState({ picked });
  }

  finish(outcome: Outcome | undefined): void {
    if (!outcome) return;
    this.paper.write(outcome.redrawing, outcome.label);
    this.pick(outcome.pick);
  }

  press(hand: Hand): void {
    const body = this.paper.body();
    if (!body) return;
    useBoard.setState({ refusal: undefined });
    if (useBoard.getState().isPlacing) {
      this.gesture = { body, start: hand, isDragging: true, outcomeAt: (at) => this.placing(at) };
      return;
    }
    const handle = handleAt(body, hand);
    if (!handle || handle.kind === 'corner' || handle.kind === 'mount') this.pick(handle);
    if (handle)
      this.gesture = { body, start: hand, isDragging: false, outcomeAt: dragging(body, handle, hand) };
  }

  move(hand: Hand | undefined): void {
    const { gesture } = this;
    if (!gesture) {
      const body = this.paper.body();
      const { isPlacing } = useBoard.getState();
      useBoard.setState({
        hovered: hand && body && !isPlacing ? handleAt(body, hand) : undefined,
        preview: hand && isPlacing ? this.placing(hand)?.redrawing : undefined,
      });
    } else if (hand) {
      gesture.isDragging ||= distance(hand, gesture.start) * hand.zoom > SLIP_PIXELS;
      if (gesture.isDragging)
        useBoard.setState({ preview: gesture.outcomeAt(hand)?.redrawing, hovered: undefined });
    }
  }

  release(hand: Hand): void {
    const { gesture } = this;
    this.cancel();
    // An undo or a change on disk during the drag leaves it with a body that is gone.
    if (!gesture?.isDragging || JSON.stringify(gesture.body) !== JSON.stringify(this.paper.body())) return;
    this.finish(gesture.outcomeAt(hand));
    if (!hand.shift) useBoard.setState({ isPlacing: false });
  }

  doubleClick(hand: Hand): void {
    const body = this.paper.body();
    const handle = body && handleAt(body, hand);
    if (handle?.kind === 'corner') this.remove();
    else if (body && handle?.kind === 'edge')
      this.finish(splitting(body, handle.index, snapPoint(handle.at, hand)));
  }

  cancel(): void {
    this.gesture = undefined;
    useBoard.setState({ preview: undefined });
  }

  /** Rewinds the gesture, or else puts the tool down, or else picks nothing. */
  escape(): void {
    if (!this.gesture)
      useBoard.setState(useBoard.getState().isPlacing ? { isPlacing: false } : { picked: undefined });
    this.cancel();
  }

  nudge(dx: number, dy: number): void {
    const body = this.paper.body();
    const { picked } = useBoard.getState();
    const from = body && picked && placeOf(body, picked);
    if (from) this.finish(moving(body, picked, { x: onHull(from.x + dx), y: onHull(from.y + dy) }));
  }

  /** Picks the next or the previous of the mounts and corners. */
  cycle(direction: 1 | -1): void {
    const body = this.paper.body();
    if (!body) return;
    const picks = [
      ...mountsOf(body).map(({ id }): Pick => ({ kind: 'mount', id })),
      ...cornersOf(startingOutline(body)).map((_, index): Pick => ({ kind: 'corner', index })),
    ];
    const now = picks.findIndex(
      (each) => JSON.stringify(each) === JSON.stringify(useBoard.getState().picked),
    );
    this.pick(picks.at((now < 0 ? Math.min(0, direction) : now + direction) % picks.length));
  }

  remove(): void {
    const body = this.paper.body();
    const { picked, mirror } = useBoard.getState();
    if (!body || !picked || !placeOf(body, picked)) return;
    this.cancel();
    const mount = pickedMount(body);
    if (mount) {
      const twin = mirror ? twinMount(mountsOf(body), mount) : undefined;
      this.paper.write({ removed: twin ? [mount.id, twin.id] : [mount.id] }, `Delete ${mount.id}`);
    } else if (picked.kind === 'corner') {
      const outline = removeCorner(startingOutline(body), picked.index, mirror);
      if (!outline) return useBoard.setState({ refusal: 'An outline needs at least three points.' });
      this.paper.write({ outline }, 'Delete a point');
    }
    useBoard.setState({ picked: undefined, hovered: undefined });
  }
}
