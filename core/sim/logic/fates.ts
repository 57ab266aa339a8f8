import type { Fates } from '../../scenario/contexts/future';
import { isSpawn } from '../../scenario/actions/spawn';
import {
  describeStatus,
  describeSubject,
  isUnnamed,
  STATUSES,
  type Status,
  type Subject,
} from '../../scenario/elements/subject';
import { hullOfUnit, type Battle } from '../battle';
import { ACTIVE, DERELICT, DESTROYED, DISABLED, ESCAPED, IN_HANGAR, SURRENDERED } from '../state';
import { nameOfUnit } from '../unit-name';
import { squadronOf, type Squadron } from './fleet';
import type { Action } from '../../scenario/actions/kind';
import type { Names } from '../../scenario/names';
import { boardersAmong } from '../../content/definitions/boarders';
import { partyOf } from '../damage/boarding-parties';
import { CAPTURED } from '../damage/capture-terms';
import { isAlly } from '../hostility';

/** What the prognosis knows of the actions that have yet to run. */
interface Pending {
  readonly names: Names;
  /** The number of the mission from which it looks. */
  readonly from: number;
  /** A unit that is to be taken as having surrendered, or -1. */
  readonly surrendering: number;
  fleet(subject: Subject): Squadron;
  mayReplay(mission: number): boolean;
  isPending(tag: string, filter: (action: Action, mission: number) => boolean): boolean;
}

/** What can still become of a fleet, by the rules of combat and by the actions that have yet to run. */
export class FleetFates implements Fates {
  private readonly fleet: Squadron;

  constructor(
    private readonly battle: Battle,
    private readonly prognosis: Pending,
    private readonly subject: Subject,
  ) {
    this.fleet = prognosis.fleet(subject);
  }

  private statusOf(unit: number): number {
    return unit === this.prognosis.surrendering ? SURRENDERED : this.battle.units.status[unit];
  }

  /** Those that are not active. Nothing is certain of the rest. */
  private get fallen(): readonly number[] {
    const { fleet, prognosis } = this;
    return prognosis.surrendering >= 0 && fleet.has(prognosis.surrendering)
      ? [prognosis.surrendering, ...fleet.inactive]
      : fleet.inactive;
  }

  private awaits(tag: string, unit: number): boolean {
    return this.prognosis.isPending(tag, (action, mission) =>
      squadronOf(this.battle, action as Subject, mission).has(unit),
    );
  }

  /** Whether anybody is out to take a unit, or may want it back. Any hulk could be boarded, but that saves no convoy. */
  private isSought(unit: number): boolean {
    const { need, claimedBy, faction, rightfulFaction } = this.battle.units;
    return need[unit] === CAPTURED || claimedBy[unit] !== -1 || faction[unit] !== rightfulFaction[unit];
  }

  /** Whether a unit is of a kind to be boarded, and a ship of another side has or may get the people for that. */
  private mayBeBoarded(unit: number): boolean {
    const { battle, prognosis } = this;
    if (this.statusOf(unit) >= ESCAPED || hullOfUnit(battle, unit).type.tag === 'base') return false;
    const isPending = (tag: string): boolean => prognosis.isPending(tag, () => true);
    return (
      battle.active.some((ship) => !isAlly(battle, ship, unit) && partyOf(battle, ship) > 0) ||
      (battle.rules.hulls.some(({ type }) => boardersAmong(type) > 0) &&
        ['spawn', 'repair', 'change-faction'].some(isPending))
    );
  }

  private mayRevive(unit: number): boolean {
    const { battle } = this;
    const { location, carrier } = battle.units;
    const status = this.statusOf(unit);
    if (status >= ESCAPED) return false;
    if (location[unit] === IN_HANGAR) return this.mayHave(carrier[unit], ACTIVE);
    if (this.isSought(unit) && this.mayBeBoarded(unit)) return true;
    if (status === SURRENDERED)
      return battle.state.roster[unit].base !== undefined || this.awaits('change-faction', unit);
    return (
      (status === DISABLED && hullOfUnit(battle, unit).type.tag === 'base') || this.awaits('repair', unit)
    );
  }

  private mayHave(unit: number, wanted: number): boolean {
    const status = this.statusOf(unit);
    if (status === wanted || status === ACTIVE) return true;
    // A hulk can still be shot at, and one that has surrendered cannot.
    if (status <= DERELICT && (wanted === DERELICT || wanted === DESTROYED)) return true;
    return (
      this.mayRevive(unit) || (status === SURRENDERED && wanted === DESTROYED && this.awaits('damage', unit))
    );
  }

  private mayBeForgotten(unit: number): boolean {
    const { spawn } = this.battle.state.roster[unit];
    if (spawn === undefined) return false;
    const { spawns, numbers } = this.battle.rules.plan;
    return (
      this.prognosis.mayReplay(spawns[numbers.spawn.get(spawn) ?? 0].mission) ||
      this.prognosis.isPending('despawn', (action) => (action as { id?: string }).id === spawn)
    );
  }

  private mayGrow(): boolean {
    const { battle, prognosis, subject } = this;
    const { unit: id, group, spawn, faction } = subject;
    // A faction gains the craft that it launches and the units that it takes.
    if (faction !== undefined) {
      const number = battle.rules.factionNumbers.get(faction) ?? 0;
      if (battle.live.some((unit) => battle.units.faction[unit] === number && this.mayHave(unit, ACTIVE)))
        return true;
      if (prognosis.isPending('change-faction', (action) => (action as { to?: string }).to === faction))
        return true;
    }
    return prognosis.isPending('spawn', (action, mission) => {
      if (!isSpawn(action)) return false;
      if (isUnnamed(subject)) return action.watch && mission === prognosis.from;
      return (
        (spawn ?? action.id) === action.id &&
        action.units.some(
          (unit) =>
            (id ?? unit.id) === unit.id &&
            (group ?? unit.group) === unit.group &&
            (faction ?? unit.faction) === unit.faction,
        )
      );
    });
  }

  private fateOf(unit: number): string {
    const { battle } = this;
    return `${nameOfUnit(battle, battle.state.roster, unit)} ${describeStatus(STATUSES[this.statusOf(unit)])}`;
  }

  private blame(isBarred: (unit: number) => boolean): string | undefined {
    const unit = this.fallen.find((each) => isBarred(each) && !this.mayBeForgotten(each));
    return unit === undefined ? undefined : this.fateOf(unit);
  }

  whyNotAll(status: Status): string | undefined {
    const wanted = STATUSES.indexOf(status);
    return this.blame((unit) => !this.mayHave(unit, wanted));
  }

  whyNotAllCaptured(): string | undefined {
    const { faction, rightfulFaction } = this.battle.units;
    const { battle, subject } = this;
    const { roster } = battle.state;
    const isSafe = (unit: number): boolean =>
      faction[unit] === rightfulFaction[unit] && !this.mayBeBoarded(unit);
    const lost = this.blame((unit) => isSafe(unit) && !this.mayHave(unit, ACTIVE));
    if (lost !== undefined || subject.faction !== undefined) return lost;
    const unit = this.fleet.members.find(
      (each) =>
        hullOfUnit(battle, each).type.tag !== 'base' &&
        roster[each].base === undefined &&
        isSafe(each) &&
        !this.mayBeForgotten(each),
    );
    return unit === undefined
      ? undefined
      : `no ship has the crew to board ${nameOfUnit(battle, roster, unit)}`;
  }

  whyFewer(count: number, status: Status): string | undefined {
    const { fallen, fleet } = this;
    if (fleet.total === 0 || fleet.total - fallen.length >= count) return undefined;
    const wanted = STATUSES.indexOf(status);
    const barred = fallen.filter((unit) => !this.mayHave(unit, wanted));
    if (barred.length === 0 || fleet.total - barred.length >= count || this.mayGrow()) return undefined;
    if (fleet.total === 1) return this.fateOf(barred[0]);
    const whom = describeSubject(this.subject, this.prognosis.names);
    return count > 1 ? `fewer than ${count} of ${whom} are left` : `none of ${whom} is left`;
  }

  /** Whatever can be hit can be made a hulk. */
  whyUntouchable(): string | undefined {
    return this.whyFewer(1, 'derelict');
  }

  isClosed(): boolean {
    return !this.mayGrow() && !this.fleet.members.some((unit) => this.mayBeForgotten(unit));
  }
}
