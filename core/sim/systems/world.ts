import type { Condition } from '../../scenario/conditions/kind';
import { length } from '../../math/vector';
import type { Subject, Tally, World } from '../../scenario/world';
import { addUnits } from '../arrivals';
import { idOfUnit, secondsOf, type Battle } from '../battle';
import { ACTIVE, DESTROYED } from '../state';
import { resultFor } from './result';
import { followUpStatuses } from './status';

function matches(
  { ledger, units, rules }: Battle,
  { unit: id, group, faction, spawn }: Subject,
  unit: number,
): boolean {
  const record = ledger.roster[unit];
  return (
    (id === undefined || record.origin === id) &&
    (group === undefined || record.group === group) &&
    (spawn === undefined || record.spawn === spawn) &&
    (faction === undefined ||
      [units.faction[unit], units.firstFaction[unit]].includes(rules.factionNumbers.get(faction) ?? -1))
  );
}

function isStillOf({ units, rules }: Battle, { faction }: Subject, unit: number): boolean {
  return faction === undefined
    ? units.faction[unit] === units.firstFaction[unit]
    : units.faction[unit] === rules.factionNumbers.get(faction);
}

function isAbout(battle: Battle, subject: Subject, unit: number): boolean {
  const watchList = (subject.unit ?? subject.group ?? subject.faction ?? subject.spawn) === undefined;
  return watchList ? battle.ledger.roster[unit].watched : matches(battle, subject, unit);
}

/** Whether an objective or a trigger waits for a unit to be destroyed, or to be captured. */
export function isAwaited(battle: Battle, unit: number, fate: 'destroyed' | 'captured'): boolean {
  const { objectives, triggers } = battle.setup.scenario;
  const asks = (condition: Condition): boolean =>
    condition.tag === fate
      ? isAbout(battle, condition as Subject, unit)
      : condition.tag !== 'not' &&
        'conditions' in condition &&
        (condition.conditions as Condition[]).some(asks);
  return [...objectives, ...triggers.map(({ when }) => when)].some(({ conditions }) => conditions.some(asks));
}

function countUnits(battle: Battle, subject: Subject): Tally {
  const { ledger, units, arrivals } = battle;
  const tally = { total: 0, active: 0, destroyed: 0, captured: 0 };
  for (const unit of subject.unit === undefined ? ledger.roster.keys() : (arrivals.get(subject.unit) ?? [])) {
    if (!isAbout(battle, subject, unit)) continue;
    tally.total++;
    // A unit that has been captured is lost to the faction that it came with.
    if (units.status[unit] === ACTIVE && isStillOf(battle, subject, unit)) tally.active++;
    if (units.status[unit] === DESTROYED) tally.destroyed++;
    if (units.faction[unit] !== units.firstFaction[unit]) tally.captured++;
  }
  return tally;
}

/** The battle as conditions and actions see it. Another time asks what the clock alone would bring about. */
export function worldOf(battle: Battle, seconds = secondsOf(battle)): World {
  const { ledger, units, tallies } = battle;
  return {
    seconds,
    tally(subject) {
      let tally = tallies.get(subject);
      if (!tally) tallies.set(subject, (tally = countUnits(battle, subject)));
      return tally;
    },
    anyInRegion(subject, id) {
      const region = battle.setup.scenario.regions.find((each) => each.id === id);
      if (!region) return false;
      const inside = (unit: number): boolean =>
        length(units.x[unit] - region.x, units.y[unit] - region.y) <= region.radius;
      return battle.active.some(
        (unit) =>
          inside(unit) &&
          matches(battle, subject, unit) &&
          (subject.faction === undefined || isStillOf(battle, subject, unit)),
      );
    },
    hasSpawned: (spawn) => ledger.spawned.includes(spawn),
    spawn(id, placed, watch) {
      if (placed.length === 0) return;
      if (!ledger.spawned.includes(id)) ledger.spawned.push(id);
      for (const unit of addUnits(battle, placed, id, watch)) {
        battle.events?.push({ t: seconds, type: 'spawn', unit: idOfUnit(battle, unit), by: id });
      }
      // Ships that come to a faction without its command ship surrender like the rest.
      followUpStatuses(battle);
    },
    say: (text) => battle.events?.push({ t: seconds, type: 'message', text }),
    end(outcome, reason) {
      ledger.result ??= resultFor(battle, outcome, reason);
    },
  };
}
