import { create } from 'zustand';
import type { Armament } from '../../../../core/content/edits/mounts';
import type { OutlinedDefinition, Redrawing } from '../../../../core/content/edits/redrawing';
import type { Point } from '../../../../core/math/vector';

export type Pick = { kind: 'corner'; index: number } | { kind: 'mount'; id: string };

/** What the hand can take hold of. */
export type Handle =
  Pick | { kind: 'edge'; index: number; at: Point } | { kind: 'facing' | 'arc'; id: string };

/** The state of the drawing that is no part of the document. */
export interface Board {
  isPlacing: boolean;
  /** What new mounts get. */
  armament?: Armament;
  mirror: boolean;
  snap: boolean;
  showsSections: boolean;
  showsCoverage: boolean;
  picked?: Pick;
  hovered?: Handle;
  /** What the gesture under way would do. */
  preview?: Redrawing;
  /** Why the last thing that was tried was not done. */
  refusal?: string;
}

export const useBoard = create<Board>(() => ({
  isPlacing: false,
  mirror: true,
  snap: true,
  showsSections: true,
  showsCoverage: true,
}));

/** The document, as the gestures see it. */
export interface Paper {
  body(): OutlinedDefinition | undefined;
  /** The mounts that a click would add, or nothing when there is nothing to put on them. */
  newMounts(at: Point, mirror: boolean): Redrawing['added'];
  /** One undo step. */
  write(redrawing: Redrawing, label: string): void;
  /** Shows in the text where something is written. */
  reveal(pick: Pick): void;
}
