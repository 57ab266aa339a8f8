import { ship, station, type ShipClass } from '../../core/content/definitions/ship';
import type { Values } from '../../core/xml/edit';
import { attributeOf, textOf, type XmlElement } from '../../core/xml/tree';
import { isGun, sizeOf, slotKindOf, type Armoury } from './armoury';
import type { Notes } from './notes';
import { outlineOf } from './outline';
import type { NaevData, NaevFile } from './source';
import { childSchema, write } from './writing';

const CLASSES: Partial<Record<string, ShipClass>> = {
  fighter: 'fighter',
  bomber: 'bomber',
  corvette: 'corvette',
  destroyer: 'destroyer',
  cruiser: 'cruiser',
  carrier: 'carrier',
  scout: 'fighter',
  drone: 'fighter',
  'heavy drone': 'bomber',
  yacht: 'transport',
  'luxury yacht': 'transport',
  courier: 'transport',
  freighter: 'transport',
  'armoured transport': 'transport',
};

/** Naev gives its bases a token speed of 1 or less. */
const FASTEST_STATION = 1;
const CREDITS_PER_POINT = 5000;

export interface Conversion {
  data: NaevData;
  armoury: Armoury;
  notes: Notes;
  /** The outfits that some ship has by default. */
  fitted: Set<NaevFile>;
}

function classOf(file: NaevFile, notes: Notes): ShipClass {
  const theirs = file.text('class').toLowerCase();
  const ours = (Object.hasOwn(CLASSES, theirs) && CLASSES[theirs]) || 'corvette';
  if (ours !== theirs) notes.guess(`The class "${theirs}" is ${ours}`, file.name);
  return ours;
}

function defaultOutfits(file: NaevFile, { data, notes, fitted }: Conversion): NaevFile[] {
  return (file.element('slots')?.children ?? []).flatMap((slot) => {
    const name = textOf(slot);
    const outfit = data.outfits.get(name.toLowerCase());
    if (outfit) fitted.add(outfit);
    else if (name) notes.fault(`${file.path}: there is no outfit "${name}", so ${file.name} goes without it`);
    return outfit ?? [];
  });
}

/** A figure as Naev works it out: the hull's plus the outfits', changed by their percentages. */
function figure(file: NaevFile, outfits: NaevFile[], group: string, name: string): number {
  const sum = (path: string): number => outfits.reduce((total, outfit) => total + outfit.number(path), 0);
  const percent = file.number(`stats/${name}_mod`) + sum(`specific/${name}_mod`);
  const modules = outfits.filter((outfit) => !isGun(outfit));
  const added = modules.reduce((total, outfit) => total + outfit.number(`specific/${name}`), 0);
  return (file.number(`${group}/${name}`) + added) * (1 + percent / 100);
}

function mountsOf(
  file: NaevFile,
  wantTurrets: boolean,
  canAim: boolean,
  { armoury, notes }: Conversion,
): Values[] {
  const slots = (file.element('slots')?.children ?? []).filter(({ name }) => name === 'weapon');
  return slots.map((slot, index) => {
    const read = (name: string): string => attributeOf(slot, name)?.value.trim() ?? '';
    let gun = armoury.named(textOf(slot));
    if (!gun) {
      if (textOf(slot)) notes.leaveOut('Default weapons that are not guns or beams', textOf(slot));
      gun = armoury.choose(
        sizeOf(read('size')),
        slotKindOf(slot),
        wantTurrets,
        file.text('base_type') || file.name,
      );
      notes.guess(`Empty weapon slots are fitted with ${gun.name}`, file.name);
    }
    const holder = gun.turreted || !canAim ? { turret: armoury.turretFor(gun) } : { weapon: gun.id };
    return {
      id: `gun-${index + 1}`,
      ...holder,
      x: file.parse(read('x'), 'x'),
      y: -file.parse(read('y'), 'y'),
    };
  });
}

function shapeOf(file: NaevFile, { data, notes }: Conversion): string | undefined {
  const polygons = data.polygons(file.text('gfx'));
  const outline = polygons && outlineOf(polygons, notes);
  if (!outline) notes.guess('With no outline in the data, one is drawn from the class', file.name);
  return outline
    ?.map((value, i) => (i % 2 === 0 ? `${value},` : `${value} `))
    .join('')
    .trim();
}

export function convertShip(file: NaevFile, id: string, conversion: Conversion): XmlElement {
  const { notes } = conversion;
  const { name } = file;
  const outfits = defaultOutfits(file, conversion);
  const child = (tag: string, values: Values): XmlElement =>
    write(childSchema(ship, tag), values, notes, name);
  const known = (what: string, value: number): number | undefined => {
    if (value <= 0) notes.guess(`With no ${what} in the data, the default is used`, name);
    return value > 0 ? value : undefined;
  };

  const speed = figure(file, outfits, 'movement', 'speed');
  const isStation = speed > 0 && speed <= FASTEST_STATION;
  if (isStation) notes.guess('Ships that can barely move are stations', name);
  const shipClass = isStation ? undefined : classOf(file, notes);
  const mounts = mountsOf(file, shipClass !== 'fighter' && shipClass !== 'bomber', !isStation, conversion);
  const mass = outfits.reduce(
    (sum, outfit) => sum + outfit.number('general/mass'),
    file.number('characteristics/mass'),
  );
  const shape = shapeOf(file, conversion);
  // A drawn outline is made large enough to carry the mounts.
  const farthest = Math.max(0, ...mounts.map(({ x, y }) => Math.hypot(Number(x), Number(y))));
  const engine = (): XmlElement =>
    child('engine', {
      speed: known('speed', speed),
      acceleration: known('thrust', figure(file, outfits, 'movement', 'thrust')),
      'turn-rate': known('turn rate', figure(file, outfits, 'movement', 'turn')),
    });
  const children = [
    child('hull', {
      radius: shape || farthest < 10 ? undefined : farthest * 1.5,
      mass: known('mass', mass),
      shape,
    }),
    ...(isStation ? [] : [engine()]),
    child('section', { id: 'main', health: known('armour', figure(file, outfits, 'health', 'armour')) }),
    ...mounts.map((values) => child('mount', values)),
  ];
  notes.guess(
    `A point of cost is ${CREDITS_PER_POINT} credits, a pixel is a metre, and armour is the health of one section`,
  );
  const cost = Math.round(file.number('price') / CREDITS_PER_POINT) || undefined;
  const description = file.text('description').replace(/\s+/g, ' ') || undefined;
  return write(
    isStation ? station : ship,
    { id, name, class: shipClass, cost, description },
    notes,
    name,
    children,
  );
}
