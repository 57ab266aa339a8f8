/** What is on the refit screen. It outlives the screen, so that a test fight comes back to it. */
import { create } from 'zustand';
import { definitionOf, type Catalog } from '../../../core/content/catalog';
import type { UnitType } from '../../../core/content/definitions/ship';
import type { Summary } from '../../../core/report/summary/summary';
import type { OwnDesign } from '../../services/own-mod';
import type { RefitRequest } from '../../services/refit';
import type { Slot } from './choices';
import { isSameDraft, STOCK, type Draft } from './draft';

export interface FightResult {
  draft: Draft;
  cost: number;
  opponent: string;
  summary: Pick<Summary, 'winners' | 'factions' | 'seconds'>;
}

export interface Refit {
  request: RefitRequest;
  catalog: Catalog;
  /** Why the mods cannot be used, or which of them are not. */
  unusedMods: { leftOut: string[]; fault?: string };
  ship?: string;
  /** The key of the fit that was opened or saved last. Absent for the stock ship. */
  fit?: string;
  /** The same fit, if it is the player's own, as it was on disk then. */
  own?: OwnDesign;
  /** That fit's draft. */
  saved: Draft;
  draft: Draft;
  past: Draft[];
  future: Draft[];
  slot?: Slot;
  /** Whether a choice also goes to the mount across the keel. */
  mirror: boolean;
  /** The key of a hull or of a fit. Without it, a fair one is found. */
  opponent?: string;
  /** Of this hull's test fights, the latest first. */
  results: FightResult[];
}

export const NO_WORK = { fit: undefined, own: undefined, saved: STOCK, draft: STOCK, past: [], future: [] };

export const useRefit = create<Refit>(() => ({
  request: {},
  catalog: { mods: [], active: [], entries: [] },
  unusedMods: { leftOut: [] },
  ...NO_WORK,
  mirror: true,
  results: [],
}));

/** What the pointer or the focus is on: the fit that a choice would make, and a mount. */
export const useHover = create<{ preview?: Draft; mount?: string }>(() => ({}));

export function hullOnScreen({ catalog, ship }: Refit = useRefit.getState()): UnitType | undefined {
  return definitionOf(catalog, 'ship', ship ?? '');
}

export function isChanged({ draft, saved }: Refit = useRefit.getState()): boolean {
  return !isSameDraft(draft, saved);
}

function put(change: Pick<Refit, 'draft' | 'past' | 'future'>): void {
  useRefit.setState(change);
  useHover.setState({ preview: undefined });
}

/** One undo step, unless it changes nothing. */
export function edit(next: Draft): void {
  const { draft, saved, past } = useRefit.getState();
  // A fit that is put back as it was saved has its price again.
  if (!isSameDraft(next, draft))
    put({ draft: isSameDraft(next, saved) ? saved : next, past: [...past, draft], future: [] });
}

export function undo(): void {
  const { draft, past, future } = useRefit.getState();
  const last = past.at(-1);
  if (last) put({ draft: last, past: past.slice(0, -1), future: [draft, ...future] });
}

export function redo(): void {
  const { draft, past, future } = useRefit.getState();
  if (future.length > 0) put({ draft: future[0], past: [...past, draft], future: future.slice(1) });
}
