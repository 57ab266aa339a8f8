import type { ReactNode } from 'react';
import { setPreferences, usePreferences } from '../../services/preferences';

const SLIDERS = [
  ['master', 'Master volume'],
  ['effects', 'Effects volume'],
  ['music', 'Music volume'],
] as const;

export function SoundSection(): ReactNode {
  const { volumes, muted } = usePreferences();
  return (
    <section>
      <h3>Sound</h3>
      {SLIDERS.map(([name, label]) => {
        const percent = Math.round(volumes[name] * 100);
        return (
          <label key={name} className="volume">
            {label}
            <input
              type="range"
              step={5}
              value={percent}
              onChange={({ target }) =>
                setPreferences({ volumes: { ...volumes, [name]: target.valueAsNumber / 100 } })
              }
            />
            <span aria-hidden>{percent}%</span>
          </label>
        );
      })}
      <label className="volume">
        Mute all sound
        <input type="checkbox" checked={muted} onChange={() => setPreferences({ muted: !muted })} />
      </label>
    </section>
  );
}
