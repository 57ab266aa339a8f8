import { wrap } from 'comlink';
import { Play, Square } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { definitionOf } from '../../../../core/content/catalog';
import { deckErrors } from '../../../../core/content/checks/deck/errors';
import type { UnitType } from '../../../../core/content/definitions/ship';
import type { DeckTrial, tryDeck } from '../../../../core/figures/deck-trial';
import { attempt } from '../../../ui/notices';
import { yardOf } from '../../../canvas/hulls';
import type { Opened } from '../form/opened';
import { workingHull } from '../hull/painting';
import { HEAT_COLORS } from './painting';
import { useEasel } from './store';

type Terms = Parameters<typeof tryDeck>;

/** Seconds lost in a cell each minute, at the legend's red end. It is fixed, so that two plans can be compared. */
const WORST_JAM = 10;

function heatOf({ traffic, lost, seconds }: DeckTrial): number[] {
  return lost.map((each, cell) => (traffic[cell] > 0 ? Math.min(1, (60 * each) / seconds / WORST_JAM) : -1));
}

/** The hull with only the guns that it uses. Nothing while it has an error. */
function termsOf({ catalog, key }: Opened, type: UnitType): Terms | undefined {
  if (!definitionOf(catalog, 'ship', key) || deckErrors(type, () => true).length > 0) return undefined;
  const yard = yardOf(catalog);
  const armed = workingHull(catalog, type).type;
  const among = <Value,>(all: Record<string, Value>, keys: (string | undefined)[]): Record<string, Value> =>
    Object.fromEntries(keys.flatMap((each) => (each ? [[each, all[each]]] : [])));
  const turrets = among(
    yard.turrets,
    armed.mounts.map(({ turret }) => turret),
  );
  const weapons = among(
    yard.weapons,
    [...armed.mounts, ...Object.values(turrets)].map(({ weapon }) => weapon),
  );
  return [armed, { turrets, weapons }];
}

/** Runs the trial on a thread of its own, again whenever its terms change, and keeps the heat map up to date. */
function useTrial(terms: string | undefined): { trial?: DeckTrial; isStale: boolean } {
  const [done, setDone] = useState<{ terms: string; trial?: DeckTrial }>();
  useEffect(() => {
    if (!terms) return;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    let isWanted = true;
    attempt(async () => {
      const trial = await wrap<typeof tryDeck>(worker)(...(JSON.parse(terms) as Terms));
      if (!isWanted) return;
      setDone({ terms, trial });
      useEasel.setState({ heat: trial && heatOf(trial) });
    });
    return () => {
      isWanted = false;
      worker.terminate();
      useEasel.setState({ heat: undefined });
    };
  }, [terms]);
  return { trial: terms ? done?.trial : undefined, isStale: done?.terms !== terms };
}

function Rates({ guns, isStale }: Pick<DeckTrial, 'guns'> & { isStale: boolean }): ReactNode {
  if (guns.length === 0) return <p className="faint">No gun has a post.</p>;
  return (
    <table
      className={isStale ? 'deck-table faint' : 'deck-table'}
      aria-label="Rates of fire"
      aria-busy={isStale}
    >
      <thead>
        <tr>
          <th>Gun</th>
          <th>Shots a minute</th>
          <th>Best</th>
          <th colSpan={2}>Share of best</th>
        </tr>
      </thead>
      <tbody>
        {guns.map(({ mount, rate, best }) => (
          <tr key={mount}>
            <th scope="row">{mount}</th>
            {/* A shot at each end of the run can put the count a little over the best. */}
            <td>{(60 * Math.min(rate, best)).toFixed(0)}</td>
            <td>{(60 * best).toFixed(0)}</td>
            <td>{((100 * Math.min(rate, best)) / best).toFixed(0)}%</td>
            <td>
              <meter
                aria-label={`Share of best for ${mount}`}
                value={rate / best}
                low={0.6}
                high={0.9}
                optimum={1}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TestRun({ opened, type }: { opened: Opened; type: UnitType }): ReactNode {
  const isOn = useEasel(({ isTesting }) => isTesting);
  const terms = useMemo(() => (isOn ? termsOf(opened, type) : undefined), [isOn, opened, type]);
  const { trial, isStale } = useTrial(terms && JSON.stringify(terms));
  const status = !isOn
    ? 'Shows jams when every gun fires flat out.'
    : terms
      ? 'Testing…'
      : 'Only a hull with no errors that is not abstract can be tested.';
  return (
    <section className="deck-test" aria-label="Test run">
      <header>
        <button className={isOn ? '' : 'primary'} onClick={() => useEasel.setState({ isTesting: !isOn })}>
          {isOn ? <Square /> : <Play />}
          {isOn ? 'Stop' : 'Test run'}
        </button>
        {trial ? (
          <p
            className="deck-legend"
            style={{ borderImage: `linear-gradient(to right, ${HEAT_COLORS.join()}) 1` }}
          >
            <span>0</span> <span>seconds lost in a cell each minute</span> <span>{WORST_JAM}+</span>
          </p>
        ) : (
          <p className="faint" role="status">
            {status}
          </p>
        )}
      </header>
      {trial && <Rates guns={trial.guns} isStale={isStale} />}
    </section>
  );
}
