import {
  isKnown,
  summariseObjectives,
  type ObjectiveSummary,
} from '../../../../core/report/summary/objectives';
import type { Progress } from '../../../../core/scenario/conditions/kind';
import type { Names } from '../../../../core/scenario/names';
import type { Order } from '../../../../core/scenario/elements/orders';
import type { MissionState } from '../../../../core/scenario/contexts/world';
import type { Battle } from '../../../../core/sim/battle';
import {
  inspectObjective,
  objectiveProgress,
  reachOf,
  standingOf,
  stateOf,
  inspectTrigger,
  variablesOf,
  watchListOf,
  type InspectedCondition,
  type Reach,
  type TriggerStanding,
} from '../../../../core/sim/logic/inspection';
import { provenanceOf } from '../../../../core/sim/trade/sight';
import type { LedgerEntry } from '../../../../core/sim/trade/state';

export type LiveObjective = ObjectiveSummary & { progress?: Progress };

/** A trigger or an objective, by its place in the plan. */
export interface LogicEntry {
  list: 'triggers' | 'objectives';
  number: number;
}

/** How often a trigger has fired, over all plays of its mission, and the latest ticks on which it did. */
interface Firings {
  times: number;
  ticks: number[];
}

interface Standing {
  state: string;
  reason: string;
  firings?: Firings;
}

interface Details {
  /** Each with its heading. */
  trees: [string, InspectedCondition[]][];
  reach: Reach;
}

interface InspectedMission {
  state: MissionState;
  startedAt: number;
  plays: number;
  watched: readonly number[];
}

export type TriggerFilter = TriggerStanding['state'] | 'fired' | 'unfired';

const MOST_FIRINGS = 8;
const MOST_GOALS = 30;

/** Answers the window's questions about a battle's logic, in the worker. It does nothing until it is asked. */
export class Probe {
  private readonly names: Names;
  private firings: Firings[] = [];

  constructor(private readonly recording: { battle: Battle }) {
    this.names = this.battle.rules.plan.names;
    this.recall();
  }

  private get battle(): Battle {
    return this.recording.battle;
  }

  /** After a load or a seek, it knows of earlier firings only what the battle does. */
  recall(): void {
    this.firings = this.battle.state.logic.triggers.map(({ times, firedAt }) => ({
      times,
      ticks: firedAt < 0 ? [] : [firedAt],
    }));
  }

  ordersOf(unit: number): Order[] {
    return this.battle.state.roster.at(unit)?.orders ?? [];
  }

  tradeEntries(): LedgerEntry[] {
    return this.battle.state.trade.entries;
  }

  /** Nothing for an item that a rewind has taken out of the battle. */
  provenance(serial: number): ReturnType<typeof provenanceOf> | undefined {
    return serial > this.battle.state.trade.origins.length ? undefined : provenanceOf(this.battle, serial);
  }

  noteFiring(id: string): void {
    const { rules, state } = this.battle;
    const own = this.firings[rules.plan.numbers.trigger.get(id) ?? 0];
    own.times++;
    if (own.ticks.push(state.tick) > MOST_FIRINGS) own.ticks.shift();
  }

  /** What the player is shown, by mission. When there are too many, the open ones are kept. */
  goals(): { objectives: LiveObjective[]; more: number; score: number } {
    const { battle } = this;
    const all = summariseObjectives(battle, this.names);
    const known = [...all.keys()].filter((number) => all[number].known);
    const rank = (number: number): number => Number(all[number].state !== 'open');
    const missionOf = (number: number): number => battle.rules.plan.objectives[number].mission;
    const shown = known
      .toSorted((a, b) => rank(a) - rank(b))
      .slice(0, MOST_GOALS)
      .sort((a, b) => missionOf(a) - missionOf(b) || rank(a) - rank(b) || a - b);
    return {
      objectives: shown.map((number) => ({
        ...all[number],
        progress: all[number].state === 'open' ? objectiveProgress(battle, number) : undefined,
      })),
      more: known.length - shown.length,
      score: battle.state.logic.score,
    };
  }

  standing({ list, number }: LogicEntry): Standing {
    const { battle } = this;
    if (list === 'triggers')
      return { ...standingOf(battle, number, this.names), firings: this.firings[number] };
    const { value, mission } = battle.rules.plan.objectives[number];
    const { objectives, missions } = battle.state.logic;
    const { state, reason } = objectives[number];
    const isDormant = missions[mission].state === 'waiting';
    const notes = [
      value.kind,
      reason,
      isDormant ? 'its mission has not been started' : !isKnown(battle, number) && 'hidden',
      state === 'open' && !isDormant && objectiveProgress(battle, number)?.text,
    ];
    return { state, reason: notes.filter(Boolean).join(' · ') };
  }

  details({ list, number }: LogicEntry): Details {
    const { battle, names } = this;
    const {
      when,
      until = [],
      failure = [],
    }: Record<string, InspectedCondition[] | undefined> = (
      list === 'triggers' ? inspectTrigger : inspectObjective
    )(battle, number, names);
    const trees: Details['trees'] = [
      [list === 'triggers' ? 'When' : 'Met when', when ?? []],
      ['Its actions wait until', until],
      ['Fails when', failure],
    ];
    return {
      trees: trees.filter(([, tree]) => tree.length > 0),
      reach: reachOf(battle, battle.rules.plan[list][number]),
    };
  }

  triggersThatAre(filter: TriggerFilter): Set<number> {
    const passes = (number: number): boolean =>
      filter === 'fired' || filter === 'unfired'
        ? this.firings[number].times > 0 === (filter === 'fired')
        : stateOf(this.battle, number) === filter;
    return new Set([...this.firings.keys()].filter(passes));
  }

  mission(number: number): InspectedMission {
    return { ...this.battle.state.logic.missions[number], watched: watchListOf(this.battle, number) };
  }

  /** Credits are by faction. */
  figures(): { variables: Record<string, number>; credits: number[]; score: number } {
    const { credits, logic } = this.battle.state;
    return { variables: variablesOf(this.battle), credits, score: logic.score };
  }
}
