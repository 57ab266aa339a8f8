import { create } from 'zustand';
import type { Pricing } from '../../../core/lab/pricing/result';
import { USUAL_RUNS, type Study } from '../../../core/lab/study';
import type { Commanders } from '../../../core/scenario/commanders';
import type { CostsWritten } from '../../../host/lab/app-costs';

/** Stands for the scenario in the editor, in place of a file. */
export const TABLE = 'table';

/** What is chosen in the lab. Numbers are kept as they are typed. */
export interface StudyChoices {
  kind: Study['kind'] | 'price' | 'mirror';
  /** A file, or TABLE, which may since have gone from those on offer. Until one is chosen, it is the first of them. */
  scenario?: string;
  runs: string;
  firstSeed: string;
  swapSides: boolean;
  /** Those that take the place of the scenario's. Some may be of factions that it has since lost. */
  commanders: Commanders;
  /** For mirrored fleets: the two commanders, and the key of the roster. Without one, all rosters take turns. */
  rivals: Commanders;
  roster: string;
  /** The keys of a matchup's types. */
  ships: string[];
  /** What is to be priced: keys of ships and fits, and factions' rosters. */
  priced: string[];
  /** In all, for prices. Without it, the number follows from what is priced. */
  battles: string;
  points: string;
  /** The path of a sweep's value. */
  swept: string;
  from: string;
  to: string;
  steps: string;
}

export function hasScenario(kind: StudyChoices['kind']): boolean {
  return kind === 'scenario' || kind === 'sweep';
}

export interface StudyResult {
  /** By which the host knows the study. */
  id: string;
  study: Study;
  /** What was studied. Only results of one subject are compared. */
  subject: string;
  /** How many runs were asked for. */
  total: number;
}

export interface PriceResult {
  id: string;
  pricing: Pricing;
  /** The keys of the costs that are to be written, and of those that have been. */
  ticked: string[];
  written: string[];
  /** What writing the ticked ones would do, and what the last writing did. */
  preview?: CostsWritten;
  report?: CostsWritten;
  isBusy?: boolean;
  fault?: string;
}

export interface LabState {
  progress?: { done: number; total: number; startedAt: number; now: number };
  /** Why the last study could not be played. */
  fault?: string;
  result?: StudyResult;
  priced?: PriceResult;
  baseline?: StudyResult;
  /** Whether the baseline stays, and is not replaced by each last result. */
  isPinned: boolean;
  /** The series of the result whose charts and runs are shown. */
  series: number;
}

/** Both outlive the screen, so that a mod can be edited, or a run watched, between two studies. */
export const useChoices = create<StudyChoices>(() => ({
  kind: 'scenario',
  runs: `${USUAL_RUNS}`,
  firstSeed: '1',
  swapSides: false,
  commanders: {},
  rivals: { blue: 'admiral', red: 'none' },
  roster: '',
  ships: [],
  priced: [],
  battles: '',
  points: '',
  swept: '',
  from: '',
  to: '',
  steps: '5',
}));

export const useLab = create<LabState>(() => ({ isPinned: false, series: 0 }));
