import { X } from 'lucide-react';
import { useCallback, useEffect, type ReactNode } from 'react';
import { several } from '../../../../core/report/document';
import type { InspectedCondition } from '../../../../core/sim/logic/inspection';
import { useProbe } from '../use-probe';
import { secondsAt } from './entry-row';
import type { LogicRow } from './rows';
import { useDebugger } from './store';

function Tree({ conditions }: { conditions: InspectedCondition[] }): ReactNode {
  return (
    <ul className="conditions">
      {conditions.map(({ text, holds, detail, inner }, index) => (
        <li key={index}>
          <p>
            <span className={`badge ${holds ?? ''}`}>{holds === undefined ? 'unrolled' : String(holds)}</span>{' '}
            <span>
              {text} <span className="faint">{detail}</span>
            </span>
          </p>
          {inner.length > 0 && <Tree conditions={inner} />}
        </li>
      ))}
    </ul>
  );
}

/** The selected trigger or objective in full. While this is in the page, its reach is lit on the table. */
export function EntryDetails({ row: { list, number, name, sentence } }: { row: LogicRow }): ReactNode {
  const details = useProbe(useCallback((probe) => probe.details({ list, number }), [list, number]));
  const standing = useProbe(useCallback((probe) => probe.standing({ list, number }), [list, number]));
  useEffect(() => {
    useDebugger.setState({ reach: details?.reach });
    return () => useDebugger.setState({ reach: undefined });
  }, [details]);
  const firings = standing?.firings;
  return (
    <section className="entry-details" aria-label="Details" tabIndex={0}>
      <header>
        <h2>{name}</h2>
        <button
          className="icon end"
          aria-label="Close the details"
          onClick={() => useDebugger.setState({ selected: undefined })}
        >
          <X />
        </button>
      </header>
      <p>{sentence}</p>
      <p className="faint">{standing?.reason}</p>
      {details?.trees.map(([heading, tree]) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <Tree conditions={tree} />
        </div>
      ))}
      {firings && (
        <h3>{firings.times === 0 ? 'Has not fired' : `Fired ${several(firings.times, 'time')}`}</h3>
      )}
      <p className="faint">
        {firings?.ticks
          .map((tick) => `${secondsAt(tick)} (tick ${tick})`)
          .reverse()
          .join(', ')}
      </p>
    </section>
  );
}
