import { releaseProxy, type Remote } from 'comlink';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Summary } from '../../../core/report/summary/summary';
import { titleOf } from '../../../core/scenario/elements/scenario';
import { createCamera } from '../../canvas/camera';
import { attempt } from '../../ui/notices';
import { FRESH_DEBUGGER } from './debugger-state';
import { FRESH_PLAYBACK, isDebugging, SPEEDS, type Playback } from './playback';
import { BattleView } from './view/battle-view';
import type { PlayerInput } from './worker/inputs';
import type { BattleSource, Breakpoints, Frame, SaveKind, Simulation } from './worker/simulation';
import { startWorker, type BattleWorker } from './worker/start-worker';

/** What a battle tells whoever started it. */
export interface BattleCaller {
  /** It has been played to its end. Watching that again tells nothing, but a player who takes over makes another. */
  onEnd?: (result: Summary) => void;
  /** It has been left, with its result unless it was not over. Nothing is told after this. */
  onLeave?: (result: Summary | undefined) => void;
}

export interface BattleOptions extends BattleCaller {
  /** A worker that outlives the battle, for a caller that starts many. Without one, the battle has its own. */
  worker?: BattleWorker;
  /** Wraps the wait for each seek, which may be long. */
  whileSeeking?: (seeking: Promise<Frame>) => Promise<Frame>;
}

const BEAT_MILLISECONDS = 200;

/**
 * One battle, as the window plays it. Its simulation and recording are in a worker, and all else about it is
 * here. It knows no screen and no host, and any number can run at once. `pacing.ts` moves one on in real time.
 */
export class RunningBattle {
  readonly playback: StoreApi<Playback>;
  readonly debugger = createStore(() => FRESH_DEBUGGER);
  readonly camera = createCamera();
  /** How it ended, once the end has been seen. It stays through a rewind, until the player takes over. */
  result?: Summary;
  /** The units as they stood when the clock started, unless the battle was resumed later on. */
  startingUnits?: Frame['units'];
  /** The tick that the user has scrubbed to, until it is reached. */
  sought?: number;
  /** How many requests the worker has yet to answer. */
  private waiting = 0;
  /** Commands that wait for the worker to be free. */
  private pending: PlayerInput[] = [];
  private lastBeat = 0;
  /** The units whose records are kept fresh, besides the inspected one. */
  private followed: readonly number[] = [];
  /** The units whose people the frames tell of. */
  private watched: readonly number[] = [];
  /** The recording's revision that was last written to a file, or read from one. */
  private savedRevision?: number;
  private readonly closing = new AbortController();
  private readonly parts = new Map<unknown, unknown>();

  /** Starts a battle or a replay, or resumes a saved battle, which waits paused. */
  static async start(source: BattleSource, options: BattleOptions = {}): Promise<RunningBattle> {
    const worker = options.worker ?? startWorker();
    try {
      const simulation = await worker.simulate(source);
      const view = new BattleView(...(await Promise.all([simulation.setup(), simulation.advance(0)])));
      const release = options.worker ? () => simulation[releaseProxy]() : worker.stop;
      const battle = new RunningBattle(source, simulation, view, options, release);
      battle.noteResult();
      return battle;
    } catch (cause) {
      if (!options.worker) worker.stop();
      throw cause;
    }
  }

  private constructor(
    readonly source: BattleSource,
    readonly simulation: Remote<Simulation>,
    public view: BattleView,
    private readonly options: BattleOptions,
    private readonly release: () => void,
  ) {
    const { summary, revision } = view.frame;
    const title = titleOf(view.setup.scenario);
    const paused = 'saved' in source;
    this.playback = createStore<Playback>(() => ({
      ...FRESH_PLAYBACK,
      title,
      battleView: view,
      paused,
      summary,
    }));
    this.playback.subscribe((state) => this.view.setSeesAll(isDebugging(state)));
    this.savedRevision = 'setup' in source ? undefined : revision;
  }

  /** What a screen keeps about this battle, such as the selection. `make` is called once, and is also its key. */
  part<Part>(make: (battle: RunningBattle) => Part): Part {
    if (!this.parts.has(make)) this.parts.set(make, make(this));
    return this.parts.get(make) as Part;
  }

  get isOpen(): boolean {
    return !this.closing.signal.aborted;
  }

  get isWaiting(): boolean {
    return this.waiting > 0;
  }

  /** Whether what is shown has been played before, so that the recorded inputs are playing. */
  get isInThePast(): boolean {
    return this.view.frame.tick < this.view.frame.end || this.sought !== undefined;
  }

  /** Whether it is not over, and has gone on since it was last saved. */
  get isUnsaved(): boolean {
    const { isEnded, revision } = this.view.frame;
    return !isEnded && revision !== this.savedRevision;
  }

  /** Ends it without a word to the caller, as when a rematch takes its place. */
  close(): void {
    if (this.isOpen) this.release();
    this.closing.abort();
  }

  leave(): void {
    if (!this.isOpen) return;
    this.close();
    this.options.onLeave?.(this.result);
  }

  /** Plays up to some ticks, or as many as the worker gets through in one go. */
  async advance(ticks: number): Promise<void> {
    if (!this.isOpen) return;
    const commands = this.pending.splice(0);
    const isNews = commands.some(({ type }) => type !== 'stick') || (ticks === 0 && commands.length === 0);
    await this.request(this.simulation.advance(ticks, this.breakpoints, commands), (frame) =>
      this.takeFrame(frame, isNews),
    );
  }

  /** Plays at full speed. There is no result if it is closed meanwhile. */
  async playToEnd(): Promise<Summary | undefined> {
    const play = async (): Promise<void> => {
      while (this.isOpen && !this.view.frame.summary) await this.advance(Infinity);
    };
    // A worker that has been let go does not answer.
    await Promise.race([
      play(),
      new Promise((resolve) => this.closing.signal.addEventListener('abort', resolve)),
    ]);
    return this.isOpen ? this.result : undefined;
  }

  /** Goes to another moment. While one is being reached, only the newest that is asked for counts. */
  async seek(tick: number): Promise<void> {
    this.sought = tick;
    this.pending = [];
    await this.catchUp();
  }

  /** Gives a command, which holds from the next tick. `Inputs` says which ones change the past. */
  give(input: PlayerInput): void {
    this.pending.push(input);
    attempt(() => this.catchUp());
  }

  togglePause(): void {
    this.beat({ paused: !this.playback.getState().paused });
  }

  /** Pauses it until the function that it returns is called. */
  hold(): () => void {
    const { paused } = this.playback.getState();
    this.playback.setState({ paused: true });
    return () => this.playback.setState({ paused });
  }

  changeSpeed(steps: number): void {
    this.playback.setState(({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed }));
  }

  stepOnce(): Promise<void> {
    this.playback.setState({ paused: true });
    return this.playTick();
  }

  /** A trigger fires during a tick, so a paused battle moves on by one. */
  fireByHand(trigger: number): Promise<void> {
    this.pending.push({ type: 'fire-trigger', trigger });
    return this.playTick();
  }

  /** Shows a unit's panel and plans, or nobody's. */
  inspect(unit: number | undefined): void {
    this.playback.setState({ inspected: unit });
    this.keepRecordsOf(this.followed);
  }

  /** Keeps some units' orders, perks and priorities fresh in the roster. Frames do not carry the others'. */
  keepRecordsOf(units: readonly number[]): void {
    const { inspected } = this.playback.getState();
    this.followed = units;
    const all = inspected === undefined ? units : [inspected, ...units];
    attempt(() => Promise.all([this.simulation.follow(all), this.advance(0)]));
  }

  watchDecksOf(units: readonly number[]): void {
    if (String(units) === String(this.watched)) return;
    this.watched = units;
    attempt(() => Promise.all([this.simulation.watchDecks(units), this.advance(0)]));
  }

  /** Hands its file to a function that stores it. Once that has succeeded, the battle counts as saved. */
  async saveThrough(kind: SaveKind, store: (text: string) => Promise<unknown>): Promise<void> {
    const { text, revision } = await this.simulation.file(kind);
    await store(text);
    this.savedRevision = revision;
    this.beat();
  }

  /** A closed debugger stops nothing. */
  private get breakpoints(): Breakpoints | undefined {
    const { breakpoints, breaksOnAny } = this.debugger.getState();
    if (!isDebugging(this.playback.getState())) return undefined;
    return breaksOnAny ? 'any' : breakpoints;
  }

  private beat(changed?: Partial<Playback>): void {
    this.playback.setState(({ beat }) => ({ ...changed, beat: beat + 1 }));
  }

  private async playTick(): Promise<void> {
    await this.advance(1);
    this.view.clock = this.view.frame.tick;
  }

  /** Asks the worker for a frame, and then for whatever has come up meanwhile. */
  private async request(asked: Promise<Frame>, take: (frame: Frame) => void): Promise<void> {
    this.waiting++;
    const frame = await asked.finally(() => this.waiting--);
    if (!this.isOpen) return;
    take(frame);
    if (frame.tick === 0) this.startingUnits = frame.units;
    this.noteResult();
    await this.catchUp();
  }

  private async catchUp(): Promise<void> {
    const { sought, pending } = this;
    if (this.isWaiting || !this.isOpen) return;
    if (sought !== undefined) {
      const seeking = this.simulation.seek(sought);
      await this.request(this.options.whileSeeking?.(seeking) ?? seeking, (frame) => {
        // Not sooner: a pilot's keys would pass for ones in the present, and an ability would take over.
        if (this.sought === sought) this.sought = undefined;
        this.view = this.view.at(frame);
        const isGone = (this.playback.getState().inspected ?? -1) >= frame.units.count;
        this.beat({
          battleView: this.view,
          summary: frame.summary,
          resultShown: false,
          ...(isGone && { inspected: undefined }),
        });
      });
    } else if (
      pending.length > 0 &&
      (this.playback.getState().paused || pending.some(({ type }) => type !== 'stick'))
    )
      await this.advance(0);
  }

  private takeFrame(frame: Frame, isNews: boolean): void {
    const before = this.view.frame;
    this.view.take(frame);
    for (const [unit, record] of frame.records) this.view.roster[unit] = record;
    if (frame.halts.length > 0) this.halt(frame);
    // A player who has watched their own past must not be thrown back into the cockpit unawares.
    const hasCaughtUp = before.tick < before.end && frame.tick === before.end && frame.end === before.end;
    if (hasCaughtUp && frame.player.seat !== 'none') this.playback.setState({ paused: true });
    const now = performance.now();
    const hasMoved = frame.player.seat !== before.player.seat || frame.player.unit !== before.player.unit;
    const isDue = this.playback.getState().paused || now - this.lastBeat >= BEAT_MILLISECONDS;
    if (!isNews && !hasMoved && !frame.summary && !isDue) return;
    this.lastBeat = now;
    this.beat({ summary: frame.summary });
  }

  private halt({ tick, halts }: Frame): void {
    const triggers = halts.map((id) => this.view.rules.plan.numbers.trigger.get(id) ?? 0);
    this.view.clock = tick;
    this.playback.setState({ paused: true });
    this.debugger.setState({
      halt: { tick, triggers },
      page: 'triggers',
      selected: { list: 'triggers', number: triggers[0] },
    });
  }

  private noteResult(): void {
    const { summary, isEnded } = this.view.frame;
    if (!isEnded) this.result = undefined;
    else if (summary && summary.hash !== this.result?.hash) {
      this.result = summary;
      this.options.onEnd?.(summary);
    }
  }
}
