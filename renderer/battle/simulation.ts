import { summarise, type Summary } from '../../core/report/summary';
import type { Battle } from '../../core/sim/battle';
import type { BattleEvent } from '../../core/sim/events';
import { loadBattle, saveBattle } from '../../core/sim/save';
import type { ActiveMod, Setup } from '../../core/sim/setup';
import { startBattle } from '../../core/sim/start';
import { forEachTable, type Ledger, type Tables, type UnitRecord } from '../../core/sim/state';
import { step } from '../../core/sim/step';
import { copyTable } from '../../core/sim/table';
import { shownEvents } from './shown-events';

export type BattleSource = { setup: Setup; mods: ActiveMod[] } | { saved: string };

/** The battle after some tick, as the window needs it. */
export interface Frame extends Tables {
  tick: number;
  objectives: Ledger['objectives'];
  /** The units that have arrived since the last frame. */
  arrived: UnitRecord[];
  events: BattleEvent[];
  /** Present once the battle has ended. */
  summary?: Summary;
}

/** One call works no longer than this, so that pausing and saving answer at once at any speed. */
const SLICE_MILLISECONDS = 25;

/** The battle as it runs in the worker. */
export class Simulation {
  private readonly battle: Battle;
  private known = 0;

  constructor(source: BattleSource) {
    this.battle = 'saved' in source ? loadBattle(source.saved) : startBattle(source.setup, source.mods);
  }

  setup(): Setup {
    return this.battle.setup;
  }

  /** Runs up to some number of ticks. */
  advance(ticks: number): Frame {
    const { battle } = this;
    const { ledger } = battle;
    const events: BattleEvent[] = (battle.events = []);
    const deadline = performance.now() + SLICE_MILLISECONDS;
    for (let done = 0; done < ticks && !ledger.result && (done === 0 || performance.now() < deadline); done++)
      step(battle);
    const arrived = ledger.roster.slice(this.known);
    this.known = ledger.roster.length;
    return {
      tick: ledger.tick,
      ...(forEachTable((name) => copyTable(battle[name])) as Tables),
      objectives: ledger.objectives,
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
    return saveBattle(this.battle);
  }
}
