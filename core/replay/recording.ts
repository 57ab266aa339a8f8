import { LIMITS, MEGABYTE } from '../limits';
import type { Chronicler } from '../report/chronicle/chronicler';
import type { Battle } from '../sim/battle';
import { ticksIn } from '../sim/clock';
import type { Command } from '../sim/commands';
import type { BattleEvent } from '../sim/events';
import { obey } from '../sim/player/obey';
import { addMarks, type Mark } from './marks';
import { restoreSnapshot, takeSnapshot, type Snapshot } from './snapshot';

/** A command, and the tick after which it was obeyed. */
export interface Input {
  tick: number;
  command: Command;
}

/** What a replay knows of a battle beyond its start. */
export interface RecordedFuture {
  inputs: Input[];
  marks: Mark[];
  /** The last is the end. */
  snapshots: Snapshot[];
  /** Set when the rules have changed since, so that playing does not lead from one snapshot to the next. */
  isForeign: boolean;
  isEnded: boolean;
}

/**
 * A battle with its past, and after a rewind its future too. Any moment is reached from the snapshot
 * before it, by playing on with the recorded inputs.
 */
export class Recording {
  inputs: Input[] = [];
  marks: Mark[] = [];
  /** In order of time. The first is the start. */
  snapshots: Snapshot[];
  /** The last tick that has been played. */
  end: number;
  /** Whether the battle is over by then. */
  isEnded: boolean;
  /** Ticks between snapshots. It doubles whenever they would pass the budget. */
  interval = ticksIn(4);
  /** How many of the inputs have been obeyed at the present moment. */
  obeyed = 0;
  /** Counts up whenever the recording grows or is changed. */
  revision = 0;
  /** Up to this tick, a snapshot outranks what playing leads to. */
  private foreignUntil = -1;

  constructor(
    public chronicler: Chronicler,
    future?: RecordedFuture,
    private readonly budget = LIMITS.snapshotMegabytes * MEGABYTE,
  ) {
    this.snapshots = [takeSnapshot(chronicler, 0), ...(future?.snapshots ?? [])];
    this.end = (this.snapshots.at(-1) as Snapshot).tick;
    this.isEnded = future?.isEnded ?? this.isOver;
    if (future) ({ inputs: this.inputs, marks: this.marks } = future);
    if (future?.isForeign) this.foreignUntil = this.end;
    this.obeyDeployment();
  }

  get battle(): Battle {
    return this.chronicler.battle;
  }

  get tick(): number {
    return this.battle.state.tick;
  }

  get bytes(): number {
    return this.snapshots.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Whether some of it was played by other rules. */
  get isForeign(): boolean {
    return this.foreignUntil > this.snapshots[0].tick;
  }

  /** Whether there is nothing more to play. */
  get isOver(): boolean {
    return this.battle.state.result !== undefined && this.tick >= this.end;
  }

  /** Forgets the future, so that the battle can go another way from here. */
  takeOver(): void {
    const { tick, obeyed } = this;
    if (tick === this.end && obeyed === this.inputs.length) return;
    this.inputs.length = obeyed;
    this.marks = this.marks.filter((mark) => mark.tick <= tick);
    this.snapshots = this.snapshots.filter((each) => each.tick <= tick && each.inputs <= obeyed);
    this.end = tick;
    this.isEnded = false;
    this.foreignUntil = Math.min(this.foreignUntil, tick);
  }

  /** Obeys a command and records it. In the past, that takes over. */
  give(command: Command): void {
    if (this.battle.state.result) return;
    this.takeOver();
    this.revision++;
    // JSON has no negative zero, so a replay would otherwise be given another number.
    this.inputs.push({ tick: this.tick, command: JSON.parse(JSON.stringify(command)) as Command });
    this.obeyRecorded();
  }

  private obeyRecorded(): void {
    const { inputs, tick } = this;
    for (; this.obeyed < inputs.length && inputs[this.obeyed].tick <= tick; this.obeyed++) {
      const { command } = inputs[this.obeyed];
      if (command.type === 'fire-trigger') this.chronicler.chronicle.isDebugged = true;
      obey(this.battle, command);
    }
  }

  /** A battle that the player deployed for starts, and is taken over, with their arrangement and first orders. */
  private obeyDeployment(): void {
    if (this.tick === 0 && this.inputs.some(({ tick, command }) => tick === 0 && command.type === 'place'))
      this.obeyRecorded();
  }

  private restore(snapshot: Snapshot): void {
    this.chronicler = restoreSnapshot(snapshot, this.battle);
    this.obeyed = snapshot.inputs;
  }

  /** Plays one tick, and returns its events. */
  step(): BattleEvent[] {
    if (this.isOver) return [];
    this.obeyRecorded();
    const before = this.tick;
    const events = this.chronicler.step();
    if (before < this.foreignUntil) {
      const next = this.snapshots.find(({ tick }) => tick > before);
      if (next && (next.tick === this.tick || this.battle.state.result)) this.restore(next);
    } else if (this.tick % this.interval === 0) this.keepSnapshot();
    if (this.tick > this.end) {
      this.end = this.tick;
      this.revision++;
      this.isEnded = this.isOver;
      addMarks(this.marks, this.battle, events, this.battle.rules.plan.names, (id) =>
        this.chronicler.numberOf(id),
      );
    }
    // What was given after the last tick belongs to the present.
    if (this.tick === this.end) this.obeyRecorded();
    return events;
  }

  private keepSnapshot(): void {
    const before = this.snapshots.findLastIndex(({ tick }) => tick <= this.tick);
    if (this.snapshots[before].tick === this.tick) return;
    this.snapshots.splice(before + 1, 0, takeSnapshot(this.chronicler, this.obeyed));
    const mayGo = ({ tick }: Snapshot, i: number): boolean => i > 0 && tick > this.foreignUntil;
    while (this.bytes > this.budget && this.snapshots.some(mayGo)) {
      this.interval *= 2;
      this.snapshots = this.snapshots.filter((each, i) => !mayGo(each, i) || each.tick % this.interval === 0);
    }
  }

  /** Goes to any tick from the start to the end. */
  seek(wanted: number): void {
    const tick = Math.min(this.end, Math.max(this.snapshots[0].tick, Math.round(wanted)));
    const snapshot = this.snapshots.findLast((each) => each.tick <= tick) as Snapshot;
    if (this.tick > tick || this.tick < snapshot.tick) this.restore(snapshot);
    while (this.tick < tick) this.step();
    this.obeyDeployment();
    if (this.tick === this.end) this.obeyRecorded();
  }
}
