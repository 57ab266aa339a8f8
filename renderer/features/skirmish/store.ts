/** What is chosen in the skirmish builder. It outlives the screen, so that a fight can be tuned and tried again. */
import { create } from 'zustand';
import { LIMITS } from '../../../core/limits';
import { isSameDesign } from '../../../core/scenario/generators/picks';
import { mergedPicks } from '../../../core/scenario/generators/saved-fleets';
import {
  MOST_SIDES,
  randomSide,
  USUAL_SKIRMISH,
  type PickedDesign,
  type ShipPick,
  type SideOptions,
  type SkirmishOptions,
} from '../../../core/scenario/generators/skirmish-terms';
import type { OwnDesign } from '../../services/own-mod';
import { createPickerStore } from '../../services/ships/picker-store';
import { freshSeed } from './generating';

/** Its picks name ships and fits by their keys. One that the enabled mods lack stays, and is left out of the fight. */
export interface SideChoices extends SideOptions {
  /** The fleet that it was last loaded from or saved as. Only the player's own have a `design`. */
  fleet?: { name: string; faction?: string; design?: OwnDesign };
}

/** Numbers are kept as they are typed. Until a budget is, it follows the loaded mods. */
export interface SkirmishChoices extends Omit<SkirmishOptions, 'seed' | 'points'> {
  seed: string;
  points?: string;
  sides: SideChoices[];
}

export const useSkirmish = create<SkirmishChoices>(() => ({ ...USUAL_SKIRMISH, seed: freshSeed() }));

/** The side to which the cards add ships. */
export const useActiveSide = create<{ index: number }>(() => ({ index: 0 }));

export const pickerStore = createPickerStore();

export const TEAMS = Array.from({ length: MOST_SIDES }, (_, i) => i + 1);

export function sideAt(index: number): SideChoices {
  return useSkirmish.getState().sides[index];
}

export function changeSide(index: number, change: Partial<SideChoices>): void {
  useSkirmish.setState(({ sides }) => ({ sides: sides.with(index, { ...sides[index], ...change }) }));
}

export function addSide(): void {
  const { sides } = useSkirmish.getState();
  const free = TEAMS.find((team) => sides.every((side) => side.team !== team));
  if (free && sides.length < MOST_SIDES) useSkirmish.setState({ sides: [...sides, randomSide(free)] });
}

export function removeSide(index: number): void {
  useActiveSide.setState(({ index: active }) => ({
    index: active === index ? 0 : active - Number(active > index),
  }));
  useSkirmish.setState(({ sides }) => ({ sides: sides.toSpliced(index, 1) }));
}

const withinLimit = (count: number): number => Math.min(LIMITS.liveUnits, Math.max(0, Math.floor(count)));

/** A negative count takes ships away. A design of which none are left goes. */
export function addPicks(index: number, added: readonly ShipPick[]): void {
  const picks = mergedPicks([...sideAt(index).picks, ...added])
    .filter(({ count }) => count > 0)
    .map((pick) => ({ ...pick, count: withinLimit(pick.count) }));
  changeSide(index, { picks });
}

function changePick(index: number, design: PickedDesign, change: (pick: ShipPick) => ShipPick[]): void {
  const picks = sideAt(index).picks.flatMap((pick) => (isSameDesign(pick, design) ? change(pick) : pick));
  changeSide(index, { picks: mergedPicks(picks) });
}

/** A count of 0 keeps its row, so that another can be typed. */
export function setPickCount(index: number, design: PickedDesign, count: number): void {
  changePick(index, design, (pick) => [{ ...pick, count: withinLimit(count) }]);
}

export function removePick(index: number, design: PickedDesign): void {
  changePick(index, design, () => []);
}

/** The picked ships of one design all take another. Where there are none, one is added. */
export function replacePick(index: number, old: PickedDesign, { ship, fit }: PickedDesign): void {
  if (sideAt(index).picks.some((pick) => isSameDesign(pick, old)))
    changePick(index, old, ({ count }) => [{ ship, fit, count: Math.max(1, count) }]);
  else addPicks(index, [{ ship, fit, count: 1 }]);
}
