/** The player's medals and best results, and how they are shown. */
import { Medal as MedalIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { capitalised } from '../../core/capitalised';
import type { Best, Medal } from '../../core/report/summary/medals';
import { clock } from '../../core/report/summary/summary';
import { inFigures } from '../../core/scenario/credits';
import { notify } from '../ui/notices';
import { api, bodyOf } from './api';

/** By the key of each scenario that has been won. */
export const useMedals = create<{ bests: Partial<Record<string, Best>> }>(() => ({ bests: {} }));

export async function loadMedals(): Promise<void> {
  const { bests, fault } = await bodyOf(api.medals.$get());
  useMedals.setState({ bests });
  if (fault) notify(`No medals are shown, because ${fault}.`, true);
}

export async function keepVictory(key: string, earned: Best): Promise<void> {
  useMedals.setState(await bodyOf(api.medals.$post({ json: { key, earned } })));
}

export function describeBest({ score, seconds }: Best): string {
  return score === 0
    ? `Best time ${clock(seconds)}`
    : `Best score ${inFigures(score)}, best time ${clock(seconds)}`;
}

export function MedalBadge({ medal }: { medal: Medal }): ReactNode {
  return (
    <span className={`medal ${medal}`}>
      <MedalIcon /> {capitalised(medal)}
    </span>
  );
}
