/** What a scenario's objectives and triggers make of a fight, which a rout must not spoil. */
import { specOf } from '../../content/fields/spec';
import type { Action } from '../../scenario/actions/kind';
import { conditionKindOf } from '../../scenario/conditions';
import { rangeOf } from '../../scenario/conditions/bounds';
import type { Condition } from '../../scenario/conditions/kind';
import type { Subject } from '../../scenario/elements/subject';
import { unitNamed, type Battle } from '../battle';
import { squadronOf } from '../logic/fleet';
import { gatesOf, type Gate } from '../logic/plan';
import { Prognosis } from '../logic/prognosis';
import { ACTIVE } from '../state';
import { inventoryOf } from '../trade/holds';
import { toughnessOf } from './strength';

/** A condition that the scenario may still look at. */
interface Stake {
  leaf: Condition;
  wanted: boolean;
  /** The active units that it asks about. */
  units: number[];
  /** Whether its coming true helps to win the battle, costs the player's side something, or only moves the story on. */
  bearing: 'wins' | 'loses' | 'other';
}

/** The conditions that guns can bring about. */
const FOUGHT_FOR = ['defeated', 'destroyed', 'captured'];
const ABOUT_GOODS = ['delivered', 'credits'];
/** The actions that have plans for some units. */
const PLANS = ['orders', 'change-faction', 'repair'];

function outcomeOf({ tag, outcome }: Action & { outcome?: string }): Stake['bearing'] {
  if (tag === 'end') return outcome === 'victory' ? 'wins' : 'loses';
  return tag === 'fail' ? 'loses' : tag === 'complete' ? 'wins' : 'other';
}

function stakesIn(battle: Battle, { leaves }: Gate, mission: number, bearing: Stake['bearing']): Stake[] {
  return leaves.map(({ leaf, wanted }) => {
    const picksUnits = specOf(conditionKindOf(leaf).schema).byKey.has('spawn');
    const members = picksUnits ? squadronOf(battle, leaf as Subject, mission).members : [];
    return { leaf, wanted, bearing, units: members.filter((unit) => battle.units.status[unit] === ACTIVE) };
  });
}

/** How many of its units must be out of the fight, if that is all that a condition asks. */
function lossesFor({ leaf, wanted, units }: Stake): number | undefined {
  if (leaf.tag === 'defeated') return wanted ? units.length : undefined;
  if (leaf.tag !== 'count') return undefined;
  const [least, most] = rangeOf(leaf as Parameters<typeof rangeOf>[0]);
  return wanted && least <= 0 ? units.length - most : undefined;
}

/** It holds for one moment of a battle. */
export class Stakes {
  private readonly stakes: Stake[];
  private readonly prognosis: Prognosis;

  constructor(private readonly battle: Battle) {
    const { objectives, triggers } = battle.rules.plan;
    const { logic } = battle.state;
    this.prognosis = new Prognosis(battle);
    const ofObjectives = objectives.flatMap(({ value, gate, failure, mission }, number) => {
      const isOpen = logic.objectives[number].state === 'open' && logic.missions[mission].state !== 'ended';
      if (!isOpen && !battle.rules.plan.missions[mission].repeatable) return [];
      return [
        ...stakesIn(battle, gate, mission, value.kind === 'primary' ? 'wins' : 'other'),
        ...stakesIn(battle, failure, mission, 'loses'),
      ];
    });
    const ofTriggers = triggers.flatMap((trigger, number) => {
      if (logic.triggers[number].step < 0 && !this.prognosis.isUnspent(number)) return [];
      const outcomes = trigger.steps.map(({ action }) => outcomeOf(action));
      const bearing = outcomes.includes('loses') ? 'loses' : outcomes.includes('wins') ? 'wins' : 'other';
      return gatesOf(trigger).flatMap((gate) => stakesIn(battle, gate, trigger.mission, bearing));
    });
    this.stakes = [...ofObjectives, ...ofTriggers];
  }

  /** The units of which the scenario wants something other than their defeat. They must stay in the battle. */
  needed(): Set<number> {
    const { battle, stakes } = this;
    const needed = new Set<number>();
    for (const stake of stakes) {
      if (stake.bearing === 'loses' || lossesFor(stake) === undefined)
        for (const unit of stake.units) needed.add(unit);
      const { to, at } = stake.leaf as { to?: string; at?: string };
      needed.add(unitNamed(battle, to ?? at));
    }
    if (stakes.some(({ leaf }) => ABOUT_GOODS.includes(leaf.tag)))
      for (const unit of battle.active) if (inventoryOf(battle, unit).length > 0) needed.add(unit);
    for (const tag of PLANS)
      for (const at of battle.rules.plan.steps.get(tag) ?? []) {
        if (!this.prognosis.isAhead(at) && !this.prognosis.isUnspent(at.trigger)) continue;
        const { mission } = battle.rules.plan.triggers[at.trigger];
        for (const unit of squadronOf(battle, at.action as Subject, mission).members) needed.add(unit);
      }
    return needed;
  }

  /** The units that could cost the side that the objectives are written for something, by what they do or what befalls them. */
  risky(): number[] {
    return this.stakes.flatMap(({ bearing, units }) => (bearing === 'loses' ? units : []));
  }

  /** Whether the clock, or units that may yet arrive, could upset a fight that takes its time. */
  mayBeUpset(): boolean {
    return (
      this.prognosis.mayRun('spawn') ||
      this.stakes.some(({ bearing, leaf }) => bearing === 'loses' && 'clockTime' in conditionKindOf(leaf))
    );
  }

  /** Whether the side that the objectives are written for could win by holding out, by getting somewhere or by trade. */
  mayWinOutgunned(): boolean {
    const { plan } = this.battle.rules;
    const isFight = ({ leaves }: Gate): boolean =>
      leaves.length > 0 && leaves.every(({ leaf, wanted }) => wanted && FOUGHT_FOR.includes(leaf.tag));
    const open = plan.objectives.filter(
      ({ value, isKept }, number) =>
        value.kind === 'primary' && !isKept && this.battle.state.logic.objectives[number].state === 'open',
    );
    return (
      (open.length > 0 && !open.some(({ gate }) => isFight(gate))) ||
      this.prognosis.mayRun('end', (action) => outcomeOf(action) === 'wins')
    );
  }

  /** The least damage with which a side could decide the battle without beating all its enemies. */
  shortestWayFor(side: number): number {
    const { battle } = this;
    const { sides, hero } = battle.rules;
    const bearing = hero < 0 || side === sides[hero] ? 'wins' : 'loses';
    let least = Infinity;
    for (const stake of this.stakes) {
      const { leaf, units } = stake;
      if (stake.bearing !== bearing || units.some((unit) => sides[battle.units.faction[unit]] === side))
        continue;
      const losses = lossesFor(stake) ?? (stake.wanted && FOUGHT_FOR.includes(leaf.tag) ? units.length : 1);
      const weakest = units.map((unit) => toughnessOf(battle, unit)).sort((a, b) => a - b);
      if (losses > 0 && units.length > 0)
        least = Math.min(
          least,
          weakest.slice(0, losses).reduce((a, b) => a + b),
        );
    }
    return least;
  }
}
