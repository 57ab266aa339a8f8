import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { clock } from '../../../core/report/summary/summary';
import { titleOf } from '../../../core/scenario/elements/scenario';
import { useApp } from '../../services/app-store';
import { attempt } from '../../ui/notices';
import { useOpenScenario } from '../../services/scenario/open-scenario';
import { ErrorLine } from '../../ui/error-line';
import { MirrorTerms, ScenarioCommanders } from './commander-terms';
import { MatchupTerms } from './matchup-terms';
import { PriceTerms } from './price-terms';
import { hasScenario, TABLE, useChoices, useLab, type StudyChoices } from './store';
import { cancelStudy, chosenScenario, runStudy } from './studying';
import { SweepTerms } from './sweep-terms';
import { Typed } from './typed';

const KINDS: { kind: StudyChoices['kind']; label: string; help: string; runs: string }[] = [
  { kind: 'scenario', label: 'Scenario', help: 'Play one battle over many seeds.', runs: 'Runs' },
  {
    kind: 'matchup',
    label: 'Matchups',
    help: 'Set types against each other at equal cost.',
    runs: 'Runs a pair',
  },
  { kind: 'sweep', label: 'Sweep', help: 'See how the win rate follows one value.', runs: 'Runs a step' },
  {
    kind: 'price',
    label: 'Price',
    help: 'Find the cost at which a ship or a fit is worth its points.',
    runs: 'Battles',
  },
  {
    kind: 'mirror',
    label: 'Commanders',
    help: 'Set one commander against another, with the same ships.',
    runs: 'Runs',
  },
];

function ScenarioChoice({ scenario }: { scenario: string | undefined }): ReactNode {
  const cards = useApp((state) => state.library.scenarios);
  const inUse = useOpenScenario((state) => state.inUse);
  return (
    <label>
      Scenario
      <select
        value={scenario ?? ''}
        onChange={({ target }) => useChoices.setState({ scenario: target.value, swept: '', commanders: {} })}
      >
        {scenario === undefined && (
          <option value="" disabled>
            Choose one…
          </option>
        )}
        {inUse && <option value={TABLE}>The one in the editor</option>}
        {cards.map((card) => (
          <option key={card.file} value={card.file}>
            {titleOf(card)} ({card.mod})
          </option>
        ))}
      </select>
    </label>
  );
}

function Start(): ReactNode {
  const progress = useLab((state) => state.progress);
  const fault = useLab((state) => state.fault);
  if (!progress)
    return (
      <>
        <button className="primary">
          <FlaskConical /> Run
        </button>
        <ErrorLine text={fault} />
      </>
    );
  const { done, total, startedAt, now } = progress;
  return (
    <>
      <button type="button" onClick={cancelStudy}>
        Cancel
      </button>
      <label>
        {done === 0
          ? 'Starting…'
          : `${done} of ${total} runs, about ${clock(Math.ceil((((now - startedAt) / done) * (total - done)) / 1000))} to go`}
        <progress value={done} max={total || 1} />
      </label>
    </>
  );
}

export function StudyForm(): ReactNode {
  const choices = useChoices();
  useApp((state) => state.library.scenarios);
  const scenario = chosenScenario(choices);
  const chosen = KINDS.find(({ kind }) => kind === choices.kind) ?? KINDS[0];
  return (
    <form
      className="lab-terms"
      aria-label="Study"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(runStudy);
      }}
    >
      <div className="segments" role="group" aria-label="Kind of study">
        {KINDS.map(({ kind, label }) => (
          <button
            key={kind}
            type="button"
            className="quiet"
            aria-pressed={kind === choices.kind}
            onClick={() => useChoices.setState({ kind })}
          >
            {label}
          </button>
        ))}
      </div>
      <p className="faint">{chosen.help}</p>
      {choices.kind === 'matchup' && <MatchupTerms />}
      {choices.kind === 'price' && <PriceTerms />}
      {choices.kind === 'mirror' && <MirrorTerms />}
      {hasScenario(choices.kind) && <ScenarioChoice scenario={scenario} />}
      {choices.kind === 'sweep' && <SweepTerms scenario={scenario} />}
      <div className="lab-row">
        {choices.kind === 'price' ? (
          <Typed label={chosen.runs} name="battles" placeholder="Automatic" />
        ) : (
          <Typed label={chosen.runs} name="runs" />
        )}
        <Typed label="First seed" name="firstSeed" />
      </div>
      {hasScenario(choices.kind) && (
        <label
          className="lab-check"
          title="On even seeds the sides trade places, which cancels what their places are worth."
        >
          <input
            type="checkbox"
            checked={choices.swapSides}
            onChange={({ target }) => useChoices.setState({ swapSides: target.checked })}
          />
          Swap starting sides
        </label>
      )}
      {hasScenario(choices.kind) && <ScenarioCommanders scenario={scenario} />}
      <Start />
    </form>
  );
}
