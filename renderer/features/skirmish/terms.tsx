import { Dices } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { capitalised } from '../../../core/capitalised';
import type { Catalog } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import type { Difficulty } from '../../../core/scenario/generators/bounty-terms';
import { usable } from '../../../core/scenario/generators/rosters';
import { usualPoints } from '../../../core/scenario/generators/skirmish';
import {
  ANY,
  describeDifficulty,
  ENEMIES,
  NONE,
  SETUPS,
} from '../../../core/scenario/generators/skirmish-terms';
import { IconButton } from '../../ui/icon-button';
import { freshSeed, tryGenerating } from './generating';
import { useSkirmish } from './store';

const COMMANDER_WAYS: Record<Difficulty, string> = {
  easy: 'Your crews can win this alone.',
  normal: 'Give orders, or hand your ships to a commander.',
  hard: 'It takes good orders to win.',
};

interface ChoiceProps {
  label: string;
  name: 'setup' | 'difficulty' | 'environment';
  options: string[][];
}

/** Each option is a value and its label. A value whose mod has gone stays listed, so that it can be changed. */
function Choice({ label, name, options }: ChoiceProps): ReactNode {
  const value = useSkirmish((state) => state[name]);
  const listed = options.some(([each]) => each === value)
    ? options
    : [...options, [value, `${value} (not loaded)`]];
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => useSkirmish.setState({ [name]: event.target.value })}>
        {listed.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** What all sides share. */
export function Terms({ catalog }: { catalog: Catalog }): ReactNode {
  const { points, seed, difficulty } = useSkirmish();
  const usual = useMemo(() => tryGenerating(() => usualPoints(catalog)), [catalog]);
  const environments = usable(catalog, 'environment').map((entry) => [
    entry.key,
    displayName(entry.value ?? entry),
  ]);
  return (
    <>
      <div className="generator-options">
        <Choice
          label="Set-up"
          name="setup"
          options={Object.entries(SETUPS).map(([name, { label }]) => [name, label])}
        />
        <label>
          Points
          <input
            inputMode="numeric"
            value={points ?? (typeof usual === 'number' ? usual : '')}
            onChange={(event) => useSkirmish.setState({ points: event.target.value })}
          />
        </label>
        <Choice
          label="Difficulty"
          name="difficulty"
          options={Object.keys(ENEMIES).map((level) => [level, capitalised(level)])}
        />
        <Choice
          label="Environment"
          name="environment"
          options={[[ANY, 'Any'], [NONE, 'None'], ...environments]}
        />
        <label>
          Seed
          <input
            inputMode="numeric"
            value={seed}
            onChange={(event) => useSkirmish.setState({ seed: event.target.value })}
          />
        </label>
        <IconButton
          label="Another seed"
          icon={Dices}
          data-repeats
          onClick={() => useSkirmish.setState({ seed: freshSeed() })}
        />
      </div>
      <p className="faint skirmish-difficulty" aria-live="polite">
        {describeDifficulty(difficulty)} {COMMANDER_WAYS[difficulty]}
      </p>
    </>
  );
}
