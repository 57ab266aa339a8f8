import type { ReactNode } from 'react';
import { toSignificant } from '../../../core/math/round';
import { clamp } from '../../../core/math/vector';
import { sweepables, type Sweepable } from '../../../core/lab/sweep';
import { setUp } from '../../../core/sim/setup';
import { useApp } from '../../services/app-store';
import { useAnswer } from '../../ui/use-answer';
import { useChoices } from './store';
import { viewOfScenario } from './studying';
import { Typed } from './typed';

async function valuesIn(scenario: string | undefined): Promise<Sweepable[]> {
  return sweepables(setUp(await viewOfScenario(scenario)));
}

/** The range starts as half of the value to either side. */
function choose({ path, value = 0, min, max, whole }: Sweepable): void {
  const [from, to] = (value === 0 ? [0, 1] : [value / 2, value * 1.5])
    .map((end) => clamp(whole ? Math.round(end) : toSignificant(end, 4), min, max))
    .map(String);
  useChoices.setState({ swept: path, from, to });
}

/** A path starts with the kind and the key of its definition. */
function ownerOf(path: string): string {
  return path.split('/', 2).join('/');
}

export function SweepTerms({ scenario }: { scenario: string | undefined }): ReactNode {
  const serial = useApp((state) => state.library.serial);
  const swept = useChoices((choices) => choices.swept);
  const { answer: values = [], error } = useAnswer(() => valuesIn(scenario), `${scenario} ${serial}`);
  if (error) return <p className="error-text">{error}</p>;
  const firsts = values.filter(({ path }, i) => i === 0 || ownerOf(path) !== ownerOf(values[i - 1].path));
  const own = values.filter(({ path }) => ownerOf(path) === ownerOf(swept));
  const isOffered = own.some(({ path }) => path === swept);
  const pick = (path: string): void => values.filter((each) => each.path === path).forEach(choose);
  const pickOwner = (owner: string): void => {
    const its = values.filter(({ path }) => ownerOf(path) === owner);
    choose(its.find(({ path }) => /\/(health|damage)$/.test(path)) ?? its[0]);
  };
  return (
    <>
      <label>
        Definition
        <select
          value={own.length > 0 ? ownerOf(swept) : ''}
          onChange={({ target }) => pickOwner(target.value)}
        >
          <option value="" disabled>
            Choose one…
          </option>
          {firsts.map(({ path, label }) => (
            <option key={path} value={ownerOf(path)}>
              {label.split(' › ')[0]}
            </option>
          ))}
        </select>
      </label>
      <label>
        Value
        <select
          value={isOffered ? swept : ''}
          disabled={own.length === 0}
          onChange={({ target }) => pick(target.value)}
        >
          {!isOffered && <option value="" disabled />}
          {own.map(({ path, label, value, unit }) => (
            <option key={path} value={path}>
              {label.split(' › ').slice(1).join(' › ')} (
              {value === undefined ? 'not set' : `${value} ${unit}`.trim()})
            </option>
          ))}
        </select>
      </label>
      <div className="lab-row">
        <Typed label="From" name="from" />
        <Typed label="To" name="to" />
        <Typed label="Steps" name="steps" />
      </div>
    </>
  );
}
