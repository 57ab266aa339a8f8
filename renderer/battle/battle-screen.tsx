import { Pause, Play, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { distance } from '../../core/math/vector';
import { clock } from '../../core/report/summary';
import { TICKS_PER_SECOND } from '../../core/sim/clock';
import type { Hand, TablePointer } from '../canvas/navigation';
import { TableStage } from '../canvas/table-stage';
import { useEditor } from '../editor/store';
import { CommandButton } from '../ui/command-button';
import { TopBar } from '../ui/top-bar';
import { battleLayer } from './battle-layer';
import { Debugger } from './debugger/debugger';
import { Hud } from './hud';
import { BattleMusic } from './music';
import { inspect } from './playback';
import { Result } from './result';
import { battleCamera, hasLogic, isDebugging, setFollowing, SPEEDS, useBattle } from './store';

const REACH_PIXELS = 14;

function inspectAt(hand: Hand): void {
  const { showing } = useBattle.getState();
  if (!showing) return;
  const pixelsTo = (unit: number): number =>
    (distance(showing.circleOf(unit), hand) - showing.hullOf(unit).radius) * hand.zoom;
  const near = showing.present.filter((unit) => pixelsTo(unit) < REACH_PIXELS);
  // A press on empty space may start a pan, so it leaves the panel open.
  if (near.length > 0) inspect(near.sort((a, b) => pixelsTo(a) - pixelsTo(b))[0]);
}

const LAYERS = [battleLayer];
const POINTER: TablePointer = { press: inspectAt, navigated: () => setFollowing(false), dragPans: true };

function Transport(): ReactNode {
  const { paused, speed, showing, summary } = useBattle();
  const tick = showing?.frame.tick ?? 0;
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
        <CommandButton id="pause" className="primary transport">
          {paused ? <Play /> : <Pause />} {paused ? 'Play' : 'Pause'}
        </CommandButton>
      )}
      <CommandButton id="step" />
      <div className="segments" role="group" aria-label="Speed">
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
      </div>
    </>
  );
}

export function BattleScreen(): ReactNode {
  const title = useBattle((state) => state.title);
  const summary = useBattle((state) => state.resultShown && state.summary);
  const music = useBattle(({ showing }) => showing?.setup.tunes[showing.frame.music ?? '']);
  const following = useBattle((state) => state.following);
  const canDebug = useBattle(hasLogic);
  const debugged = useBattle((state) => isDebugging(state) && state.showing);
  const leaveLabel = useEditor((state) => (state.inUse ? 'Back to the editor' : 'Back to the start'));
  return (
    <div className="screen">
      <TopBar>
        <span className="divider" />
        <CommandButton id="leave" className="quiet">
          {leaveLabel}
        </CommandButton>
        <h1 className="title">{title}</h1>
        <Transport />
        <span className="divider" />
        {music && <BattleMusic music={music} />}
        {canDebug && <CommandButton id="debugger" />}
        <CommandButton id="report" />
        <CommandButton id="save-battle" />
      </TopBar>
      <main className="battle grow">
        <div className="table-frame grow">
          <TableStage aria-label="Battle" camera={battleCamera} layers={LAYERS} pointer={POINTER} />
          <Hud />
          <div className="zoom-buttons">
            <CommandButton id="zoom-in" />
            <CommandButton id="zoom-out" />
            {!following && <CommandButton id="zoom-to-fit" />}
          </div>
        </div>
        {debugged && <Debugger showing={debugged} />}
      </main>
      {summary && <Result summary={summary} leaveLabel={leaveLabel} />}
    </div>
  );
}
