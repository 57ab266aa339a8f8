/** What is chosen in the skirmish builder. It outlives the screen, so that a fight can be tuned and tried again. */
import { create } from 'zustand';
import {
  MOST_SIDES,
  randomSide,
  USUAL_SKIRMISH,
  type SideOptions,
  type SkirmishOptions,
} from '../../../core/scenario/generators/skirmish-terms';
import { freshSeed } from './generating';

/** Numbers are kept as they are typed. Until a budget is, it follows the loaded mods. */
export type SkirmishChoices = Omit<SkirmishOptions, 'seed' | 'points'> & { seed: string; points?: string };

export const useSkirmish = create<SkirmishChoices>(() => ({ ...USUAL_SKIRMISH, seed: freshSeed() }));

export const TEAMS = Array.from({ length: MOST_SIDES }, (_, i) => i + 1);

export function changeSide(index: number, change: Partial<SideOptions>): void {
  useSkirmish.setState(({ sides }) => ({ sides: sides.with(index, { ...sides[index], ...change }) }));
}

export function addSide(): void {
  const { sides } = useSkirmish.getState();
  const free = TEAMS.find((team) => sides.every((side) => side.team !== team));
  if (free) useSkirmish.setState({ sides: [...sides, randomSide(free)] });
}

export function removeSide(index: number): void {
  useSkirmish.setState(({ sides }) => ({ sides: sides.toSpliced(index, 1) }));
}

export function addPick(index: number, ship: string): void {
  const { picks } = useSkirmish.getState().sides[index];
  const known = picks.find((pick) => pick.ship === ship);
  if (known) setPickCount(index, ship, known.count + 1);
  else changeSide(index, { picks: [...picks, { ship, count: 1 }] });
}

export function setPickCount(index: number, ship: string, count: number): void {
  const { picks } = useSkirmish.getState().sides[index];
  changeSide(index, { picks: picks.map((pick) => (pick.ship === ship ? { ship, count } : pick)) });
}
