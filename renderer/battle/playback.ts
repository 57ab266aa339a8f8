import { wrap, type Remote } from 'comlink';
import { titleOf } from '../../core/scenario/scenario';
import { TICKS_PER_SECOND } from '../../core/sim/clock';
import type { Command } from '../../core/sim/commands';
import { attempt, show } from '../app-store';
import { fit, framing } from '../canvas/camera';
import { useEditor } from '../editor/store';
import { choose } from '../ui/choose';
import type { Probe } from './debugger/probe';
import { breakpointsNow, haltAt, resetDebugger } from './debugger/store';
import { Showing } from './showing';
import type { BattleSource, Simulation } from './simulation';
import { battleCamera, SPEEDS, useBattle } from './store';

interface Running {
  source: BattleSource;
  worker: Worker;
  simulation: Remote<Simulation>;
  showing: Showing;
  /** How many requests the worker has yet to answer. */
  waiting: number;
  lastBeat: number;
}

let running: Running | undefined;

const BEAT_MILLISECONDS = 200;
/** How long the last explosion is watched before the result covers it. */
const AFTERMATH_SECONDS = 1.2;
const CAMERA_SECONDS = 1.2;
/** When the machine cannot keep up, the battle slows down, and does not owe more than this. */
const MOST_SECONDS_BEHIND = 0.25;

export function closeBattle(): void {
  running?.worker.terminate();
  running = undefined;
}

/** Starts a battle, or resumes a saved one, which waits paused. If that fails, the screen stays as it was. */
export async function openBattle(source: BattleSource): Promise<void> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>(
    (_, reject) => (worker.onerror = () => reject(new Error('The simulation could not be started.'))),
  );
  try {
    const simulation = await Promise.race([new (wrap<typeof Simulation>(worker))(source), failed]);
    const showing = new Showing(await simulation.setup(), await simulation.advance(0));
    closeBattle();
    running = { source, worker, simulation, showing, waiting: 0, lastBeat: 0 };
    const fresh = { speed: 1, following: true, inspected: undefined, resultShown: false };
    resetDebugger(titleOf(showing.setup.scenario));
    useBattle.setState({
      ...fresh,
      title: titleOf(showing.setup.scenario),
      showing,
      paused: 'saved' in source,
      summary: showing.frame.summary,
    });
    const box = showing.fightBox();
    if (box) fit(battleCamera, box);
    show('battle');
  } catch (cause) {
    worker.terminate();
    throw cause;
  }
}

export async function restart(): Promise<void> {
  if (running) await openBattle(running.source);
}

/** For a key or a click that may have been a slip. An unfinished battle waits while the user is asked. */
export async function mayLeaveBattle(): Promise<boolean> {
  const { paused, summary } = useBattle.getState();
  if (!running || summary) return true;
  useBattle.setState({ paused: true });
  const text = 'It is not over. To go on with it later, cancel and save it first.';
  const choice = await choose('Leave the battle?', text, { leave: 'Leave' });
  useBattle.setState({ paused });
  return choice === 'leave';
}

export function leaveBattle(): void {
  closeBattle();
  show(useEditor.getState().inUse ? 'editor' : 'start');
}

/** Fetches the inspected unit's orders and perks, which frames do not carry. */
async function refreshRecord({ simulation, showing }: Running): Promise<void> {
  const { inspected } = useBattle.getState();
  if (inspected !== undefined) showing.roster[inspected] = await simulation.recordOf(inspected);
}

/** Shows a unit's panel and plans, or nobody's. */
export function inspect(unit: number | undefined): void {
  const battle = running;
  useBattle.setState({ inspected: unit });
  attempt(async () => {
    if (battle) await refreshRecord(battle);
    useBattle.setState(({ beat }) => ({ beat: beat + 1 }));
  });
}

async function advance(battle: Running, ticks: number, commands?: Command[]): Promise<void> {
  battle.waiting++;
  const [frame] = await Promise.all([
    battle.simulation.advance(ticks, breakpointsNow(), commands),
    refreshRecord(battle),
  ]);
  battle.waiting--;
  if (running !== battle) return;
  battle.showing.take(frame);
  if (frame.halts.length > 0) {
    battle.showing.clock = frame.tick;
    haltAt(
      frame.tick,
      frame.halts.map((id) => battle.showing.rules.plan.numbers.trigger.get(id) ?? 0),
    );
  }
  const now = performance.now();
  if (!frame.summary && !useBattle.getState().paused && now - battle.lastBeat < BEAT_MILLISECONDS) return;
  battle.lastBeat = now;
  useBattle.setState(({ beat }) => ({ beat: beat + 1, summary: frame.summary }));
}

export function togglePause(): void {
  useBattle.setState(({ paused, beat }) => ({ paused: !paused, beat: beat + 1 }));
}

async function playTick(commands?: Command[]): Promise<void> {
  const battle = running;
  if (!battle) return;
  await advance(battle, 1, commands);
  battle.showing.clock = battle.showing.frame.tick;
}

export async function stepOnce(): Promise<void> {
  useBattle.setState({ paused: true });
  await playTick();
}

/** A trigger fires during a tick, so a paused battle moves on by one. */
export function fireByHand(trigger: number): Promise<void> {
  return playTick([{ type: 'fire-trigger', trigger }]);
}

export function runningProbe(): Remote<Probe> | undefined {
  return running?.simulation.probe;
}

export function changeSpeed(steps: number): void {
  useBattle.setState(({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed }));
}

/** Pauses the battle, so that it holds still while it is saved or reported. */
export function pausedSimulation(): Remote<Simulation> {
  if (!running) throw new Error('No battle is running.');
  useBattle.setState({ paused: true });
  return running.simulation;
}

function follow(showing: Showing, seconds: number): void {
  const view = battleCamera.getState();
  const box = showing.fightBox();
  if (!box || view.width === 0) return;
  const wanted = framing(view, box);
  const share = 1 - Math.exp(-seconds / CAMERA_SECONDS);
  battleCamera.setState({
    x: view.x + (wanted.x - view.x) * share,
    y: view.y + (wanted.y - view.y) * share,
    zoom: view.zoom * (wanted.zoom / view.zoom) ** share,
  });
}

/** Moves the battle on by some seconds of real time. The canvas calls it once a frame. */
export function animate(elapsed: number): void {
  const battle = running;
  if (!battle) return;
  const { showing } = battle;
  const { paused, speed, following, summary } = useBattle.getState();
  const seconds = Math.min(elapsed, MOST_SECONDS_BEHIND);
  if (summary) {
    const wasWatching = showing.aftermath < AFTERMATH_SECONDS;
    showing.aftermath += seconds;
    if (wasWatching && showing.aftermath >= AFTERMATH_SECONDS) useBattle.setState({ resultShown: true });
    return;
  }
  if (following) follow(showing, seconds * (paused ? 4 : Math.min(Math.max(speed, 1), 8)));
  if (paused) return;
  const { tick } = showing.frame;
  const ticksPerSecond = Math.min(speed, 1e6) * TICKS_PER_SECOND;
  // After a spell at full speed the clock is far ahead, and the limit pulls it back.
  showing.clock = Math.min(
    showing.clock + seconds * ticksPerSecond,
    tick + MOST_SECONDS_BEHIND * ticksPerSecond,
  );
  // The next tick is asked for a frame early, so that it is there when the drawing needs it.
  const due = Math.ceil(showing.clock + Math.min(0.5, seconds * ticksPerSecond)) - tick;
  if (due > 0 && battle.waiting === 0) attempt(() => advance(battle, due));
}
