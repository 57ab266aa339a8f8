import { PointTree, type Nearest, type Query } from '../../math/point-tree';
import type { Circle, Point } from '../../math/vector';
import { isUnnamed, STATUSES, type Status, type Subject } from '../../scenario/subject';
import type { Fleet } from '../../scenario/world';
import type { Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { ACTIVE, DESTROYED, ESCAPED, IN_SPACE } from '../state';
import { statOf } from '../systems/stats';

/** A fleet with more ships in space than this, and more questions than that on one tick, is searched through a tree. */
const MOST_SCANNED = 64;
const MOST_SCANS = 24;

/** The units that a subject picks. It holds until the next census, and what changes in between holds for a tick. */
export class Squadron implements Fleet {
  readonly total: number;
  active = 0;
  captured = 0;
  /** Those that are active and in space. */
  private readonly flying: number[] = [];
  private readonly statuses = [0, 0, 0, 0, 0, 0];
  private tick = -1;
  private scans = 0;
  private tree: PointTree | undefined;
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
      if (factions[unit] !== rightfulFaction[unit]) this.captured++;
      if (status[unit] !== ACTIVE || factions[unit] !== (faction < 0 ? rightfulFaction[unit] : faction))
        continue;
      this.active++;
      if (location[unit] === IN_SPACE) this.flying.push(unit);
    }
  }

  get isArriving(): boolean {
    if (this.mission < 0) return false;
    const { rules, ledger } = this.battle;
    return rules.plan.triggers.some(({ mission, lastWatched }, number) => {
      const { step } = ledger.logic.triggers[number];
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

  private catchUp(): void {
    if (this.tick === this.battle.ledger.tick) return;
    this.tick = this.battle.ledger.tick;
    this.scans = 0;
    this.tree = this.share = this.hits = undefined;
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

  distanceFrom({ x, y }: Point): number {
    this.catchUp();
    const { x: xs, y: ys } = this.battle.units;
    const best: Nearest = { item: -1, squared: Infinity };
    if (this.flying.length > MOST_SCANNED && ++this.scans > MOST_SCANS) {
      if (!this.tree) {
        this.tree = new PointTree();
        for (const unit of this.flying) this.tree.add(unit, xs[unit], ys[unit]);
        this.tree.finish();
      }
      const query: Query = { x, y, accepts: undefined, winsTie: noTies };
      this.tree.search(query, best);
      return Math.sqrt(best.squared);
    }
    let least = Infinity;
    for (const unit of this.flying) {
      const squared = (xs[unit] - x) * (xs[unit] - x) + (ys[unit] - y) * (ys[unit] - y);
      if (squared < least) least = squared;
    }
    return Math.sqrt(least);
  }

  inside({ x, y, radius }: Circle): number {
    const { x: xs, y: ys } = this.battle.units;
    let count = 0;
    for (const unit of this.flying)
      if ((xs[unit] - x) * (xs[unit] - x) + (ys[unit] - y) * (ys[unit] - y) <= radius * radius) count++;
    return count;
  }

  attackedAt(by: string | undefined): number | undefined {
    this.catchUp();
    const { ledger, rules } = this.battle;
    const attacker = rules.factionNumbers.get(by ?? '') ?? -1;
    let last = this.hits?.get(attacker);
    if (last === undefined) {
      last = -1;
      for (const unit of this.members) {
        const { hitAt } = ledger.roster[unit];
        if (hitAt) last = attacker < 0 ? Math.max(last, ...hitAt) : Math.max(last, hitAt[attacker]);
      }
      if (this.total > MOST_SCANNED) (this.hits ??= new Map()).set(attacker, last);
    }
    return last < 0 ? undefined : last / TICKS_PER_SECOND;
  }
}

function noTies(): boolean {
  return false;
}

function pick(battle: Battle, { unit: id, group, faction, spawn }: Subject): Squadron {
  const { ledger, units, rules, arrivals, groups } = battle;
  const own = rules.factionNumbers.get(faction ?? '') ?? -1;
  const made =
    spawn === undefined ? undefined : ledger.logic.fleets[rules.plan.numbers.spawn.get(spawn) ?? 0];
  const named =
    made ??
    (id === undefined ? undefined : (arrivals.get(id) ?? [])) ??
    (group === undefined ? undefined : (groups.get(group) ?? []));
  const isOwn = (unit: number): boolean =>
    own < 0 || units.faction[unit] === own || units.firstFaction[unit] === own;
  const members: number[] = [];
  if (named) {
    for (const unit of named) {
      const record = ledger.roster[unit];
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
  const { fleets } = battle.ledger.logic;
  const members = battle.rules.plan.spawns.flatMap((spawn, number) =>
    spawn.mission === mission && spawn.value.watch ? fleets[number] : [],
  );
  return new Squadron(battle, members, -1, mission);
}

const keys = new WeakMap<Subject, string>();

/** Subjects that say the same share one squadron. Without a subject: every unit. */
export function squadronOf(battle: Battle, subject: Subject | undefined, mission: number): Squadron {
  let key = subject ? keys.get(subject) : '*';
  if (subject && key === undefined) {
    key = isUnnamed(subject)
      ? `${mission}`
      : [subject.unit, subject.group, subject.faction, subject.spawn].join(' ');
    keys.set(subject, key);
  }
  let squadron = battle.squadrons.get(key as string);
  if (!squadron) {
    squadron = subject && isUnnamed(subject) ? watchList(battle, mission) : pick(battle, subject ?? {});
    battle.squadrons.set(key as string, squadron);
  }
  return squadron;
}
