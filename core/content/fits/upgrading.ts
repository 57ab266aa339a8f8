/** Lays an upgrade's changes over a ship, with the relative values and the matching by id that `extends` has. */
import type { Code } from '../../codes';
import { capacityOf } from '../definitions/item';
import { KINDS, type Kind } from '../definitions/kinds';
import type { UnitType } from '../definitions/ship';
import type { Upgrade } from '../definitions/upgrade';
import type { ElementSchema } from '../fields/declare';
import { MOST_CHILDREN_SEARCHED, suggestName } from '../fields/nearest';
import { defaultsOf, type Fields } from '../fields/read';
import { specOf, type AttributeSpec, type ElementSpec } from '../fields/spec';
import { BadValue, type Value } from '../fields/values';
import { geometryOf, sectionsOf } from '../geometry';
import { applyChange, isRelativeValue, type RelativeValue } from '../layers/change';
import type { Definitions } from './armament';
import { keptRange } from './range';

/** The children of an upgrade, or a fit's tactics, by their keys in a ship. */
export type ShipChanges = Partial<Record<keyof Upgrade, unknown>>;

/** Why some changes cannot be made. The message goes on from the name of what makes them. */
export interface Obstacle {
  code: Code;
  message: string;
  advice: string;
}

interface Work {
  definitions: Definitions;
  ship: UnitType;
  obstacle?: Obstacle;
}

/** What a relative value changes where the ship's XML gives no number. Infinity stays as it is. */
function impliedValue({ definitions, ship }: Work, element: string, key: string): number | undefined {
  if (element === 'skills') return 0;
  if (element === 'sensors') return Infinity;
  if (element === 'tactics' && key === 'range') return keptRange(definitions, ship) ?? Infinity;
  if (element === 'hull' && key === 'cargo') return capacityOf(ship);
  return element === 'hull' && key === 'radius' ? geometryOf(ship).radius : undefined;
}

function changedValue(
  work: Work,
  element: string,
  attribute: AttributeSpec,
  old: unknown,
  change: RelativeValue,
): unknown {
  const { key, name, type } = attribute;
  const under = (old as Value | undefined) ?? impliedValue(work, element, key);
  if (under === Infinity) return old;
  const result = applyChange(under, change, type);
  if (!(result instanceof BadValue)) return result;
  const message = `cannot change the ${name} of <${element}>: ${result.message}`;
  work.obstacle ??= {
    code: result.code,
    message,
    advice: 'leave it off this ship, or make the change smaller',
  };
  return old;
}

function changedList(work: Work, schema: ElementSchema, before: Fields[], changes: Fields[]): Fields[] {
  const spec = specOf(schema);
  if (!spec.attributes.has('id'))
    return changes.map((each) => changed(work, spec, defaultsOf(schema) as unknown as Fields, each));
  const byId = new Map(before.map((each) => [each.id as string, each]));
  for (const change of changes) {
    const id = change.id as string;
    // Only what says what it is can be new, and a section cannot.
    const needed = spec.required.filter(({ key }) => key !== 'id');
    if (id && !byId.has(id) && needed.length > 0 && needed.every(({ key }) => change[key] !== undefined))
      byId.set(id, { ...defaultsOf(schema), id });
    for (const each of id ? [id] : [...byId.keys()]) {
      const old = byId.get(each);
      if (old) byId.set(each, changed(work, spec, old, change));
      else
        work.obstacle ??= {
          code: 'unknown-reference',
          message: `changes the ${spec.name} "${id}", which "${work.ship.id}" lacks`,
          advice: `in the upgrade, ${suggestName(id, [...byId.keys()].slice(0, MOST_CHILDREN_SEARCHED), 'leave out its id')}`,
        };
    }
  }
  return [...byId.values()];
}

function withChildren(work: Work, spec: ElementSpec, value: Fields, changes: Fields): Fields {
  const result = { ...value };
  for (const { key, count, schemas } of spec.slots) {
    const [old, change] = [value[key], changes[key]];
    if (change === undefined) continue;
    if (count === 'one') result[key] = changed(work, specOf(schemas[0]), old as Fields, change as Fields);
    else if ((change as Fields[]).length > 0) {
      const before = key === 'sections' ? sectionsOf(work.ship) : old;
      result[key] = changedList(work, schemas[0], before as Fields[], change as Fields[]);
    }
  }
  return result;
}

function changed(work: Work, spec: ElementSpec, value: Fields, changes: Fields): Fields {
  const result = withChildren(work, spec, value, changes);
  for (const attribute of spec.attributes.values()) {
    const { key } = attribute;
    const change = changes[key] as Value | RelativeValue | undefined;
    if (change === undefined || key === 'id') continue;
    result[key] = isRelativeValue(change)
      ? changedValue(work, spec.name, attribute, value[key], change)
      : change;
  }
  return result;
}

/** The ship after some changes, or what keeps them from being made. They are made whole or not at all. */
export function withChanges(
  definitions: Definitions,
  ship: UnitType,
  changes: ShipChanges,
): UnitType | Obstacle {
  const work: Work = { definitions, ship };
  const spec = specOf((KINDS.get(ship.tag) as Kind).schema);
  const result = withChildren(work, spec, ship, changes);
  return work.obstacle ?? (result as UnitType);
}

export function withUpgrade(definitions: Definitions, ship: UnitType, upgrade: Upgrade): UnitType | Obstacle {
  const result = withChanges(definitions, ship, upgrade);
  if ('code' in result) return result;
  const abilities = [...new Set([...ship.abilities, ...upgrade.abilities])];
  return { ...result, abilities, cost: ship.cost + upgrade.cost };
}
