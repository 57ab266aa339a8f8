import { displayName } from '../content/definitions/common';
import { classNameOf } from '../content/definitions/ship';
import { designName } from '../content/fits/designs';
import { hullOfUnit, type Battle } from '../sim/battle';
import { TICKS_PER_SECOND } from '../sim/clock';
import type { Gun } from '../sim/gun';
import { ACTIVE } from '../sim/state';
import { nameOfUnit } from '../sim/unit-name';
import type { Names } from '../scenario/names';
import { STATUSES, type Status } from '../scenario/elements/subject';
import type { Chronicle, Party } from './chronicle/chronicle';
import { figure, say, type Line } from './document';
import { clock } from './summary/summary';
import { grouped } from './tally';

const SMALL_NUMBERS = 'no one two three four five six seven eight nine'.split(' ');

const BUILT_IN_CAUSES = new Map([
  ['trigger', 'a trigger'],
  ['death-blast', 'a death blast'],
]);

export function inWords(count: number): string {
  return SMALL_NUMBERS.at(count) ?? figure(count);
}

export function inTimes(count: number): string {
  return ['', ' once', ' twice'].at(count) ?? ` ${inWords(count)} times`;
}

function pluralOf(noun: string): string {
  return /(s|x|z|ch|sh)$/.test(noun) ? `${noun}es` : `${noun.replace(/([^aeiou])y$/, '$1ie')}s`;
}

export function timeOf(tick: number): string {
  return clock(tick / TICKS_PER_SECOND);
}

/** As on the battle screen, but a launched craft is told from its like: "Wasp 3 of Resolute". */
function namesOf(battle: Battle): string[] {
  const { roster } = battle.state;
  const { carrier } = battle.units;
  const launched = new Map<string, number>();
  return roster.map((_, unit) => {
    const home = carrier[unit];
    if (home < 0) return nameOfUnit(battle, roster, unit);
    const { type } = hullOfUnit(battle, unit);
    const key = `${home} ${type.id}`;
    launched.set(key, (launched.get(key) ?? 0) + 1);
    return `${displayName(type)} ${launched.get(key)} of ${nameOfUnit(battle, roster, home)}`;
  });
}

/** A battle with its chronicle, and the words for those who took part. */
export class Cast {
  /** The numbers of all units and factions. */
  readonly units: number[];
  readonly factions: number[];
  /** What the scenario calls its missions, regions and so on. */
  readonly nameOf: Names;
  private readonly names: string[];
  /** The units that each faction has had of each hull. */
  private readonly types: Map<string, number[]>;
  /** The hulls of which a unit has changed hands. */
  private readonly prizes: Set<number>;

  constructor(
    readonly battle: Battle,
    readonly chronicle: Chronicle,
  ) {
    this.units = [...battle.state.roster.keys()];
    this.factions = [...battle.rules.sides.keys()];
    this.names = namesOf(battle);
    this.nameOf = battle.rules.plan.names;
    const { faction, firstFaction, hull } = battle.units;
    this.prizes = new Set(
      this.units.filter((unit) => faction[unit] !== firstFaction[unit]).map((unit) => hull[unit]),
    );
    const typeOf = (unit: number): string => `${firstFaction[unit]} ${hull[unit]}`;
    this.types = new Map(grouped(this.units, typeOf).map((units) => [typeOf(units[0]), units]));
  }

  factionName(faction: number): string {
    return displayName(this.battle.setup.scenario.factions[faction]);
  }

  faction(faction: number): Line {
    return [{ text: this.factionName(faction), faction }];
  }

  factionWithId(id: string): Line {
    return this.faction(this.battle.rules.factionNumbers.get(id) ?? 0);
  }

  /** In the colour of the faction that it arrived with, unless another is given. */
  unit(unit: number, faction = this.battle.units.firstFaction[unit]): Line {
    return [{ text: this.names[unit], faction }];
  }

  /** Its status, unless it was despawned or fights on under another flag. */
  fate(unit: number): Status | 'captured' | 'defected' | 'withdrawn' {
    const { status, faction, firstFaction, rightfulFaction } = this.battle.units;
    if (this.chronicle.careers[unit].withdrawn) return 'withdrawn';
    if (status[unit] !== ACTIVE || faction[unit] === firstFaction[unit]) return STATUSES[status[unit]];
    return faction[unit] === rightfulFaction[unit] ? 'defected' : 'captured';
  }

  isLost(unit: number): boolean {
    return !['active', 'escaped', 'withdrawn'].includes(this.fate(unit));
  }

  typeName(hull: number): string {
    return designName(this.battle.rules.hulls[hull].type);
  }

  /** Such as "Jackal corvette". The class gives a noun to put into the plural. */
  kind(hull: number, count = 1): string {
    const name = hull < 0 ? '' : this.typeName(hull);
    const noun = hull < 0 ? 'unit' : classNameOf(this.battle.rules.hulls[hull].type);
    const kind = name.toLowerCase().endsWith(noun.toLowerCase()) ? name : `${name} ${noun}`.trim();
    return count === 1 ? kind : pluralOf(kind);
  }

  /** Such as "three Jackal corvettes". */
  some({ hull, faction }: Party, count: number): Line {
    return [`${inWords(count)} `, { text: this.kind(hull, count), faction }];
  }

  /** The unit that a party stands for, even as the only one of its type, or -1 when it stands for several. */
  soleUnit({ unit, hull, faction }: Party): number {
    if (unit >= 0) return unit;
    const units = this.types.get(`${faction} ${hull}`);
    return units?.length === 1 && !this.prizes.has(hull) ? units[0] : -1;
  }

  /** Such as "Raiders' Jackal corvettes". */
  group({ hull, faction }: Omit<Party, 'unit'>): Line {
    const name = this.factionName(faction);
    return [{ text: `${name}${name.endsWith('s') ? '’' : '’s'} ${this.kind(hull, 2)}`, faction }];
  }

  /** A unit's name, or "the Jackal corvettes", or "three Jackal corvettes". A type that others have too names its faction. */
  party(party: Party, count?: number): Line {
    const { hull, faction } = party;
    const unit = this.soleUnit(party);
    if (unit >= 0) return this.unit(unit, faction);
    const isShared =
      hull < 0 || this.factions.some((other) => other !== faction && this.types.has(`${other} ${hull}`));
    if (isShared)
      return count === undefined ? this.group(party) : say`${inWords(count)} of ${this.group(party)}`;
    return count === undefined ? ['the ', { text: this.kind(hull, 2), faction }] : this.some(party, count);
  }

  gun(hull: number, mount: string): Gun {
    const { guns } = this.battle.rules.hulls[hull];
    return guns.find(({ id }) => id === mount) ?? guns[0];
  }

  /** Such as "Pulse laser (fore)". */
  gunName(hull: number, mount: string): string {
    return `${displayName(this.gun(hull, mount).weapon)} (${mount})`;
  }

  /** The name of an ability, a perk or another cause of damage. */
  cause(id: string, among: 'abilities' | 'perks' = 'abilities'): string {
    const { setup } = this.battle;
    const all = [setup[among], setup.perks].flatMap(Object.values<{ id: string; name?: string }>);
    return displayName(all.find((each) => each.id === id) ?? { id: BUILT_IN_CAUSES.get(id) ?? id });
  }
}
