import type { Remote } from 'comlink';
import { titleOf } from '../../../core/scenario/elements/scenario';
import { attempt, show, useApp, type Screen } from '../../services/app-store';
import { busyUntil } from '../../ui/busy';
import { fit } from '../../canvas/camera';
import type { Probe } from '../../services/battle/worker/probe';
import { breakpointsNow, haltAt, resetDebugger } from './debugger/store';
import type { PlayerInput } from '../../services/battle/worker/inputs';
import { BattleView } from './battle-view';
import type { BattleSource, Frame, SaveKind, Simulation } from '../../services/battle/worker/simulation';
import { startWorker } from '../../services/battle/worker/start-worker';
import { battleCamera, FORCES_PIXELS, SPEEDS, useBattle } from './store';

interface Running {
  source: BattleSource;
  /** Whether its scenario is the one in the editor. */
  fromEditor: boolean;
  /** The screen on which it was asked for. */
  whence?: Screen;
  worker: Worker;
  simulation: Remote<Simulation>;
  battleView: BattleView;
  /** How many requests the worker has yet to answer. */
  waiting: number;
  lastBeat: number;
  /** The units whose records are kept fresh, besides the inspected one. */
  followed: readonly number[];
  /** The units whose people the frames tell of. */
  watched: readonly number[];
  /** Commands that wait for the worker to be free, and the tick that the user has scrubbed to meanwhile. */
  pending: PlayerInput[];
  sought?: number;
  /** The recording's revision that was last written to a file, or read from one. */
  savedRevision?: number;
}

let running: Running | undefined;

const BEAT_MILLISECONDS = 200;

export function runningBattle(): Running | undefined {
  return running;
}

export function closeBattle(): void {
  running?.worker.terminate();
  running = undefined;
}

/** The screen from which a battle that starts now has come. One that follows another came the same way. */
export function whenceNow(): Screen | undefined {
  const { screen } = useApp.getState();
  return screen === 'battle' ? running?.whence : screen;
}

/** Starts a battle, or resumes a saved one, which waits paused. If that fails, the screen stays as it was. */
export async function openBattle(
  source: BattleSource,
  fromEditor = 'setup' in source,
  whence = whenceNow(),
): Promise<void> {
  const { worker, simulate } = startWorker();
  try {
    const simulation = await busyUntil('Starting the battle', simulate(source));
    const battleView = new BattleView(await simulation.setup(), await simulation.advance(0));
    closeBattle();
    running = {
      source,
      fromEditor,
      whence,
      worker,
      simulation,
      battleView,
      waiting: 0,
      lastBeat: 0,
      followed: [],
      watched: [],
      pending: [],
      savedRevision: 'setup' in source ? undefined : battleView.frame.revision,
    };
    const fresh = { speed: 1, following: true, inspected: undefined, resultShown: false };
    resetDebugger(titleOf(battleView.setup.scenario));
    useBattle.setState({
      ...fresh,
      title: titleOf(battleView.setup.scenario),
      battleView,
      paused: 'saved' in source,
      summary: battleView.frame.summary,
    });
    const box = battleView.fightBox();
    if (box) fit(battleCamera, box, FORCES_PIXELS);
    show('battle');
  } catch (cause) {
    worker.terminate();
    throw cause;
  }
}

function takeFrame(battle: Running, frame: Frame, isNews: boolean): void {
  const { battleView } = battle;
  const before = battleView.frame;
  battleView.take(frame);
  for (const [unit, record] of frame.records) battleView.roster[unit] = record;
  if (frame.halts.length > 0) {
    battleView.clock = frame.tick;
    haltAt(
      frame.tick,
      frame.halts.map((id) => battleView.rules.plan.numbers.trigger.get(id) ?? 0),
    );
  }
  // A player who has watched their own past must not be thrown back into the cockpit unawares.
  if (
    before.tick < before.end &&
    frame.tick === before.end &&
    frame.end === before.end &&
    frame.player.seat !== 'none'
  )
    useBattle.setState({ paused: true });
  const now = performance.now();
  const hasMoved = frame.player.seat !== before.player.seat || frame.player.unit !== before.player.unit;
  if (
    !isNews &&
    !hasMoved &&
    !frame.summary &&
    !useBattle.getState().paused &&
    now - battle.lastBeat < BEAT_MILLISECONDS
  )
    return;
  battle.lastBeat = now;
  useBattle.setState(({ beat }) => ({ beat: beat + 1, summary: frame.summary }));
}

/** Asks the worker for a frame, and then for whatever has come up meanwhile. */
async function request(battle: Running, asked: Promise<Frame>, take: (frame: Frame) => void): Promise<void> {
  battle.waiting++;
  const frame = await asked.finally(() => battle.waiting--);
  if (running !== battle) return;
  take(frame);
  await catchUp(battle);
}

export function advance(battle: Running, ticks: number): Promise<void> {
  const commands = battle.pending.splice(0);
  const isNews = commands.some(({ type }) => type !== 'stick') || (ticks === 0 && commands.length === 0);
  return request(battle, battle.simulation.advance(ticks, breakpointsNow(), commands), (frame) =>
    takeFrame(battle, frame, isNews),
  );
}

async function catchUp(battle: Running): Promise<void> {
  const { sought, pending, waiting } = battle;
  if (waiting > 0) return;
  if (sought !== undefined) {
    await request(battle, busyUntil('Seeking', battle.simulation.seek(sought)), (frame) => {
      // Not sooner: a pilot's keys would pass for ones in the present, and an ability would take over.
      if (battle.sought === sought) battle.sought = undefined;
      const battleView = (battle.battleView = battle.battleView.at(frame));
      const isGone = (useBattle.getState().inspected ?? -1) >= frame.units.count;
      useBattle.setState(({ beat }) => ({
        battleView,
        beat: beat + 1,
        summary: frame.summary,
        resultShown: false,
        ...(isGone && { inspected: undefined }),
      }));
    });
  } else if (
    pending.length > 0 &&
    (useBattle.getState().paused || pending.some(({ type }) => type !== 'stick'))
  )
    await advance(battle, 0);
}

/** Goes to another moment. While one is being reached, only the newest that is asked for counts. */
export async function seek(tick: number): Promise<void> {
  if (!running) return;
  running.sought = tick;
  running.pending = [];
  await catchUp(running);
}

export function soughtTick(): number | undefined {
  return running?.sought;
}

export function isFromEditor(): boolean {
  return running?.fromEditor ?? false;
}

/** Whether what is shown has been played before, so that the recorded inputs are playing. */
export function isInThePast(): boolean {
  const frame = running?.battleView.frame;
  return frame !== undefined && (frame.tick < frame.end || running?.sought !== undefined);
}

/** Gives the battle a command, which holds from the next tick. `Inputs` says which ones change the past. */
export function give(input: PlayerInput): void {
  const battle = running;
  if (!battle) return;
  battle.pending.push(input);
  attempt(() => catchUp(battle));
}

function refreshRecords(): void {
  const battle = running;
  const { inspected } = useBattle.getState();
  if (!battle) return;
  const units = inspected === undefined ? battle.followed : [inspected, ...battle.followed];
  attempt(() => Promise.all([battle.simulation.follow(units), advance(battle, 0)]));
}

/** Keeps some units' orders, perks and priorities fresh in the roster. Frames do not carry the others'. */
export function keepRecordsOf(units: readonly number[]): void {
  if (running) running.followed = units;
  refreshRecords();
}

export function watchDecksOf(units: readonly number[]): void {
  const battle = running;
  if (!battle || String(units) === String(battle.watched)) return;
  battle.watched = units;
  attempt(() => Promise.all([battle.simulation.watchDecks(units), advance(battle, 0)]));
}

/** Shows a unit's panel and plans, or nobody's. */
export function inspect(unit: number | undefined): void {
  useBattle.setState({ inspected: unit });
  refreshRecords();
}

export function runningSimulation(): Remote<Simulation> | undefined {
  return running?.simulation;
}

export function togglePause(): void {
  useBattle.setState(({ paused, beat }) => ({ paused: !paused, beat: beat + 1 }));
}

async function playTick(commands: PlayerInput[] = []): Promise<void> {
  const battle = running;
  if (!battle) return;
  battle.pending.push(...commands);
  await advance(battle, 1);
  battle.battleView.clock = battle.battleView.frame.tick;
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

/** Hands the battle's file to a function that stores it. Once that has succeeded, the battle counts as saved. */
export async function saveThrough(kind: SaveKind, store: (text: string) => Promise<unknown>): Promise<void> {
  const battle = running;
  if (!battle) throw new Error('No battle is running.');
  const { text, revision } = await battle.simulation.file(kind);
  await store(text);
  battle.savedRevision = revision;
  useBattle.setState(({ beat }) => ({ beat: beat + 1 }));
}
