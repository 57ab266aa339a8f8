import { proxy, type ProxyMarked } from 'comlink';
import { Chronicler } from '../../core/report/chronicler';
import type { Report } from '../../core/report/document';
import { withoutEchoes } from '../../core/report/echoes';
import { REPORT_FORMS, type ReportForm } from '../../core/report/forms';
import { reportOf } from '../../core/report/report';
import { summarise, type Summary } from '../../core/report/summary';
import type { Battle } from '../../core/sim/battle';
import type { Command } from '../../core/sim/commands';
import type { BattleEvent } from '../../core/sim/events';
import type { ActiveMod, Setup } from '../../core/sim/setup';
import { startBattle } from '../../core/sim/start';
import { forEachTable, type Tables, type UnitRecord } from '../../core/sim/state';
import { copyTable } from '../../core/sim/table';
import { Probe } from './debugger/probe';
import { shownEvents } from './shown-events';

export type BattleSource = { setup: Setup; mods: ActiveMod[] } | { saved: string };

/** The battle after some tick, as the window needs it. */
export interface Frame extends Tables {
  tick: number;

  /** The triggers with a breakpoint that fired on this very tick. */
  halts: string[];
  environment?: string;
  music?: string;
  /** The units that have arrived since the last frame. */
  arrived: UnitRecord[];
  events: BattleEvent[];
  /** Present once the battle has ended. */
  summary?: Summary;
}

/** The ids of the triggers at which to stop. */
export type Breakpoints = ReadonlySet<string> | 'any';

/** One call works no longer than this, so that pausing and saving answer at once at any speed. */
const SLICE_MILLISECONDS = 25;

/** The battle as it runs in the worker. */
export class Simulation {
  readonly probe: Probe & ProxyMarked;
  private readonly chronicler: Chronicler;
  private readonly battle: Battle;
  private known = 0;

  constructor(source: BattleSource) {
    this.chronicler =
      'saved' in source
        ? Chronicler.resume(source.saved)
        : new Chronicler(startBattle(source.setup, source.mods));
    this.battle = this.chronicler.battle;
    this.probe = proxy(new Probe(this.battle));
  }

  setup(): Setup {
    return this.battle.setup;
  }

  /** Runs up to some number of ticks, and no further than a breakpoint. The first tick obeys the commands. */
  advance(ticks: number, breakpoints?: Breakpoints, commands: Command[] = []): Frame {
    const { battle } = this;
    const { ledger } = battle;
    const events: BattleEvent[] = [];
    const deadline = performance.now() + SLICE_MILLISECONDS;
    const halts: string[] = [];
    for (let done = 0; done < ticks && !ledger.result; done++) {
      for (const event of withoutEchoes(this.chronicler.step(done === 0 ? commands : []))) {
        if (event.type !== 'trigger') events.push(event);
        else {
          this.probe.noteFiring(event.id);
          if (breakpoints === 'any' || breakpoints?.has(event.id)) halts.push(event.id);
        }
      }
      if (halts.length > 0 || performance.now() >= deadline) break;
    }
    const arrived = ledger.roster.slice(this.known);
    this.known = ledger.roster.length;
    return {
      tick: ledger.tick,
      ...(forEachTable((name) => copyTable(battle[name])) as Tables),

      halts,
      environment: ledger.environment,
      music: ledger.music,
      arrived,
      events: shownEvents(events),
      summary: ledger.result && summarise(battle),
    };
  }

  /** A unit's orders and perks as they are now. */
  recordOf(unit: number): UnitRecord {
    return this.battle.ledger.roster[unit];
  }

  save(): string {
    return this.chronicler.save();
  }

  report(): Report {
    return reportOf(this.chronicler);
  }

  reportFile(form: ReportForm): string {
    return REPORT_FORMS[form](this.chronicler);
  }
}
