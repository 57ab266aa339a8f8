import { obey } from '../../core/sim/player/obey';
import { battleOf, ship, unit } from './battle';

const SLOW = 'speed="40" acceleration="40" turn-rate="90"';
const FAST = 'speed="200" acceleration="200" turn-rate="180"';
const armed = (gun, health, more = '') =>
  `<section health="${health}"/><mount id="gun" turret="${gun}"/>${more}`;

/** Every shot hits, ten damage a second. A `barge` is slow, a `racer` fast, and a `sniper` outranges both. */
const HULLS = `
  <weapon id="short" kind="beam" damage="10" range="600" reload="1" accuracy="1"/>
  <weapon id="long" extends="short" range="1200"/>
  <weapon id="heavy" extends="short" damage="60"/>
  ${['short', 'long', 'heavy'].map((id) => `<turret id="${id}" weapon="${id}" turn-rate="3600"/>`).join('')}
  ${ship('barge', armed('short', 1000), SLOW)}
  ${ship('racer', armed('short', 300), FAST)}
  ${ship('sniper', armed('long', 300, '<tactics range="400"/>'))}
  ${ship('bruiser', armed('heavy', 1000), SLOW)}
  ${ship('hauler', '<section health="1000"/>')}`;

export { armed, FAST, SLOW };

/** Some ships of one type, side by side. Their ids are the name and a number. */
export function rank(names, count, x, y = 0) {
  return Array.from({ length: count }, (_, i) => unit(`${names}${i + 1}`, x, y + i * 100)).join('');
}

/** A battle in which blue, the player's, and red have commanders. */
export function commanded(inside, { blue = 'admiral', red = 'none', more = '', root = '' } = {}) {
  const sides = `<faction id="blue" player="true" commander="${blue}" accepts-surrender="false"/>
    <faction id="red" commander="${red}" accepts-surrender="false"/>`;
  const fight = battleOf(inside, HULLS + more, { sides, root });
  const { state } = fight.battle;
  const rowOf = (id) => state.roster.findIndex((record) => record.id === id);
  return Object.assign(fight, {
    rowOf,
    give(command) {
      obey(fight.battle, command);
      return fight;
    },
    ordersOf: (id) => state.roster[rowOf(id)].orders,
    /** Its group in the plan, with the target as an id. */
    groupOf(id) {
      const group = state.plans
        ?.flatMap(({ groups }) => groups)
        .find(({ members }) => members.includes(rowOf(id)));
      return group && { ...group, target: state.roster[group.target]?.id };
    },
  });
}
