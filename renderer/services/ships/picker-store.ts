import type { VirtualItem } from '@tanstack/react-virtual';
import { createStore, type StoreApi } from 'zustand';
import { ORDERS, type Filter } from './listing';

export interface PickerState {
  filter: Filter;
  /** By a hull's key, that of the design that its card shows. */
  shown: Record<string, string | undefined>;
  /** The key of the hull at which the keyboard is. */
  current?: string;
  /** Whether a card had the focus when the picker was last seen. */
  hadFocus?: boolean;
  /** How far the cards are scrolled, in pixels, and how they are laid out. */
  place?: { offset: number; columns: number; rows: VirtualItem[] };
}

export type PickerStore = StoreApi<PickerState>;

export const NO_FILTER: Filter = { typed: '', group: '', className: '', order: ORDERS[0] };

/** A screen that keeps one finds its picker as it left it. */
export function createPickerStore(): PickerStore {
  return createStore<PickerState>(() => ({ filter: NO_FILTER, shown: {} }));
}
