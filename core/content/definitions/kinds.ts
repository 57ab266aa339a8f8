import { element, someOf, type ElementSchema, type Space } from '../fields/declare';
import { tagOf } from '../fields/spec';
import { ability, perk, type Ability, type Perk } from './ability';
import { environment, type Environment } from './environment';
import { faction, type FactionType } from './faction';
import { fit, type Fit } from './fit';
import { fleet, type Fleet } from './fleet';
import { item, type Item } from './item';
import { music, type Music } from './music';
import { scenery, type Scenery } from './scenery';
import { base, ship, station, type UnitType } from './ship';
import { ownClass, type OwnClass } from './ship-class';
import { turret, type Turret } from './turret';
import { upgrade, type Upgrade } from './upgrade';
import { weapon, type Weapon } from './weapon';

export interface DefinitionIn {
  weapon: Weapon;
  turret: Turret;
  ship: UnitType;
  class: OwnClass;
  upgrade: Upgrade;
  fit: Fit;
  fleet: Fleet;
  scenery: Scenery;
  environment: Environment;
  faction: FactionType;
  ability: Ability;
  perk: Perk;
  item: Item;
  music: Music;
}

export type Definition = DefinitionIn[Space];

export function isUnitType(definition: Definition): definition is UnitType {
  return 'deck' in definition;
}

export interface Kind {
  schema: ElementSchema<Definition>;
  space: Space;
}

const kinds: Kind[] = [
  { schema: weapon, space: 'weapon' },
  { schema: turret, space: 'turret' },
  { schema: ship, space: 'ship' },
  { schema: station, space: 'ship' },
  { schema: base, space: 'ship' },
  { schema: ownClass, space: 'class' },
  { schema: upgrade, space: 'upgrade' },
  { schema: fit, space: 'fit' },
  { schema: fleet, space: 'fleet' },
  { schema: scenery, space: 'scenery' },
  { schema: environment, space: 'environment' },
  { schema: faction, space: 'faction' },
  { schema: ability, space: 'ability' },
  { schema: perk, space: 'perk' },
  { schema: item, space: 'item' },
  { schema: music, space: 'music' },
];

/** The kinds of definition, by element name. */
export const KINDS: ReadonlyMap<string, Kind> = new Map(kinds.map((kind) => [tagOf(kind.schema), kind]));

/** What messages call the members of an id space. */
export function spaceName(space: Space): string {
  return space === 'ship' ? 'ship, station or base' : space;
}

export const DEFINITION_SCHEMAS = kinds.map(({ schema }) => schema);

export const patch = element('patch', 'Changes definitions of this mod, or of one that it requires.', {
  definitions: someOf(() => DEFINITION_SCHEMAS),
});

export const definitions = element('definitions', 'The root of a file that holds several definitions.', {
  definitions: someOf(() => [...DEFINITION_SCHEMAS, patch]),
});
