import type { ReactNode } from 'react';
import { describeRepeat, type Repeat } from '../../../core/lab/command';
import { modLines } from '../../../core/lab/forms';

interface PlayedWithProps {
  study: Parameters<typeof modLines>[0];
  commanders?: string;
  repeat?: Repeat;
}

/** The mods that a study was played with, and the command that plays it again. */
export function PlayedWith({ study, commanders, repeat }: PlayedWithProps): ReactNode {
  const [mods, ...warnings] = modLines(study);
  return (
    <section className="card" aria-label="Played with">
      {commanders && <p>{commanders}</p>}
      <p>{mods}</p>
      {warnings.map((line, i) => (
        <p key={i} className="warning-text">
          {line}
        </p>
      ))}
      {repeat && (
        <label className="lab-command">
          <span className="faint">{describeRepeat(repeat)}</span>
          <textarea readOnly rows={1} value={repeat.command} onFocus={({ target }) => target.select()} />
        </label>
      )}
    </section>
  );
}
