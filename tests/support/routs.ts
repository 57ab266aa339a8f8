import { battleOf, ship, station, unit } from './battle';

const GUN = '<section health="300"/><mount id="gun" turret="gun"/>';
const engine = (speed) => `speed="${speed}" acceleration="100" turn-rate="180"`;

/** Warships that differ only in speed, or in what they will do. */
export const WARSHIPS = `
  <weapon id="gun" kind="beam" damage="2" range="1000" reload="1"/>
  <turret id="gun" weapon="gun" turn-rate="3600"/>
  ${ship('cutter', GUN, engine(100))}
  ${ship('slug', GUN, engine(30))}
  ${ship('hare', GUN, engine(300))}
  ${ship('zealot', `${GUN}<tactics retreats="false"/>`, engine(30))}
  ${station('fort', GUN)}
  <item id="ore" mass="1"/>`;

export const MERCIFUL = '<faction id="blue" player="true"/><faction id="red"/>';

/** Some of a type in a column, with ids such as `red-1`. */
export function column(names, count, x, attributes = '', children = '') {
  const [type, faction, id = faction] = names.split(' ');
  return Array.from({ length: count }, (_, i) =>
    unit(`${type} ${faction} ${id}-${i + 1}`, x, i * 100, attributes, children),
  ).join('');
}

/** Three ships that are destroyed in the second second. */
function doomed(faction, x) {
  return `${column(`cutter ${faction} lost`, 3, x, 'group="lost"')}
    <trigger><when><time after="1.5"/></when><do><damage group="lost" amount="1000"/></do></trigger>`;
}

/** Four of blue's cutters, against three of red's that are lost at once and whatever else is given. */
export function lopsided(inside, options = {}, definitions = '') {
  return battleOf(column('cutter blue', 4, 0) + doomed('red', 900) + inside, WARSHIPS + definitions, {
    sides: MERCIFUL,
    ...options,
  });
}

/** The same with the sides changed over. */
export function losing(inside, enemies = column('cutter red', 4, 0)) {
  return battleOf(enemies + doomed('blue', 900) + inside, WARSHIPS, { sides: MERCIFUL });
}
