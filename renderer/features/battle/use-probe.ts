import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { attempt } from '../../ui/notices';
import type { Probe } from '../../services/battle/worker/probe';
import { shownBattle, useBattle } from '../../services/battle/shown';

/**
 * The worker's answer to a question, asked again on every beat for as long as the component is in the page.
 * `ask` must keep its identity between renders. An answer about another battle or question is never given.
 */
export function useProbe<Answer>(ask: (probe: Remote<Probe>) => Promise<Answer>): Answer | undefined {
  const beat = useBattle((state) => state.beat);
  const battleView = useBattle((state) => state.battleView);
  const [last, setLast] = useState<{ ask: unknown; battleView: unknown; answer: Answer }>();
  useEffect(() => {
    const probe = shownBattle()?.simulation.probe;
    if (probe) attempt(async () => setLast({ ask, battleView, answer: await ask(probe) }));
  }, [ask, battleView, beat]);
  return last?.ask === ask && last.battleView === battleView ? last.answer : undefined;
}
