import Flatbush from 'flatbush';
import type { Box, Circle } from './vector';

/** Finds the numbers of the circles whose boxes touch a box, in no particular order. */
export type CircleIndex = (box: Box) => number[];

/** An index over circles that stand still. */
export function indexCircles(circles: readonly Circle[]): CircleIndex {
  if (circles.length === 0) return () => [];
  const tree = new Flatbush(circles.length);
  for (const { x, y, radius } of circles) tree.add(x - radius, y - radius, x + radius, y + radius);
  tree.finish();
  return (box) => tree.search(box.left, box.top, box.right, box.bottom);
}

export function boxOf({ x, y, radius }: Circle): Box {
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}
