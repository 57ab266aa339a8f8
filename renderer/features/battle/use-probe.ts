import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { attempt } from '../../services/app-store';
import type { Probe } from './debugger/probe';
import { runningProbe } from './playback';
import { useBattle } from './store';

/**
 * The worker's answer to a question, asked again on every beat for as long as the component is in the page.
 * `ask` must keep its identity between renders. An answer about another battle or question is never given.
 */
export function useProbe<Answer>(ask: (probe: Remote<Probe>) => Promise<Answer>): Answer | undefined {
  const beat = useBattle((state) => state.beat);
  const showing = useBattle((state) => state.showing);
  const [last, setLast] = useState<{ ask: unknown; showing: unknown; answer: Answer }>();
  useEffect(() => {
    const probe = runningProbe();
    if (probe) attempt(async () => setLast({ ask, showing, answer: await ask(probe) }));
  }, [ask, showing, beat]);
  return last?.ask === ask && last.showing === showing ? last.answer : undefined;
}
