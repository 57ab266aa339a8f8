import { clamp } from '../../math/vector';
import type { PickupTerms } from '../../scenario/elements/cargo';
import { MOST_VALUE } from '../../scenario/conditions/variable';
import { costOf } from '../../scenario/credits';
import type { Order } from '../../scenario/elements/orders';
import { plainText } from '../../scenario/elements/prompts';
import type { Subject } from '../../scenario/elements/subject';
import type { Arrival, Outcome, Stage } from '../../scenario/contexts/world';
import { makeWhole } from '../arrivals';
import { hullOfUnit, idOrNull, takeCensus, unitNamed } from '../battle';
import { ACTIVE, DERELICT, DESTROYED, DISABLED, IN_SPACE } from '../state';
import { changeRelation, defect } from '../damage/allegiance';
import { harm } from '../damage/damage';
import { CLEAR_SIGHT, environmentOf } from '../damage/environment';
import { yieldToAuthor } from '../commander/delegation';
import { giveOrders } from '../navigation/formation';
import { resultFor } from '../ending/result';
import { restore } from '../damage/stats';
import { followUpStatuses, setStatus, settleFates } from '../damage/status';
import { resolveDetonations } from '../weapons/detonations';
import { moveCredits } from '../trade/books';
import { offerPickup } from '../trade/pickups';
import { BattleWorld } from './battle-world';
import { cancelTrigger, endMission, startMission } from './missions';
import { announceObjective, settleObjective } from './objectives';
import { despawnFleet, spawnFleet } from './spawning';
import { wake } from './waking';

/** The battle as actions see it. */
export class Director extends BattleWorld implements Stage {
  /** The number of the trigger whose actions are running. */
  acting = -1;

  private factionOf(id: string): number {
    return this.battle.rules.factionNumbers.get(id) ?? 0;
  }

  spawn(arrival: Arrival): void {
    spawnFleet(this.battle, arrival);
  }

  despawn(spawn: string): void {
    despawnFleet(this.battle, spawn);
  }

  say(written: string, speaker?: string): void {
    const { battle } = this;
    const text = plainText(written);
    battle.events?.push({
      t: this.seconds,
      type: 'message',
      text,
      ...(text !== written && { written }),
      from: idOrNull(battle, unitNamed(battle, speaker)),
    });
  }

  order(subject: Subject, orders: readonly Order[], append: boolean): void {
    const { live } = this.fleet(subject);
    yieldToAuthor(this.battle, live);
    giveOrders(this.battle, live, orders, append);
  }

  changeFaction(subject: Subject, faction: string): void {
    defect(this.battle, this.fleet(subject).live, this.factionOf(faction));
  }

  setHostile(faction: string, other: string, hostile: boolean): void {
    changeRelation(this.battle, this.factionOf(faction), this.factionOf(other), hostile);
  }

  setVariable(name: string, value: number): void {
    this.logic.variables[this.numberOf('variable', name)] = clamp(value, -MOST_VALUE, MOST_VALUE) + 0;
    wake(this.battle, 'variable', name);
  }

  reveal(objective: string): void {
    const number = this.numberOf('objective', objective);
    const own = this.logic.objectives[number];
    const { state } = this.logic.missions[this.plan.objectives[number].mission];
    if (own.hidden && state === 'running') announceObjective(this.battle, number, own.state);
    own.hidden = false;
  }

  settle(objective: string, state: 'complete' | 'failed'): void {
    settleObjective(this.battle, this.numberOf('objective', objective), state);
  }

  enable(trigger: string, enabled: boolean): void {
    const number = this.numberOf('trigger', trigger);
    this.logic.triggers[number].enabled = enabled;
    this.logic.wakeAt[number] = 0;
    if (!enabled && number !== this.acting) cancelTrigger(this.battle, number);
  }

  damage(subject: Subject, amount: number): void {
    const { battle } = this;
    for (const unit of this.fleet(subject).live) {
      if (battle.units.location[unit] !== IN_SPACE) continue;
      let left = amount;
      for (
        let turns = hullOfUnit(battle, unit).sections.length;
        turns > 0 && battle.units.fate[unit] !== DESTROYED;
        turns--
      )
        left = harm(battle, unit, left, 'trigger', -1);
    }
    resolveDetonations(battle);
    settleFates(battle);
    takeCensus(battle);
  }

  repair(subject: Subject, amount: number | undefined): void {
    const { battle } = this;
    for (const unit of this.fleet(subject).live) {
      const status = battle.units.status[unit];
      if (amount !== undefined) restore(battle, unit, 'hull', amount);
      else {
        makeWhole(battle, unit);
        if (status === DISABLED || status === DERELICT) setStatus(battle, unit, ACTIVE, -1);
      }
    }
    followUpStatuses(battle);
  }

  pay(faction: string, amount: number, payer: string | undefined): void {
    const paid = costOf(1, payer === undefined ? amount : Math.min(amount, this.credits(payer)));
    moveCredits(
      this.battle,
      payer === undefined ? payer : this.factionOf(payer),
      this.factionOf(faction),
      paid,
    );
    this.battle.events?.push({ t: this.seconds, type: 'pay', faction, amount: paid, from: payer ?? null });
  }

  offerPickup(id: string, terms: PickupTerms): void {
    const unit = unitNamed(this.battle, id);
    if (unit >= 0) offerPickup(this.battle, unit, terms);
  }

  changeEnvironment(key: string | undefined): void {
    const { state, units } = this.battle;
    state.environment = key;
    units.sight.fill(environmentOf(this.battle)?.sensorRange ?? CLEAR_SIGHT, 0, units.count);
  }

  playMusic(key: string | undefined): void {
    this.battle.state.music = key;
  }

  startMission(id: string): void {
    startMission(this.battle, this.numberOf('mission', id), this.acting);
  }

  endMission(id: string | undefined): void {
    endMission(this.battle, id === undefined ? this.from : this.numberOf('mission', id), this.acting);
  }

  end(outcome: Outcome, reason: string): void {
    this.battle.state.result ??= resultFor(this.battle, outcome, reason);
  }
}
