import { ship, station, type ShipClass } from '../../core/content/definitions/ship';
import type { Polygon } from '../../core/math/polygon';
import { clamp } from '../../core/math/vector';
import type { Values } from '../../core/xml/edit';
import { textOf, type XmlElement } from '../../core/xml/tree';
import { fittedFigure, massOf, type Fitting } from './figures';
import type { NaevFile } from './naev-file';
import type { Notes } from './notes';
import { slotKindOf } from './outfits';
import { collisionOutlineOf } from './outline';
import { fitSlots, type Conversion } from './slots';
import { childSchema, MEANT, write } from './writing';

const CLASSES: Partial<Record<string, ShipClass>> = {
  fighter: 'fighter',
  bomber: 'bomber',
  corvette: 'corvette',
  destroyer: 'destroyer',
  cruiser: 'cruiser',
  carrier: 'carrier',
  battleship: 'cruiser',
  interceptor: 'fighter',
  scout: 'fighter',
  drone: 'fighter',
  'heavy drone': 'bomber',
  yacht: 'transport',
  'luxury yacht': 'transport',
  courier: 'transport',
  freighter: 'transport',
  'bulk freighter': 'transport',
  'armoured transport': 'transport',
};

/** Naev gives its bases a token speed of 1 or less. */
const FASTEST_STATION = 1;
const MOST_ABSORBED = 0.9;
const CREDITS_PER_POINT = 5000;

function classOf(file: NaevFile, notes: Notes): ShipClass {
  const theirs = file.text('class').toLowerCase();
  const ours = (Object.hasOwn(CLASSES, theirs) && CLASSES[theirs]) || 'corvette';
  if (ours !== theirs) notes.guess(`The class "${theirs}" is ${ours}`, file.name);
  return ours;
}

function defaultOutfits(file: NaevFile, { data, notes, fitted }: Conversion): Fitting[] {
  return (file.element('slots')?.children ?? []).flatMap((slot) => {
    const name = textOf(slot);
    const outfit = data.outfits.get(name.toLowerCase());
    if (outfit) fitted.add(outfit);
    else if (name) notes.fault(`${file.path}: there is no outfit "${name}", so ${file.name} goes without it`);
    return outfit ? { outfit, isSecondary: slotKindOf(slot).endsWith('_secondary') } : [];
  });
}

function shapeOf(file: NaevFile, { data, notes }: Conversion): Polygon | undefined {
  const polygons = data.polygons(file.attribute('gfx', 'polygon') || file.text('gfx'));
  const outline = polygons && collisionOutlineOf(polygons, notes);
  if (!outline) notes.guess('With no outline in the data, one is drawn from the class', file.name);
  return outline;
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

  const speed = fittedFigure(file, outfits, 'movement', 'speed');
  const isStation = speed > 0 && speed <= FASTEST_STATION;
  if (isStation) notes.guess('Ships that can barely move are stations', name);
  const shipClass = isStation ? undefined : classOf(file, notes);
  const outline = shapeOf(file, conversion);
  const { mounts, hangars } = fitSlots(file, shipClass, outline, conversion);
  const shape = outline
    ?.map((value, i) => (i % 2 === 0 ? `${value},` : `${value} `))
    .join('')
    .trim();
  // A drawn outline is made large enough to carry the mounts.
  const farthest = Math.max(0, ...mounts.map(({ x, y }) => Math.hypot(Number(x), Number(y))));
  const radius = Math.max(
    file.parse(file.attribute('gfx', 'size'), 'size') / 2,
    farthest < 10 ? 0 : farthest * 1.5,
  );
  const engine = (): XmlElement =>
    child('engine', {
      speed: known('speed', speed),
      acceleration: known(
        'thrust',
        fittedFigure(file, outfits, 'movement', 'accel') || fittedFigure(file, outfits, 'movement', 'thrust'),
      ),
      'turn-rate': known('turn rate', fittedFigure(file, outfits, 'movement', 'turn')),
    });
  const health = (name: string): number => fittedFigure(file, outfits, 'health', name);
  const absorbed = clamp(health('absorb') / 100, 0, MOST_ABSORBED);
  if (absorbed > 0)
    notes.guess('Absorption is a pool of armor, as large as the damage that it would turn from the hull');
  if (health('shield') > 0) notes.guess("Shields recharge only after Sandtable's usual pause");
  const children = [
    child('hull', {
      radius: shape ? undefined : radius || undefined,
      mass: known('mass', massOf(file, outfits)),
      shape,
      crew: Math.round(file.number('characteristics/crew')) || undefined,
    }),
    ...(isStation ? [] : [engine()]),
    ...(health('shield') > 0
      ? [child('shield', { capacity: health('shield'), recharge: health('shield_regen') })]
      : []),
    child('section', {
      id: 'main',
      health: known('armour', health('armour')),
      armor: (health('armour') * absorbed) / (1 - absorbed) || undefined,
    }),
    ...mounts.map((values) => child('mount', values)),
    ...hangars.map((values) => child('hangar', values)),
  ];
  notes.guess(
    `A point of cost is ${CREDITS_PER_POINT} credits, a pixel is a metre, and armour is the health of one section`,
  );
  const cost = Math.round(file.number('price') / CREDITS_PER_POINT) || undefined;
  const description = file.text('description').replace(/\s+/g, ' ') || undefined;
  return write(
    isStation ? station : ship,
    { id, name, class: shipClass, cost, description, ignore: MEANT },
    notes,
    name,
    children,
  );
}
