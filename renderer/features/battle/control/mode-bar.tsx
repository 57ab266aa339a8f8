import type { ReactNode } from 'react';
import { commandNamed } from '../../../services/commands/registry';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { KeyOf } from './keyed';
import { currentMode, PLAYING_MODES } from './modes';
import { canEnter, switchTo } from './switching';
import { watchMode } from './watch-mode';

export function ModeBar({ battleView }: { battleView: BattleView }): ReactNode {
  if (battleView.rules.player < 0 || battleView.frame.summary) return null;
  const current = currentMode();
  const offered = PLAYING_MODES.filter(
    (mode) => !mode.isRare || mode === current || mode.isAvailable(battleView),
  );
  return (
    <div className="card mode-bar" role="group" aria-label="Mode">
      {[watchMode, ...offered].map((mode) => (
        <button
          key={mode.id}
          className="quiet"
          title={`${mode.label}: ${mode.purpose}`}
          aria-label={mode.label}
          aria-pressed={mode === current}
          data-invites={(current === watchMode && mode !== watchMode) || undefined}
          disabled={mode !== current && !canEnter(battleView, mode)}
          onClick={() => switchTo(battleView, mode)}
        >
          <mode.icon /> <span>{mode.label}</span> <KeyOf command={commandNamed(`mode-${mode.id}`)} />
        </button>
      ))}
    </div>
  );
}
