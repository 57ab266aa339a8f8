import { newAttribute } from '../../xml/edit';
import type { Catalog } from '../catalog';

export const AUTHORED_KINDS = [
  'ship',
  'station',
  'base',
  'turret',
  'weapon',
  'fit',
  'upgrade',
  'class',
  'item',
  'faction',
] as const;

export type AuthoredKind = (typeof AUTHORED_KINDS)[number];

/** The folder of a mod that new definitions of a kind go into. */
export function folderFor(kind: AuthoredKind): string {
  return kind === 'class' ? 'classes' : `${kind}s`;
}

/** A definition to start from. It brings all that it needs, so it works in any mod. */
export interface Template {
  kind: AuthoredKind;
  label: string;
  /** A mod that it cannot do without. */
  requires?: string;
  /** `head` is the `id` and `name` attributes. Whatever else it defines has `id` and one of `COMPANIONS` as its id. */
  write(id: string, head: string, hulls: readonly string[]): string;
}

export const COMPANIONS = { weapon: '-gun', turret: '-turret', ship: '-rig' } as const;

const GUN = 'kind="bullet" damage="8" range="950" speed="850" reload="0.6" spread="4"';
const LIGHT_GUN = 'kind="bullet" damage="3" range="600" speed="1200" reload="0.3" spread="5"';
const HEAVY_GUN = 'kind="bullet" damage="34" range="1250" speed="750" reload="2.2" spread="2"';

function armoury(id: string, gun: string): string {
  return `<weapon id="${id}-gun" ${gun}/>
<turret id="${id}-turret" weapon="${id}-gun" barrels="2" turn-rate="90"/>`;
}

function rig(id: string, carried: 'weapon' | 'turret', cost: number): string {
  return `<!-- A ship to test it on. Delete this once one of your own ships carries it. -->
<ship id="${id}-rig" class="corvette" cost="${cost}">
  <hull radius="30" mass="400"/>
  <engine speed="140" acceleration="50" turn-rate="60"/>
  <section id="main" health="600" armor="100"/>
  <mount id="test" ${carried}="${id}" x="0" y="0"/>
</ship>`;
}

function weapon(label: string, rigCost: number, values: string): Template {
  return {
    kind: 'weapon',
    label,
    write: (id, head) => `<weapon ${head} ${values}/>\n\n${rig(id, 'weapon', rigCost)}`,
  };
}

function turret(label: string, rigCost: number, values: string, gun: string): Template {
  return {
    kind: 'turret',
    label,
    write: (id, head) => `<turret ${head} weapon="${id}-gun" ${values}/>
<weapon id="${id}-gun" ${gun}/>

${rig(id, 'turret', rigCost)}`,
  };
}

function upgrade(label: string, cost: number, changes: string[]): Template {
  const inside = changes.map((line) => `  ${line}\n`).join('');
  return {
    kind: 'upgrade',
    label,
    write: (_, head) => `<upgrade ${head} cost="${cost}">\n${inside}</upgrade>`,
  };
}

/**
 * The ships' costs are what `balance --price` finds against the core mod, and the upgrades' are for the corvette. It
 * cannot price what does not move, so the station and the base cost what core's do for their fire and health.
 */
export const TEMPLATES: readonly Template[] = [
  {
    kind: 'ship',
    label: 'Corvette with a turret',
    write: (id, head) => `<ship ${head} class="corvette" cost="56">
  <hull radius="30" mass="400" shape="30,0 8,11 -22,18 -15,0 -22,-18 8,-11"/>
  <engine speed="140" acceleration="50" turn-rate="60"/>
  <section id="main" health="600" armor="100"/>
  <mount id="top" turret="${id}-turret" x="0" y="0"/>
</ship>

${armoury(id, GUN)}`,
  },
  {
    kind: 'ship',
    label: 'Fighter with a fixed gun',
    write: (id, head) => `<ship ${head} class="fighter" cost="9">
  <hull radius="12" mass="20" shape="12,0 -8,8 -4,0 -8,-8"/>
  <engine speed="260" acceleration="160" turn-rate="150"/>
  <section id="main" health="90"/>
  <mount id="nose" weapon="${id}-gun" x="8" y="0"/>
</ship>

<weapon id="${id}-gun" ${LIGHT_GUN}/>`,
  },
  {
    kind: 'ship',
    label: 'Frigate with three sections',
    write: (id, head) => `<ship ${head} class="frigate" cost="168">
  <hull radius="50" mass="1400" shape="50,0 32,13 -8,16 -40,24 -36,0 -40,-24 -8,-16 32,-13"/>
  <engine speed="105" acceleration="32" turn-rate="36"/>
  <section id="command" health="500" armor="150"/>
  <section id="main" health="900" armor="250"/>
  <section id="engine" health="500" armor="100"/>
  <mount id="fore" turret="${id}-turret" x="26" y="0" arc="300" section="command"/>
  <mount id="aft" turret="${id}-turret" x="-22" y="0" facing="180" arc="300" section="engine"/>
</ship>

${armoury(id, HEAVY_GUN)}`,
  },
  {
    kind: 'station',
    label: 'Gun station',
    write: (id, head) => `<station ${head} cost="185">
  <hull radius="50" mass="3000" shape="50,0 25,43 -25,43 -50,0 -25,-43 25,-43"/>
  <section id="main" health="2000" armor="500"/>
  <mount id="east" turret="${id}-turret" x="20" y="0"/>
  <mount id="west" turret="${id}-turret" x="-20" y="0"/>
</station>

${armoury(id, HEAVY_GUN)}`,
  },
  {
    kind: 'base',
    label: 'Asteroid base',
    write: (id, head) => `<base ${head} cost="730">
  <hull radius="200" mass="700000"/>
  <section id="main" health="5000" armor="1200"/>
  <mount id="east" turret="${id}-turret" x="140" y="0" arc="240"/>
  <mount id="south" turret="${id}-turret" x="-70" y="120" facing="120" arc="240"/>
  <mount id="north" turret="${id}-turret" x="-70" y="-120" facing="-120" arc="240"/>
</base>

${armoury(id, HEAVY_GUN)}`,
  },
  turret('Twin gun turret', 60, 'barrels="2" turn-rate="90"', GUN),
  turret('Point defense', 53, 'barrels="2" turn-rate="300" role="point-defense"', LIGHT_GUN),
  weapon('Gun', 43, GUN),
  weapon('Beam', 54, 'kind="beam" damage="40" range="900" reload="2" accuracy="0.75"'),
  weapon(
    'Missile',
    43,
    'kind="missile" damage="60" range="1800" speed="380" acceleration="300" turn-rate="160" lifetime="10" health="5" reload="5" ammo="30"',
  ),
  weapon(
    'Flak',
    45,
    'kind="bullet" damage="16" blast-radius="80" fuse="35" vs-armor="0.5" range="750" speed="1000" reload="0.8" spread="5"',
  ),
  weapon(
    'Shield breaker',
    40,
    'kind="energy" damage="10" burst="3" burst-delay="0.1" energy="1" vs-shield="3" vs-armor="0.5" vs-hull="0.5" range="1000" speed="1300" reload="2" spread="2"',
  ),
  weapon(
    'Charged beam',
    98,
    'kind="beam" damage="260" charge="2" duration="1.5" pierce="2" range="1400" min-range="300" reload="6"',
  ),
  weapon(
    'Mine',
    50,
    'kind="mine" damage="300" blast-radius="220" fuse="120" range="300" lifetime="60" reload="5" ammo="12"',
  ),
  upgrade('More armor, less speed', 6, ['<section armor="*=1.5"/>', '<engine speed="*=0.9"/>']),
  upgrade('Faster engine', 5, ['<engine speed="*=1.2" acceleration="*=1.2"/>']),
  upgrade('Shield', 16, ['<shield capacity="+=200"/>']),
  {
    kind: 'class',
    label: 'Like a cruiser',
    write: (id, head) => `<!-- A ship joins it with class="${id}". -->
<class ${head} like="cruiser"/>`,
  },
  { kind: 'item', label: 'Goods in bulk', write: (_, head) => `<item ${head} mass="1" stackable="true"/>` },
  { kind: 'item', label: 'Individual item', write: (_, head) => `<item ${head} mass="8"/>` },
  {
    kind: 'item',
    label: 'Ammunition',
    write: (id, head) => `<item ${head} mass="0.5" stackable="true" ammunition="${id}-gun" rounds="20"/>
<weapon id="${id}-gun" ${GUN} ammo="100"/>`,
  },
  {
    kind: 'faction',
    label: "With your mod's ships as its roster",
    write: (_, head, hulls) => `<!-- The skirmish builder offers a faction whose roster has an armed ship. -->
<faction ${head} color="#e8c15a" roster="${hulls.join(' ')}"/>`,
  },
];

/** The text of a file that holds some definitions. */
export function definitionsFile(inside: string): string {
  const indented = inside.replace(/^(?=.)/gm, '  ');
  return `<?xml version="1.0" encoding="UTF-8"?>\n<definitions>\n${indented}\n</definitions>\n`;
}

/** The ids of a mod's ships, stations and bases, but for those that only carry a gun to be tested. */
export function hullsToField({ entries }: Catalog, own: string): string[] {
  return entries
    .filter(
      ({ mod, space, abstract, id }) =>
        mod === own && space === 'ship' && !abstract && !id.endsWith(COMPANIONS.ship),
    )
    .map(({ id }) => id);
}

export function fromTemplate(
  template: Template,
  id: string,
  name: string,
  hulls: readonly string[] = [],
): string {
  return definitionsFile(template.write(id, `id="${id}"${newAttribute('name', name).source}`, hulls));
}
