import { ChevronDown, Swords } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { UnitType } from '../../../core/content/definitions/ship';
import { designName } from '../../../core/content/fits/designs';
import { warshipByKey } from '../../../core/scenario/generators/warships';
import { Thumbnail } from '../../canvas/thumbnail';
import { CommandButton } from '../../services/commands/command-button';
import { ShipPicker } from '../../services/ships/ship-picker';
import { ask } from '../../ui/dialog';
import { shortNumber } from '../../services/ships/figures';
import { Modal } from '../../ui/modal';
import { attempt } from '../../ui/notices';
import { isSameDraft } from './draft';
import { fitted } from './fitted';
import { colorOf } from './hulls';
import { edit, useHover, useRefit, type FightResult } from './store';
import { enemyColor, fairCounts, OWN_SIDE } from './test-fight';
import { opponentOf } from './visit';

async function chooseOpponent(): Promise<void> {
  const choice = await ask<{ opponent?: string }>((answer) => (
    <Modal title="Choose an opponent" className="refit-opponents" onCancel={() => answer()}>
      <div className="grow">
        <ShipPicker
          catalog={useRefit.getState().catalog}
          color={enemyColor(colorOf(useRefit.getState()))}
          onPick={({ entry, fit }) => answer({ opponent: (fit ?? entry).key })}
        />
      </div>
      <footer>
        <button onClick={() => answer({ opponent: useRefit.getState().ship })}>The stock ship</button>
        <button onClick={() => answer({ opponent: undefined })}>Another navy's equal</button>
        <button onClick={() => answer()}>Cancel</button>
      </footer>
    </Modal>
  ));
  if (choice) useRefit.setState(choice);
}

function ResultRow({ result: { draft, cost, opponent, summary } }: { result: FightResult }): ReactNode {
  const isShown = useRefit((state) => isSameDraft(state.draft, draft));
  const [own, other] = summary.factions.map(({ fleet }) => `${fleet.active} of ${fleet.units}`);
  const [verdict, className] = summary.winners.includes(OWN_SIDE)
    ? ['Won', 'good']
    : summary.winners.length > 0
      ? ['Lost', 'error-text']
      : ['Drew', 'warning-text'];
  return (
    <li>
      <button
        className="row"
        title={isShown ? 'With the fit on the screen' : 'Go back to the fit that fought this'}
        onClick={() => edit(draft)}
        onPointerEnter={() => useHover.setState({ preview: draft })}
        onPointerLeave={() => useHover.setState({ preview: undefined })}
      >
        <span className="two-lines">
          <span>
            <strong className={className}>{verdict}</strong> against {opponent} in{' '}
            {Math.round(summary.seconds)} s
          </span>
          <span className="faint">
            {own} left, against {other} · {isShown ? 'this fit' : `a fit of ${shortNumber(cost)}`}
          </span>
        </span>
      </button>
    </li>
  );
}

export function Results(): ReactNode {
  const results = useRefit((state) => state.results);
  return (
    results.length > 0 && (
      <ul className="refit-results" aria-label="Results">
        {results.map((result, i) => (
          <ResultRow key={results.length - i} result={result} />
        ))}
      </ul>
    )
  );
}

export function FightPanel({ hull }: { hull: UnitType }): ReactNode {
  const { catalog, draft, ship, opponent } = useRefit();
  const chosen = useMemo(
    () => warshipByKey(catalog, opponentOf({ catalog, ship, opponent })),
    [catalog, ship, opponent],
  );
  const other = chosen?.type ?? hull;
  const { cost } = fitted(catalog, hull, draft).type;
  const [own, others] = fairCounts(cost, other.cost);
  return (
    <section className="refit-fight" aria-label="Test">
      <button
        className="row"
        title="Choose an opponent"
        aria-label={`Opponent: ${designName(other)}`}
        onClick={() => attempt(chooseOpponent)}
      >
        <Thumbnail
          catalog={catalog}
          type={other}
          color={enemyColor(colorOf(useRefit.getState()))}
          size={36}
        />
        <span className="two-lines">
          <strong>
            {own} against {others} × {designName(other)}
          </strong>
          <span className="faint">
            {shortNumber(own * cost)} points against {shortNumber(others * other.cost)}
          </span>
        </span>
        <ChevronDown />
      </button>
      <CommandButton id="test-fit" className="primary">
        <Swords /> Test fight
      </CommandButton>
    </section>
  );
}
