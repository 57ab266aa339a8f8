import { CircleDot, Zap } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { figure } from '../../../../core/report/document';
import { TICKS_PER_SECOND } from '../../../../core/sim/clock';
import { attempt } from '../../../ui/notices';
import { IconButton } from '../../../ui/icon-button';
import { useProbe } from '../use-probe';
import type { LogicRow } from './rows';
import { toggleBreakpoint, useDebugger } from './store';
import { shownBattle, useBattle } from '../../../services/battle/shown';

export function secondsAt(tick: number): string {
  return `${(tick / TICKS_PER_SECOND).toFixed(2)} s`;
}

/** One trigger or objective. It asks for its own standing, so rows that are out of view cost nothing. */
export function EntryRow({ row }: { row: LogicRow }): ReactNode {
  const { list, number, id, name, sentence } = row;
  const standing = useProbe(useCallback((probe) => probe.standing({ list, number }), [list, number]));
  const isSelected = useDebugger(({ selected }) => selected?.list === list && selected.number === number);
  const breaks = useDebugger(({ breakpoints }) => breakpoints.has(id));
  const isOver = useBattle(({ summary }) => summary !== undefined);
  const { times = 0, ticks = [] } = standing?.firings ?? {};
  const fire = standing?.state === 'waiting' ? `Cut the wait of ${name} short` : `Fire ${name}`;
  return (
    <div className="entry" role="group" aria-label={name}>
      {list === 'triggers' && (
        <button
          className="icon breakpoint"
          aria-label={`Pause when ${name} fires`}
          title="Pause when it fires"
          aria-pressed={breaks}
          onClick={() => toggleBreakpoint(id)}
        >
          <CircleDot />
        </button>
      )}
      <button
        className="quiet entry-words"
        aria-pressed={isSelected}
        onClick={() => useDebugger.setState({ selected: isSelected ? undefined : { list, number } })}
      >
        <span className="entry-head">
          <strong className="path">{name}</strong>
          {times > 0 && (
            <span className="faint">
              {figure(times)}× · {secondsAt(ticks[ticks.length - 1])}
            </span>
          )}
          {standing && <span className={`badge end ${standing.state}`}>{standing.state}</span>}
        </span>
        <span className="sentence">{sentence}</span>
        <span className="faint path" title={standing?.reason}>
          {standing?.reason ?? '…'}
        </span>
      </button>
      {list === 'triggers' && (
        <IconButton
          icon={Zap}
          label={fire}

          disabled={isOver}
          onClick={() => attempt(() => shownBattle()?.fireByHand(number))}
        />
      )}
    </div>
  );
}
