import type { ReactNode } from 'react';
import type { Showing } from '../showing';
import { useBattle } from '../store';
import { currentMode, PLAYING_MODES } from './modes';
import { watchMode } from './watch-mode';

function ModeBar({ showing }: { showing: Showing }): ReactNode {
  if (!PLAYING_MODES.some((mode) => mode.isAvailable(showing))) return null;
  return (
    <div className="mode-bar segments" role="group" aria-label="Mode">
      {[watchMode, ...PLAYING_MODES].map((mode) => (
        <button
          key={mode.id}
          className="quiet"
          title={mode.purpose}
          aria-pressed={mode === currentMode()}
          disabled={!mode.isAvailable(showing)}
          onClick={() => mode.enter(showing)}
        >
          <mode.icon /> {mode.label}
        </button>
      ))}
    </div>
  );
}

/** The mode bar, and the current mode's own panel. */
export function Controls(): ReactNode {
  const { showing } = useBattle();
  if (!showing) return null;
  const { id, Panel } = currentMode();
  return (
    <>
      <ModeBar showing={showing} />
      {Panel && <Panel key={id} showing={showing} />}
    </>
  );
}
