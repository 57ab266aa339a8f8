/** Sets of mods that a generator must cope with. */
import { catalogOf, check, mod } from './content';
import { ship } from './battle';
import { catalog as shipped } from './shipped';

export const GUN = '<weapon id="gun" damage="10"/>';
export const MOUNT = '<mount id="nose" weapon="gun"/>';
export const armed = (id, attributes = '', inside = '') =>
  `<ship id="${id}" ${attributes}>${inside}${MOUNT}</ship>`;
export const twin = (id) =>
  mod(
    id,
    `${GUN}${armed('cutter')}<faction id="navy" roster="cutter"/><environment id="fog" sensor-range="900"/>`,
  );

export const CATALOGS = {
  'the shipped mod': shipped,
  'one ship, and no faction or environment': catalogOf(GUN + armed('cutter')),
  'one faction': catalogOf(`${GUN}${armed('cutter')}<faction id="navy" roster="cutter"/>`),
  'a faction of unarmed ships': catalogOf(
    `${GUN}${armed('cutter')}${ship('barge')}<faction id="traders" roster="barge"/>`,
  ),
  'clashing ids in two mods': catalogOf(twin('one'), twin('two')),
  'free, dear, tiny and huge ships': catalogOf(
    `${GUN}${armed('mote', 'cost="0"', '<hull radius="1"/>')}${armed('moon', 'cost="1e9"', '<hull radius="10000"/>')}
     <faction id="small" roster="mote"/><faction id="large" roster="moon"/><faction id="both" roster="mote moon"/>`,
  ),
  'names that look like markup': catalogOf(GUN + armed('cutter', 'name="&lt;b&gt; &amp; &quot;--&gt;"')),
  'a broken ship, and a mod that lacks another': check(
    `${GUN}${armed('cutter')}${armed('wreck', 'cost="much"')}`,
    mod('orphan', GUN + armed('stray'), ['absent']),
  ).catalog,
};
