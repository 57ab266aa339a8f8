import type { Mount } from '../../../../core/content/definitions/fittings';
import { cornersOf, nearestOnEdges, tidy } from '../../../../core/content/edits/outline';
import { mountsOf, startingOutline, type OutlinedDefinition } from '../../../../core/content/edits/redrawing';
import { degrees, radians } from '../../../../core/math/trig';
import { clamp, type Point } from '../../../../core/math/vector';
import type { Hand } from '../../../canvas/navigation';
import { nearestTo } from '../../../canvas/nearest';
import { useBoard, type Handle } from './board';

const GRIP_PIXELS = 8;
const EDGE_PIXELS = 5;
export const ARC_PIXELS = 36;
const FACING_PIXELS = 54;

export function pickedMount(body: OutlinedDefinition): Mount | undefined {
  const { picked } = useBoard.getState();
  return mountsOf(body).find(({ id }) => picked?.kind === 'mount' && picked.id === id);
}

/** The knobs that turn a mount and open its arc. They keep their distance on the screen. */
export function knobsOf(mount: Mount, zoom: number): [Handle, Point][] {
  const { id, x, y, facing, arc } = mount;
  const knob = (kind: 'facing' | 'arc', angle: number, pixels: number): [Handle, Point] => [
    { kind, id },
    { x: x + (Math.cos(radians(angle)) * pixels) / zoom, y: y + (Math.sin(radians(angle)) * pixels) / zoom },
  ];
  const ends = mount.turret ? [facing - arc / 2, facing + arc / 2] : [];
  return [knob('facing', facing, FACING_PIXELS), ...ends.map((angle) => knob('arc', angle, ARC_PIXELS))];
}

function nearest(handles: [Handle, Point][], hand: Hand, pixels: number): Handle | undefined {
  return nearestTo(hand, pixels, handles, ([, at]) => ({ ...at, radius: 0 }))?.[0];
}

export function handleAt(body: OutlinedDefinition, hand: Hand): Handle | undefined {
  const outline = startingOutline(body);
  const picked = pickedMount(body);
  // The picked mount is first, so that it can be dragged off another at the same place.
  const mounts = picked ? [picked, ...mountsOf(body)] : mountsOf(body);
  const points = [
    ...(picked ? knobsOf(picked, hand.zoom) : []),
    ...mounts.map((mount): [Handle, Point] => [{ kind: 'mount', id: mount.id }, mount]),
    ...cornersOf(outline).map((at, index): [Handle, Point] => [{ kind: 'corner', index }, at]),
  ];
  const edges = nearestOnEdges(outline, hand).map((at, index): [Handle, Point] => [
    { kind: 'edge', index, at },
    at,
  ]);
  return nearest(points, hand, GRIP_PIXELS) ?? nearest(edges, hand, EDGE_PIXELS);
}

const STEPS = [0.1, 0.5, 1, 2, 5, 10, 20, 50, 100, 200];
const LEAST_STEP_PIXELS = 3;
const KEEL_PIXELS = 5;
const ANGLE_STEP = 5;
const MOST_METRES = 10_000;

/** The grid's spacing in metres, which is finer the closer the view. */
export function stepAt(zoom: number): number {
  return STEPS.find((step) => step * zoom >= LEAST_STEP_PIXELS) ?? 500;
}

function snaps({ alt }: Hand): boolean {
  return useBoard.getState().snap !== alt;
}

export function onHull(metres: number): number {
  return tidy(clamp(metres, -MOST_METRES, MOST_METRES));
}

export function snapPoint({ x, y }: Point, hand: Hand): Point {
  const step = snaps(hand) ? stepAt(hand.zoom) : STEPS[0];
  const round = (metres: number): number => onHull(Math.round(metres / step) * step);
  return { x: round(x), y: snaps(hand) && Math.abs(y) * hand.zoom < KEEL_PIXELS ? 0 : round(y) };
}

export function snapAngle(angle: number, hand: Hand): number {
  const step = snaps(hand) ? ANGLE_STEP : 1;
  return Math.round(degrees(angle) / step) * step || 0;
}
