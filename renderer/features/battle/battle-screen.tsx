import { Pause, Play, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { clock } from '../../../core/report/summary/summary';
import { TICKS_PER_SECOND } from '../../../core/sim/clock';
import { TableStage } from '../../canvas/table-stage';
import { CommandButton } from '../../services/commands/command-button';
import { TopBar } from '../../services/commands/top-bar';
import { currentMode } from './control/modes';
import { MODE_POINTER, withMode } from './control/table';
import { Debugger } from './debugger/debugger';
import { Hud } from './hud';
import { wayBackLabel } from './leaving';
import { BattleSound } from './music';
import { ResultDialog } from './result';
import { Timeline } from './time/timeline';
import { layerOf } from '../../services/battle/paint/layer';
import { animate } from '../../services/battle/pacing';
import { useDialog } from '../../ui/dialog';
import { canBeDebugged, isDebugging, SPEEDS } from '../../services/battle/playback';
import { battleCamera, screenSlot, useBattle } from '../../services/battle/shown';

const LAYERS = [
  withMode(
    // Nobody can fly or give orders from behind a dialog.
    layerOf(screenSlot, (battle, seconds) =>
      animate(battle, seconds, screenSlot.covered, !!useDialog.getState().dialog),
    ),
  ),
];

function Transport(): ReactNode {
  const { paused, speed, battleView, summary } = useBattle();
  const tick = battleView?.frame.tick ?? 0;
  return (
    <>
      <span className="clock" role="timer" title={`Tick ${tick}`}>
        {clock(tick / TICKS_PER_SECOND)}
      </span>
      {summary ? (
        <button className="primary transport" onClick={() => useBattle.setState({ resultShown: true })}>
          <Trophy /> Result
        </button>
      ) : (
        <CommandButton id="pause" className="primary transport" repeats>
          {paused ? <Play /> : <Pause />} {paused ? 'Play' : 'Pause'}
        </CommandButton>
      )}
      <CommandButton id="step" />
      <div className="segments speeds" role="group" aria-label="Speed">
        <CommandButton id="slower" />
        {SPEEDS.map((each) => (
          <button
            key={each}
            className="quiet"
            aria-pressed={each === speed}
            onClick={() => useBattle.setState({ speed: each })}
          >
            {each === Infinity ? 'Max' : `${each === 0.25 ? '¼' : each === 0.5 ? '½' : each}×`}
          </button>
        ))}
        <CommandButton id="faster" />
      </div>
    </>
  );
}

export function BattleScreen(): ReactNode {
  const title = useBattle((state) => state.title);
  const summary = useBattle((state) => state.resultShown && state.summary);
  const mode = useBattle(currentMode);
  const canDebug = useBattle(canBeDebugged);
  const debugged = useBattle((state) => isDebugging(state) && state.battleView);
  const leaveLabel = wayBackLabel();
  return (
    <div className="screen">
      <TopBar>
        <span className="divider" />
        <CommandButton id="leave" className="quiet way-back">
          <span>{leaveLabel}</span>
        </CommandButton>
        <h1 className="title">{title}</h1>
        <Transport />
        <span className="divider" />
        <BattleSound />
        {canDebug && <CommandButton id="debugger" />}
        <CommandButton id="report" repeats={false} />
        <CommandButton id="save-battle" repeats={false} />
      </TopBar>
      <main className="battle grow">
        <div className="table-frame grow" data-mode={mode.id}>
          <TableStage aria-label="Battle" camera={battleCamera} layers={LAYERS} pointer={MODE_POINTER} />
          <Hud />
        </div>
        {debugged && <Debugger battleView={debugged} />}
      </main>
      <Timeline />
      {summary && <ResultDialog summary={summary} leaveLabel={leaveLabel} />}
    </div>
  );
}
