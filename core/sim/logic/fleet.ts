import { length, type Circle, type Point } from '../../math/vector';
import { Visits } from '../../math/visits';
import { isUnnamed, STATUSES, type Status, type Subject } from '../../scenario/elements/subject';
import type { Fleet } from '../../scenario/contexts/world';
import { unitNamed, type Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { ACTIVE, DESTROYED, ESCAPED, IN_SPACE } from '../state';
import { statOf } from '../damage/stats';

/** A fleet with more ships than this is searched through the grid, within circles of up to this radius. */
const MOST_SCANNED = 64;
const WIDEST_SEARCH = 1500;

/** The units that a subject picks. It holds until the next census, and what changes in between holds for a tick. */
export class Squadron implements Fleet {
  readonly total: number;
  active = 0;
  captured = 0;
  /** Those whose status is another. */
  readonly inactive: number[] = [];
  /** Those that are active and in space. */
  private readonly flying: number[] = [];
  private readonly statuses = [0, 0, 0, 0, 0, 0];
  private tick = -1;
  private drift: number | undefined;
  private isFlying: Uint8Array | undefined;
  private memberSet: Set<number> | undefined;
  private ships: Squadron | undefined;
  private share: number | undefined;
  private hits: Map<number, number> | undefined;

  constructor(
    private readonly battle: Battle,
    readonly members: readonly number[],
    /** The number of the faction that the subject names, or -1. */
    private readonly faction = -1,
    /** For a watch list, the number of its mission. */
    private readonly mission = -1,
  ) {
    const { status, location, faction: factions, rightfulFaction } = battle.units;
    this.total = members.length;
    for (const unit of members) {
      this.statuses[status[unit]]++;
      if (status[unit] !== ACTIVE) this.inactive.push(unit);
      if (factions[unit] !== rightfulFaction[unit]) this.captured++;
      if (status[unit] !== ACTIVE || factions[unit] !== (faction < 0 ? rightfulFaction[unit] : faction))
        continue;
      this.active++;
      if (location[unit] === IN_SPACE) this.flying.push(unit);
    }
  }

  get isArriving(): boolean {
    if (this.mission < 0) return false;
    const { rules, state } = this.battle;
    return rules.plan.triggers.some(({ mission, lastWatched }, number) => {
      const { step } = state.logic.triggers[number];
      return mission === this.mission && step >= 0 && step <= lastWatched;
    });
  }

  /** Those that an action can still reach. A faction has no say over the units that it has lost. */
  get live(): number[] {
    const { status, faction } = this.battle.units;
    return this.members.filter(
      (unit) => status[unit] < ESCAPED && (this.faction < 0 || faction[unit] === this.faction),
    );
  }

  withStatus(status: Status): number {
    return this.statuses[STATUSES.indexOf(status)];
  }

  has(unit: number): boolean {
    return (this.memberSet ??= new Set(this.members)).has(unit);
  }

  withoutCraft(): Squadron {
    const { battle, members, faction, mission } = this;
    const isShip = (unit: number): boolean => battle.units.carrier[unit] < 0;
    return (this.ships ??= new Squadron(battle, members.filter(isShip), faction, mission));
  }

  private catchUp(): void {
    if (this.tick === this.battle.state.tick) return;
    this.tick = this.battle.state.tick;
    this.drift = this.share = this.hits = undefined;
  }

  health(): number {
    this.catchUp();
    if (this.share !== undefined) return this.share;
    const { battle } = this;
    let left = 0;
    let built = 0;
    for (const unit of this.members) {
      built += battle.rules.hulls[battle.units.hull[unit]].health;
      if (battle.units.status[unit] !== DESTROYED) left += statOf(battle, unit, 'hull');
    }
    return (this.share = built > 0 ? left / built : 1);
  }

  distanceFrom({ x, y }: Point, except?: string): number {
    const { x: xs, y: ys } = this.battle.units;
    const other = unitNamed(this.battle, except);
    return this.flying.reduce(
      (least, unit) => (unit === other ? least : Math.min(least, length(xs[unit] - x, ys[unit] - y))),
      Infinity,
    );
  }

  /**
   * How far outside its place in the grid any of them has been, now or at the last poll. One that is not in the grid
   * may be anywhere.
   */
  private measureDrift(): number {
    const { x, y, polledX, polledY, anchorX, anchorY, leeway } = this.battle.units;
    let most = 0;
    for (const unit of this.flying) {
      if (leeway[unit] < 0) return Infinity;
      const across = Math.max(Math.abs(x[unit] - anchorX[unit]), Math.abs(polledX[unit] - anchorX[unit]));
      const down = Math.max(Math.abs(y[unit] - anchorY[unit]), Math.abs(polledY[unit] - anchorY[unit]));
      most = Math.max(most, Math.max(across, down) - leeway[unit]);
    }
    return most;
  }

  inside({ x, y, radius }: Circle, except?: string): number {
    const { units, space } = this.battle;
    const { x: xs, y: ys, polledX, polledY } = units;
    const other = except === undefined ? -1 : unitNamed(this.battle, except);
    const fromX = other < 0 ? x : polledX[other];
    const fromY = other < 0 ? y : polledY[other];
    let candidates: ArrayLike<number> = this.flying;
    let count = candidates.length;
    let isFlying: Uint8Array | undefined;
    if (count > MOST_SCANNED) {
      this.catchUp();
      const reach = radius + length(x - fromX, y - fromY) + (this.drift ??= this.measureDrift());
      if (reach <= WIDEST_SEARCH) {
        count = space.grid.search(x - reach, y - reach, x + reach, y + reach);
        candidates = space.grid.found;
        if (!this.isFlying) {
          this.isFlying = new Uint8Array(units.count);
          for (const unit of this.flying) this.isFlying[unit] = 1;
        }
        isFlying = this.isFlying;
      }
    }
    const visits = new Visits(radius);
    for (let i = 0; i < count; i++) {
      const unit = candidates[i];
      if (unit === other || (isFlying && !isFlying[unit])) continue;
      visits.add(polledX[unit] - fromX, polledY[unit] - fromY, xs[unit] - x, ys[unit] - y);
    }
    return visits.most();
  }

  attackedAt(by: string | undefined): number | undefined {
    this.catchUp();
    const { state, rules, units } = this.battle;
    const attacker = rules.factionNumbers.get(by ?? '') ?? -1;
    let last = this.hits?.get(attacker);
    if (last === undefined) {
      last = -1;
      for (const unit of this.members) {
        const isLatest = attacker < 0 || units.attackedBy[unit] === attacker;
        last = Math.max(
          last,
          isLatest ? units.attackedAt[unit] : (state.roster[unit].hitAt?.[attacker] ?? -1),
        );
      }
      if (this.total > MOST_SCANNED) (this.hits ??= new Map()).set(attacker, last);
    }
    return last < 0 ? undefined : last / TICKS_PER_SECOND;
  }
}

function pick(battle: Battle, { unit: id, group, faction, spawn }: Subject): Squadron {
  const { state, units, rules, arrivals, groups } = battle;
  const own = rules.factionNumbers.get(faction ?? '') ?? -1;
  const made = spawn === undefined ? undefined : state.logic.fleets[rules.plan.numbers.spawn.get(spawn) ?? 0];
  const named =
    made ??
    (id === undefined ? undefined : (arrivals.get(id) ?? [])) ??
    (group === undefined ? undefined : (groups.get(group) ?? []));
  const isOwn = (unit: number): boolean =>
    own < 0 || units.faction[unit] === own || units.firstFaction[unit] === own;
  const members: number[] = [];
  if (named) {
    for (const unit of named) {
      const record = state.roster[unit];
      if (
        !units.forgotten[unit] &&
        (id ?? record.origin) === record.origin &&
        (group ?? record.group) === record.group &&
        isOwn(unit)
      )
        members.push(unit);
    }
  } else {
    // A faction keeps the survivors of a mission that has been started again.
    for (let unit = 0; unit < units.count; unit++)
      if (isOwn(unit) && (!units.forgotten[unit] || units.status[unit] < ESCAPED)) members.push(unit);
  }
  return new Squadron(battle, members, own);
}

function watchList(battle: Battle, mission: number): Squadron {
  const { fleets } = battle.state.logic;
  const members = battle.rules.plan.spawns.flatMap((spawn, number) =>
    spawn.mission === mission && spawn.value.watch ? fleets[number] : [],
  );
  return new Squadron(battle, members, -1, mission);
}

/** Subjects that say the same share one squadron. Without a subject: every unit. */
export function squadronOf(battle: Battle, subject: Subject | undefined, mission: number): Squadron {
  // Nothing else fills this map. The battle cannot name the class, which is built on it.
  const squadrons = battle.squadrons as Map<unknown, Squadron>;
  const known = squadrons.get(subject);
  if (known) return known;
  const isWatched = subject !== undefined && isUnnamed(subject);
  const { unit, group, faction, spawn } = subject ?? {};
  // Only those that are costly to gather are worth a key.
  const key = isWatched ? mission : (unit ?? group ?? spawn) === undefined ? faction : subject;
  const squadron =
    squadrons.get(key) ?? (isWatched ? watchList(battle, mission) : pick(battle, subject ?? {}));
  squadrons.set(key, squadron).set(subject, squadron);
  return squadron;
}
