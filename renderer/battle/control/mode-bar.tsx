import type { ReactNode } from 'react';
import { commandNamed } from '../../commands/list';
import type { Showing } from '../showing';
import { useBattle } from '../store';
import { KeyOf } from './keyed';
import { currentMode, PLAYING_MODES } from './modes';
import { Offer } from './offers';
import { PointerTip } from './pointer-tip';
import { useControl } from './store';
import { canEnter, switchTo } from './switching';
import { useTableKeys } from './table-keys';
import { watchMode } from './watch-mode';

function ModeBar({ showing }: { showing: Showing }): ReactNode {
  if (showing.rules.player < 0 || showing.frame.summary) return null;
  const current = currentMode();
  const offered = PLAYING_MODES.filter(
    (mode) => !mode.isRare || mode === current || mode.isAvailable(showing),
  );
  return (
    <div className="card mode-bar" role="group" aria-label="Mode">
      {[watchMode, ...offered].map((mode) => (
        <button
          key={mode.id}
          className="quiet"
          title={mode.purpose}
          aria-pressed={mode === current}
          data-invites={(current === watchMode && mode !== watchMode) || undefined}
          disabled={mode !== current && !canEnter(showing, mode)}
          onClick={() => switchTo(showing, mode)}
        >
          <mode.icon /> {mode.label} <KeyOf command={commandNamed(`mode-${mode.id}`)} />
        </button>
      ))}
    </div>
  );
}

/** The mode bar, the current mode's own panel, and what asks for the player in any mode. */
export function Controls(): ReactNode {
  const { showing } = useBattle();
  useControl((state) => state.handling);
  const { id, Panel, ownsCamera } = currentMode();
  useTableKeys(!ownsCamera);
  if (!showing) return null;
  return (
    <>
      <ModeBar showing={showing} />
      <Offer showing={showing} />
      {Panel && !showing.frame.summary && <Panel key={id} showing={showing} />}
      <PointerTip showing={showing} />
    </>
  );
}
