import { memoize } from '../../../../core/memoize';
import type { BattleEvent } from '../../../../core/sim/events';

/** For each unit that blew up among some events, all that did in its chain, by id and in order. */
export const chainsIn = memoize((events: readonly BattleEvent[]) => {
  const chains = new Map<string, string[]>();
  for (const event of events) {
    if (event.type !== 'blast' || !event.chain) continue;
    const chain = chains.get(event.by ?? '') ?? [];
    chain.push(event.unit);
    chains.set(event.unit, chain);
  }
  return chains;
});
