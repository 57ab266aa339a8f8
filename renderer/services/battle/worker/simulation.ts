import { proxy, type ProxyMarked } from 'comlink';
import type { Mark } from '../../../../core/replay/marks';
import { Recording } from '../../../../core/replay/recording';
import { loadReplay, saveReplay } from '../../../../core/replay/replay-file';
import { Chronicler } from '../../../../core/report/chronicle/chronicler';
import type { Report } from '../../../../core/report/document';
import { withoutEchoes } from '../../../../core/report/chronicle/echoes';
import { REPORT_FORMS, type ReportForm } from '../../../../core/report/output/forms';
import { reportOf } from '../../../../core/report/report';
import { playersLessons } from '../../../../core/report/sentences/lessons';
import { summarise, type Summary } from '../../../../core/report/summary/summary';
import type { Battle } from '../../../../core/sim/battle';
import type { CommanderPlan } from '../../../../core/sim/commander/plan';
import type { Claim } from '../../../../core/sim/ending/claim';
import type { BattleEvent } from '../../../../core/sim/events';
import type { Player } from '../../../../core/sim/player/state';
import type { BattleOrigin, Setup } from '../../../../core/sim/setup';
import { startBattle } from '../../../../core/sim/start';
import type { UnitRecord } from '../../../../core/sim/state';
import { eachUnitIn, type TradeState } from '../../../../core/sim/trade/state';
import { Claims } from './claims';
import { Probe } from './probe';
import { sightsOf, type DeckSight } from './deck-sight';
import { galleryEntryOf, type GalleryEntry } from './gallery-entry';
import { handOverFrame, type ShownTables } from './hand-over';
import { Inputs, type PlayerInput } from './inputs';
import { RouteSight, type OrderWays } from './route-sight';
import { shownEvents } from './shown-events';

/** With a key, it is a scenario of the gallery, and may earn a medal. */
type Start = BattleOrigin & { galleryKey?: string };

export type BattleSource = Start | { saved: string } | { replay: string };

export type SaveKind = 'battle' | 'replay';

/** The battle after some tick, as the window needs it. */
export interface Frame extends ShownTables {
  tick: number;

  /** The triggers with a breakpoint that fired on this very tick. */
  halts: string[];
  player: Player;
  plans: CommanderPlan[];
  hostile: number[];
  credits: number[];
  /** Without the records that only grow, which the probe gives. */
  trade: TradeState;
  /** The holds are as in the last frame, and are left out: they may list thousands of items. */
  keepsHolds: boolean;
  /** The first and the last tick of the timeline. */
  start: number;
  end: number;
  /** Whether the battle is over by then. */
  isEnded: boolean;
  /** It changes whenever the recording does. */
  revision: number;
  /** Whether the player has done anything but take a seat before the start. */
  hasInputs: boolean;
  /** The orders, perks and priorities of the units that the window has asked for. */
  records: [number, UnitRecord][];
  /** The ways by which those units will carry out their orders. */
  ways: Map<number, OrderWays>;
  /** The people on the decks that it has asked for. */
  decks: DeckSight[];
  environment?: string;
  music?: string;
  /** The units that have arrived since the last frame. */
  arrived: UnitRecord[];
  events: BattleEvent[];
  /** Present while the player can claim the victory, which they cannot in the past. */
  claim?: Claim;
  /** Present once the battle has ended. */
  summary?: Summary;
  gallery?: GalleryEntry;
}

/** The ids of the triggers at which to stop. */
export type Breakpoints = ReadonlySet<string> | 'any';

/** One call works no longer than this, so that pausing and saving answer at once at any speed. */
const SLICE_MILLISECONDS = 25;

/** It changes whenever a hold does: cargo comes with a unit, or moves by a new entry or one that is still open. */
function cargoMarkOf({ roster, trade: { entries, errands } }: Battle['state']): string {
  const open = eachUnitIn(errands).map(([, { entry }]) => (entry < 0 ? 0 : entries[entry].amount));
  return [roster.length, entries.length, ...open].join();
}

function started({ setup, mods, xml, galleryKey }: Start): Chronicler {
  const chronicler = new Chronicler(startBattle(setup, mods, xml));
  if (galleryKey !== undefined) chronicler.chronicle.galleryKey = galleryKey;
  return chronicler;
}

/** The battle as it runs in the worker. */
export class Simulation {
  readonly probe: Probe & ProxyMarked;
  private readonly recording: Recording;
  private readonly inputs: Inputs;
  private readonly isReplay: boolean;
  private readonly claims = new Claims();
  private readonly routeSight = new RouteSight();
  private known = 0;
  private cargoMark = '';
  private followed: readonly number[] = [];
  private watched: readonly number[] = [];

  constructor(source: BattleSource) {
    this.recording =
      'replay' in source
        ? loadReplay(source.replay).recording
        : new Recording('saved' in source ? Chronicler.resume(source.saved) : started(source));
    this.isReplay = 'replay' in source;
    this.inputs = new Inputs(this.recording);
    this.probe = proxy(new Probe(this.recording));
  }

  private get battle(): Battle {
    return this.recording.battle;
  }

  setup(): Setup {
    return this.battle.setup;
  }

  /** Obeys inputs, and then runs up to some number of ticks, but no further than a breakpoint. */
  advance(ticks: number, breakpoints?: Breakpoints, inputs: PlayerInput[] = []): Frame {
    const { recording } = this;
    for (const input of inputs) this.inputs.give(input);
    // A recording that breaks off is played to there and no further, unless it is asked again.
    const last = recording.tick < recording.end ? recording.end : Infinity;
    const events: BattleEvent[] = [];
    const deadline = performance.now() + SLICE_MILLISECONDS;
    const halts: string[] = [];
    for (let done = 0; done < ticks && !recording.isOver && recording.tick < last; done++) {
      for (const event of withoutEchoes(recording.step())) {
        if (event.type !== 'trigger') events.push(event);
        else {
          this.probe.noteFiring(event.id);
          if (breakpoints === 'any' || breakpoints?.has(event.id)) halts.push(event.id);
        }
      }
      if (halts.length > 0 || performance.now() >= deadline) break;
    }
    this.inputs.catchUp();
    return this.frame(events, halts);
  }

  /** The frame has every unit among its arrivals. */
  seek(tick: number): Frame {
    this.inputs.seek(tick);
    this.probe.recall();
    this.cargoMark = '';
    this.known = 0;
    return this.frame([], []);
  }

  private frame(events: BattleEvent[], halts: string[]): Frame {
    const { battle, recording } = this;
    const { state } = battle;
    const arrived = state.roster.slice(this.known);
    this.known = state.roster.length;
    const mark = cargoMarkOf(state);
    const keepsHolds = mark === this.cargoMark;
    this.cargoMark = mark;
    return handOverFrame(battle, {
      tick: state.tick,
      halts,
      player: this.inputs.player,
      plans: state.plans ?? [],
      hostile: state.hostile,
      credits: state.credits,
      trade: { ...state.trade, entries: [], origins: [], deliveries: {}, ...(keepsHolds && { holds: {} }) },
      keepsHolds,
      start: recording.snapshots[0].tick,
      end: recording.end,
      isEnded: recording.isEnded,
      revision: recording.revision,
      hasInputs: recording.inputs.some(({ tick, command }) => tick > 0 || command.type !== 'seat'),
      records: this.followed
        .filter((unit) => unit < state.roster.length)
        .map((unit) => [unit, state.roster[unit]]),
      ways: new Map(
        this.routeSight.of(
          battle,
          this.followed.filter((unit) => unit < state.roster.length),
        ),
      ),
      decks: sightsOf(battle, this.watched),
      environment: state.environment,
      music: state.music,
      arrived,
      events: shownEvents(events),
      claim: state.tick < recording.end ? undefined : this.claims.openIn(battle),
      summary: recording.isOver ? summarise(battle) : undefined,
      gallery: galleryEntryOf(recording.chronicler, this.isReplay),
    });
  }

  follow(units: readonly number[]): void {
    this.followed = units;
  }

  watchDecks(units: readonly number[]): void {
    this.watched = units;
  }

  origin(): Start {
    const { setup, mods, xml } = this.battle;
    return { setup, mods, xml, galleryKey: this.recording.chronicler.chronicle.galleryKey };
  }

  /** Whether the player's last choice was to fly. Losing every ship takes the seat away, but is no choice. */
  isPilot(): boolean {
    const seats = this.recording.inputs.flatMap(({ command }) =>
      command.type === 'seat' ? [command.seat] : [],
    );
    return (seats.at(-1) ?? this.battle.state.player.seat) === 'pilot';
  }

  marks(): Mark[] {
    return this.recording.marks;
  }

  replay(): string {
    return saveReplay(this.recording);
  }

  save(): string {
    return this.recording.chronicler.save();
  }

  /** A file's text, and the recording's revision if the file reaches to its end. */
  file(kind: SaveKind): { text: string; revision?: number } {
    const { tick, end, revision } = this.recording;
    if (kind === 'replay') return { text: this.replay(), revision };
    return { text: this.save(), revision: tick === end ? revision : undefined };
  }

  report(): Report {
    return reportOf(this.recording.chronicler);
  }

  lessons(): string[] {
    return playersLessons(this.recording.chronicler);
  }

  reportFile(form: ReportForm): string {
    return REPORT_FORMS[form](this.recording.chronicler);
  }
}
