import { Dices, Play, Square } from 'lucide-react';
import { useDeferredValue, useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import type { Catalog, Entry } from '../../../../core/content/catalog';
import { shipOrFitEntry } from '../../../../core/content/fits/designs';
import { DUMMY_HEALTH, trialOf, type Verdict } from '../../../../core/figures/trial';
import { usable } from '../../../../core/scenario/generators/rosters';
import { resolveEntry } from '../../../../core/scenario/resolve-unit';
import { attempt } from '../../../ui/notices';
import { TableStage } from '../../../canvas/table-stage';
import { IconButton } from '../../../ui/icon-button';
import { formatFigure } from '../figures/format-figure';
import { DesignOptions } from './design-options';
import { TrialRunner } from './runner';
import { record, useTrial, type Tested } from './store';
import './trial.css';

const COUNTS = [1, 2, 3, 5, 10];
const SPEEDS = [1, 2, 4, 8];
/** A drag or a run of keys is one edit. */
const SETTLE_MILLISECONDS = 150;

function headline({ outcome, seconds, fate }: Verdict): string {
  if (outcome === 'undecided') return `No kill in ${formatFigure(seconds)} s`;
  const how = fate === 'destroyed' ? '' : ` (${fate})`;
  return `${outcome === 'killed' ? 'Time to kill:' : 'Lost after'} ${seconds.toFixed(1)} s${how}`;
}

function Result({ verdict, before, mods }: Tested & { mods: string[] }): ReactNode {
  const { outcome, dealt, taken, hits, shots } = verdict;
  return (
    <>
      <strong className={outcome === 'killed' ? 'good' : 'warning-text'}>{headline(verdict)}</strong>
      <span className="faint">
        Dealt {formatFigure(dealt)}, took {formatFigure(taken)} ·{' '}
        {shots > 0 ? `${hits} of ${shots} shots hit` : 'never fired'}
      </span>
      <span className="faint">Mods: {mods.join(', ')}</span>
      {before && (
        <span className="faint">Before the edit: {headline(before).replace('Time to kill: ', '')}</span>
      )}
    </>
  );
}

interface TrialProps {
  catalog: Catalog;
  ship: Entry<'ship' | 'fit'> | undefined;
  /** What is said in place of a trial while there is no ship. */
  whyNone: string;
  /** What is said in its place while the mods allow no battle. */
  obstacle: string | undefined;
  children: ReactNode;
}

/** Once started, the trial is run again after every edit that bears on it. */
export function Trial({ catalog, ship, whyNone, obstacle, children }: TrialProps): ReactNode {
  const [runner] = useState(() => new TrialRunner());
  const { isOn, against, count, seed, tested } = useTrial();
  // There may be thousands of opponents, and what is typed shows first.
  const settled = useDeferredValue(catalog);
  const options = useMemo(
    () => (
      <DesignOptions catalog={settled} entries={[...usable(settled, 'ship'), ...usable(settled, 'fit')]} />
    ),
    [settled],
  );
  const opponent = shipOrFitEntry(catalog, against);
  const origin = useMemo(
    () => (isOn && ship && !obstacle ? trialOf(catalog, { ship, opponent, count, seed }) : undefined),
    [isOn, obstacle, catalog, ship, opponent, count, seed],
  );
  const terms = [ship?.key, against, count, seed].join(' ');
  const fought = useMemo(() => JSON.stringify(origin?.setup ?? null), [origin]);
  const run = useEffectEvent(async () => {
    const verdict = origin && (await runner.run(origin));
    if (verdict) record({ terms, fought, verdict });
  });
  useEffect(() => {
    const timer = setTimeout(() => attempt(run), runner.slot.battle ? SETTLE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [runner, fought, terms]);
  useEffect(() => () => runner.stop(), [runner, isOn]);

  const isSound = ship !== undefined && resolveEntry(catalog, ship) !== undefined;
  const status = (): ReactNode => {
    if (!ship) return whyNone;
    if (!isSound) return `Mend the errors of ${ship.id} to test it.`;
    if (obstacle) return obstacle;
    if (!isOn) return `Test ${ship.id} as it stands in the text, saved or not.`;
    return tested?.terms === terms ? <Result {...tested} mods={catalog.active} /> : 'Testing…';
  };
  const toggle = (): void => useTrial.setState({ isOn: !isOn, tested: undefined });
  return (
    <section className="trial" aria-label="Test">
      {children}
      <div className="trial-terms">
        <button className={isOn ? '' : 'primary'} disabled={!isOn && !isSound} onClick={toggle}>
          {isOn ? <Square /> : <Play />} {isOn ? 'Stop' : 'Test now'}
        </button>
        <select
          aria-label="Number of opponents"
          value={count}
          onChange={({ target }) => useTrial.setState({ count: Number(target.value) })}
        >
          {COUNTS.map((each) => (
            <option key={each} value={each}>
              vs {each}
            </option>
          ))}
        </select>
        <select
          aria-label="Opponent"
          className="grow"
          value={against}
          onChange={({ target }) => useTrial.setState({ against: target.value })}
        >
          <option value="">Dummy ({formatFigure(DUMMY_HEALTH)} health)</option>
          {options}
        </select>
        <IconButton
          label={`Another seed (now ${seed})`}
          icon={Dices}
          data-repeats
          onClick={() => useTrial.setState({ seed: seed + 1 })}
        />
      </div>
      <div className="table-frame grow">
        {origin && (
          <TableStage
            aria-label="Test battle"
            camera={runner.slot.camera}
            layers={runner.layers}
            pointer={runner.pointer}
          />
        )}
        <p className={origin ? 'trial-result' : 'empty fill'} role="status">
          {status()}
        </p>
        {origin && (
          <select
            className="trial-speed"
            aria-label="Speed"
            defaultValue={runner.speed}
            onChange={({ target }) => runner.setSpeed(Number(target.value))}
          >
            {SPEEDS.map((each) => (
              <option key={each} value={each}>
                {each}× speed
              </option>
            ))}
          </select>
        )}
      </div>
    </section>
  );
}
