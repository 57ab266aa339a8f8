import type { Remote } from 'comlink';
import { useCallback, useState, type ReactNode } from 'react';
import { clock } from '../../../../core/report/summary/summary';
import { costOf, describeCredits } from '../../../../core/scenario/credits';
import { TICK } from '../../../../core/sim/clock';
import type { LedgerEntry } from '../../../../core/sim/trade/state';
import { LongList } from '../../../ui/long-list';
import { matcher, searchable } from '../../../ui/search';
import { SearchField } from '../../../ui/search-field';
import type { Probe } from '../../../services/battle/worker/probe';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { useProbe } from '../use-probe';
import { describeDamage, describeLot } from '../../../services/battle/view/trading';

function sentenceOf(battleView: BattleView, entry: LedgerEntry): string {
  const [from, to] = [battleView.nameOf(entry.from), battleView.nameOf(entry.to)];
  if (entry.kind === 'repair') return `${from} mended ${entry.amount} points of ${to}`;
  const lot = describeLot(battleView, entry);
  const loss = entry.serial > 0 ? describeDamage(battleView, entry) : `${entry.spent} burnt`;
  return {
    sale: `${from} sold ${lot} to ${to}`,
    purchase: `${to} bought ${lot} from ${from}`,
    pickup: `${to} collected ${lot} from ${from}`,
    salvage: `${to} salvaged ${lot} from the wreck of ${from}`,
    wreck: `${from} was wrecked with ${lot}: ${loss}`,
    reload: `${from} loaded ${lot} into its guns`,
    seizure: `${battleView.factionName(entry.toFaction)} seized ${lot} with ${from}`,
  }[entry.kind];
}

function Line({ tick, text, credits = 0 }: { tick: number; text: string; credits?: number }): ReactNode {
  return (
    <p className="ledger-line">
      <span className="faint">{clock(tick * TICK)}</span> <span className="grow">{text}</span>{' '}
      {credits > 0 && <span>{describeCredits(credits)}</span>}
    </p>
  );
}

function EntryLine({ battleView, entry }: { battleView: BattleView; entry: LedgerEntry }): ReactNode {
  return (
    <Line
      tick={entry.tick}
      text={sentenceOf(battleView, entry)}
      credits={costOf(entry.amount, entry.price)}
    />
  );
}

/** Where an individual item came into the battle, and what has become of it since. */
export function Provenance({ battleView, serial }: { battleView: BattleView; serial: number }): ReactNode {
  const known = useProbe(useCallback((probe) => probe.provenance(serial), [serial]));
  if (!known) return null;
  const { origin, entries } = known;
  const owner = `${battleView.nameOf(origin.unit)} of ${battleView.factionName(origin.faction)}`;
  return (
    <div role="group" aria-label="Provenance">
      <Line tick={origin.tick} text={`Came with ${owner}, ${describeDamage(battleView, origin)}`} />
      {entries.map((entry, index) => (
        <EntryLine key={index} battleView={battleView} entry={entry} />
      ))}
    </div>
  );
}

const askForEntries = (probe: Remote<Probe>): Promise<LedgerEntry[]> => probe.tradeEntries();

/** Every faction's trades, the newest first. */
export function LedgerPage({ battleView }: { battleView: BattleView }): ReactNode {
  const [typed, setTyped] = useState('');
  const matches = matcher(typed);
  const entries = useProbe(askForEntries)?.filter(
    (entry) => !typed || matches(searchable(sentenceOf(battleView, entry))),
  );
  return (
    <>
      <SearchField label="Search the ledger" placeholder="Ship or item" value={typed} onChange={setTyped} />
      {entries?.length === 0 && (
        <p className="empty">{typed ? 'Nothing matches.' : 'Nothing has been traded yet.'}</p>
      )}
      <LongList label="Ledger" items={entries?.toReversed() ?? []} rowHeight={26}>
        {(entry) => <EntryLine battleView={battleView} entry={entry} />}
      </LongList>
    </>
  );
}
