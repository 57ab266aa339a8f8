import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { LongList } from '../../../ui/long-list';
import { matcher } from '../../../ui/search';
import { SearchField } from '../../../ui/search-field';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { useProbe } from '../use-probe';
import { EntryDetails } from './entry-details';
import { EntryRow } from './entry-row';
import type { LogicEntry, TriggerFilter } from '../../../services/battle/worker/probe';
import { missionName, logicRowsOf, type LogicRow } from './rows';
import { clearBreakpoints, useDebugger } from './store';

type Filter = TriggerFilter | 'all' | 'breakpoints';

const FILTERS: Record<Filter, string> = {
  all: 'All',
  fired: 'Has fired',
  unfired: 'Never fired',
  breakpoints: 'Breakpoints',
  armed: 'Armed',
  waiting: 'Waiting',
  resting: 'Resting',
  spent: 'Spent',
  disabled: 'Disabled',
  dormant: 'Dormant',
};

function BreakpointBar(): ReactNode {
  const breaksOnAny = useDebugger((state) => state.breaksOnAny);
  const count = useDebugger((state) => state.breakpoints.size);
  return (
    <div className="debugger-bar">
      <label>
        <input
          type="checkbox"
          checked={breaksOnAny}
          onChange={({ target }) => useDebugger.setState({ breaksOnAny: target.checked })}
        />{' '}
        Pause when any trigger fires
      </label>
      <button className="quiet end" disabled={count === 0 && !breaksOnAny} onClick={clearBreakpoints}>
        Clear breakpoints
      </button>
    </div>
  );
}

export function EntryList({
  battleView,
  list,
}: {
  battleView: BattleView;
  list: LogicEntry['list'];
}): ReactNode {
  const [search, setSearch] = useState('');
  const [filter, setFilter] = useState<Filter>('all');
  const breakpoints = useDebugger((state) => state.breakpoints);
  const selected = useDebugger((state) => state.selected);
  const rows = useMemo(() => logicRowsOf(battleView, list), [battleView, list]);
  const passing = useProbe(
    useCallback(
      async (probe) =>
        filter === 'all' || filter === 'breakpoints' ? undefined : probe.triggersThatAre(filter),
      [filter],
    ),
  );
  /** A number is the heading of that mission. */
  const items = useMemo(() => {
    const matches = matcher(search);
    return rows
      .filter(({ id, number, words }) => {
        const passes = filter === 'breakpoints' ? breakpoints.has(id) : (passing?.has(number) ?? true);
        return passes && matches(words);
      })
      .flatMap((row, i, all): (LogicRow | number)[] =>
        row.mission === (all[i - 1]?.mission ?? 0) ? [row] : [row.mission, row],
      );
  }, [rows, search, filter, breakpoints, passing]);
  const chosen = selected?.list === list && rows.find(({ number }) => number === selected.number);
  return (
    <>
      <div className="debugger-bar">
        <SearchField
          label={`Search the ${list}`}
          placeholder={`Search the ${list}`}
          value={search}
          onChange={setSearch}
        />
        {list === 'triggers' && (
          <select
            aria-label="Show"
            value={filter}
            onChange={({ target }) => setFilter(target.value as Filter)}
          >
            {Object.entries(FILTERS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        )}
      </div>
      {list === 'triggers' && <BreakpointBar />}
      {items.length === 0 && (
        <p className="empty">{rows.length === 0 ? `This scenario has no ${list}.` : 'Nothing matches.'}</p>
      )}
      <LongList label={list === 'triggers' ? 'Triggers' : 'Objectives'} items={items} rowHeight={66}>
        {(item) =>
          typeof item === 'number' ? (
            <h2 className="mission-head">{missionName(battleView, item)}</h2>
          ) : (
            <EntryRow row={item} />
          )
        }
      </LongList>
      {chosen && <EntryDetails row={chosen} />}
    </>
  );
}
