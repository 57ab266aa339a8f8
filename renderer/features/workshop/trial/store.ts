import { create } from 'zustand';
import type { Verdict } from '../../../../core/figures/trial';

export interface Tested {
  /** The ship, the opponents and the seed. Verdicts are compared only while these are the same. */
  terms: string;
  /** The battle's whole setup, which any edit that bears on it changes. */
  fought: string;
  verdict: Verdict;
  before?: Verdict;
}

interface TrialState {
  isOn: boolean;
  /** The key of the opponents' type. Without one, they are dummies. */
  against: string;
  count: number;
  seed: number;
  tested?: Tested;
}

/** It outlives the pane, so that an edit in the form beside it is measured too. */
export const useTrial = create<TrialState>(() => ({ isOn: false, against: '', count: 1, seed: 1 }));

export function record(next: Tested): void {
  const last = useTrial.getState().tested;
  if (last?.fought === next.fought && last.terms === next.terms) return;
  useTrial.setState({ tested: { ...next, before: last?.terms === next.terms ? last.verdict : undefined } });
}
