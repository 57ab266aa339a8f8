import { hasDeck } from '../content/deck-plan';
import { launchesOf } from '../content/definitions/ability';
import type { Module, Section } from '../content/definitions/fittings';
import { classOf, labelsOf, type ShipRole, type UnitType } from '../content/definitions/ship';
import { firingCycleOf } from '../content/definitions/rate-of-fire';
import { DEFAULT_RANGE_SHARE } from '../content/fits/range';
import { geometryOf, sectionsOf, type Geometry } from '../content/geometry';
import { pointInside, spanOf } from '../math/polygon';
import { radians, wrapAngle } from '../math/trig';
import { length, type Point } from '../math/vector';
import { batteryOf, type Battery } from './battery';
import { fitDeck, type FittedDeck } from './crew/fitted-deck';
import { TICK, ticksIn } from './clock';
import { broadsideOf, gunOf, type Gun } from './gun';
import { mendingOf, placeInFleet, ROLE_TRAITS, roleOf, STAND_OFF, type Mending } from './role';
import type { Setup } from './setup';
import { shieldArcOf, shieldedBroadside, type ShieldArc } from './shield';
import { ARMED, UNARMED, withLabel, type Sort, type Traits } from './sorts';

interface FittedModule extends Module {
  section: number;
  crew: number;
  /** The numbers of the guns that fall silent with it. */
  guns: readonly number[];
}

/** A unit type, in the form that the systems use. */
export interface Hull extends Geometry, Traits {
  key: string;
  type: UnitType;
  mass: number;
  speed: number;
  acceleration: number;
  turnPerTick: number;
  mobile: boolean;
  sections: readonly Section[];
  /** For each section, the x at which it ends toward the tail. */
  sectionEnds: readonly number[];
  /** Of all its sections together. */
  health: number;
  armor: number;
  shield: number;
  shieldArc: ShieldArc | undefined;
  /** Infinity when its sensors have no range of their own. */
  sensorRange: number;
  /** Whether one of its abilities launches craft. */
  launches: boolean;
  /** Its role, written or derived. */
  role: ShipRole;
  /** What its abilities can restore to a friend. */
  mends: readonly Mending[];
  modules: readonly FittedModule[];
  /** The point that enemies aim at, which is sure to be inside the outline. */
  heart: Point;
  guns: readonly Gun[];
  battery: Battery;
  deck: FittedDeck | undefined;
  /** How far from its centre its farthest mount lies. */
  gunSpan: number;
  longestRange: number;
  preferredRange: number;
  /** The enemies that it goes for first, most wanted first. */
  wanted: readonly Sort[];
  makesRuns: boolean;
  /** Ticks in range without a hit, after which its captain tries something else. */
  patience: number;
  broadside: number | undefined;
  /** The gun of narrow arc that points along the broadside. The pilot leads the target for it. */
  leadGun: Gun | undefined;
}

export type Armoury = Pick<Setup, 'turrets' | 'weapons'> & Partial<Pick<Setup, 'abilities' | 'perks'>>;

function gunsOf(type: UnitType, { turrets, weapons }: Armoury): Gun[] {
  const sections = new Map(sectionsOf(type).map(({ id }, number) => [id, number]));
  return type.mounts.map((mount) => {
    const turret = mount.turret === undefined ? undefined : turrets[mount.turret];
    return gunOf(
      mount,
      turret,
      weapons[turret?.weapon ?? mount.weapon ?? ''],
      sections.get(mount.section ?? '') ?? -1,
      (key) => weapons[key],
    );
  });
}

function modulesOf(type: UnitType, guns: readonly Gun[]): FittedModule[] {
  const all = type.sections.flatMap(({ modules }, section) =>
    modules.map((module) => ({ ...module, section })),
  );
  const numbers = [...guns.keys()];
  const served = ({ mounts, section }: (typeof all)[number]): number[] => {
    if (mounts.length > 0) return numbers.filter((gun) => mounts.includes(guns[gun].id));
    const onSection = numbers.filter((gun) => guns[gun].section === section);
    return onSection.length > 0 ? onSection : numbers;
  };
  return all.map((module) => ({
    ...module,
    crew: module.crew ?? (hasDeck(type) ? 0 : Math.ceil(type.hull.crew / all.length)),
    guns: module.kind === 'weapon' ? served(module) : [],
  }));
}

/** Seconds, on top of the time to reload and for a shot to arrive. */
const PATIENCE = 12;

/** A ship with two like broadsides shows the one with which it circles nose first. */
export function hullOf(key: string, type: UnitType, armoury: Armoury, swirl = 1): Hull {
  const { radius, outline, extent } = geometryOf(type);
  const engine = type.tag === 'ship' ? type.engine : { speed: 0, acceleration: 0, turnRate: 0 };
  const guns = gunsOf(type, armoury);
  const battery = batteryOf(guns, type.energy.recharge);
  const { shortestRange, longestRange } = battery;
  const sections = sectionsOf(type);
  const total = (field: 'share' | 'health' | 'armor'): number =>
    sections.reduce((sum, section) => sum + section[field], 0);
  const [tail, nose] = spanOf(outline, 0);
  const metresPerShare = (nose - tail) / total('share');
  const shieldArc = shieldArcOf(type);
  const bestSide = broadsideOf(guns, -swirl);
  const broadside = shieldArc ? shieldedBroadside(guns, shieldArc, bestSide) : bestSide;
  const { prefers, priority, style, range, role } = type.tactics;
  const traits = ROLE_TRAITS[role ?? 'line'];
  const launches = launchesOf(type.abilities, (key) => armoury.abilities?.[key]).length > 0;
  const armed = guns.length + type.hangars.length > 0 || launches;
  const mends = type.abilities.flatMap((key) => {
    const ability = armoury.abilities?.[key];
    return ability ? mendingOf(ability, armoury.perks) : [];
  });
  let end = nose;
  const sectionEnds = sections.map((section) => (end -= section.share * metresPerShare));
  return {
    key,
    type,
    radius,
    outline,
    extent,
    labels: labelsOf(type),
    armed,
    launches,
    writtenRole: role,
    role: roleOf(type, guns),
    place: placeInFleet(type, guns, armed, mends.length > 0),
    mends,
    mass: type.hull.mass,
    speed: engine.speed,
    acceleration: engine.acceleration,
    turnPerTick: radians(engine.turnRate) * TICK,
    mobile: type.tag === 'ship',
    sections,
    sectionEnds,
    health: total('health'),
    armor: total('armor'),
    shield: type.shield.capacity,
    toughness: total('health') + total('armor') + type.shield.capacity,
    shieldArc,
    sensorRange: type.sensors.range ?? Infinity,
    modules: modulesOf(type, guns),
    heart: pointInside(outline),
    guns,
    battery,
    deck: hasDeck(type) ? fitDeck(type, outline, sectionEnds, guns) : undefined,
    gunSpan: guns.reduce((most, { x, y }) => Math.max(most, length(x, y)), 0),
    longestRange,
    preferredRange: Math.max(
      battery.keepOut,
      range ??
        (shortestRange === undefined
          ? STAND_OFF
          : (traits.range?.(longestRange) ?? shortestRange * DEFAULT_RANGE_SHARE)),
    ),
    wanted: [
      ...priority.map(withLabel),
      ...battery.savesFor,
      ...(traits.prey ? [traits.prey(radius)] : []),
      ...(prefers === 'any' ? [] : [prefers === 'armed' ? ARMED : UNARMED]),
    ],
    makesRuns: style
      ? style === 'runs'
      : (traits.makesRuns ?? ['fighter', 'bomber'].includes(classOf(type))) && guns.length > 0,
    patience: ticksIn(
      PATIENCE +
        guns
          .filter(({ laid }) => !laid)
          .reduce(
            (most, { weapon, range, speed }) =>
              Math.max(
                most,
                firingCycleOf(weapon).cycle * (weapon.energy > 0 ? battery.slowdown : 1) + range / speed,
              ),
            0,
          ),
    ),
    broadside,
    leadGun: battery.narrow
      .filter((gun) => Math.abs(wrapAngle(gun.facing - (broadside ?? 0))) < 1e-6)
      .sort((a, b) => Number(a.guided) - Number(b.guided))
      .at(0),
  };
}
