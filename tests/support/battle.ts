import { checkScenario } from '../../core/scenario/checks';
import { viewScenario } from '../../core/scenario/view';
import { activeMods, setUp } from '../../core/sim/setup';
import { TICKS_PER_SECOND } from '../../core/sim/clock';
import { startBattle } from '../../core/sim/start';
import { STATUSES } from '../../core/scenario/elements/subject';
import { step } from '../../core/sim/step';
import { statOf } from '../../core/sim/damage/stats';
import { fullMessage, isError } from '../../core/xml/diagnostic';
import { parseXml } from '../../core/xml/parse';
import { catalogOf } from './content';

/** A hull whose sides are 14 m from its centre. */
const SQUARE = '<hull radius="20" shape="14,14 -14,14 -14,-14 14,-14"/>';

export function ship(id, inside = '', engine = 'speed="100" acceleration="40" turn-rate="90"') {
  return `<ship id="${id}">${SQUARE}<engine ${engine}/>${inside}</ship>`;
}

export function station(id, inside = '') {
  return `<station id="${id}">${SQUARE}${inside}</station>`;
}

/** An engine with which a ship keeps whatever velocity and heading it has. */
export const ADRIFT = 'acceleration="0" turn-rate="0"';

/** A section that outlasts any test. */
export const TOUGH = '<section health="1e9"/>';

/** What most battles need. A `sting` does no harm, and one `ray` destroys a buoy or a tower. */
const STOCK = `
  <weapon id="sting" damage="0" range="1000" speed="1000" reload="1"/>
  <weapon id="ray" kind="beam" damage="100" range="1000" reload="1"/>
  <turret id="ray" weapon="ray" turn-rate="3600"/>
  ${ship('scout', '<mount id="gun" weapon="sting"/><tactics range="300"/>')}
  ${ship('drifter', '', ADRIFT)}
  ${station('bastion', TOUGH)}
  ${station('buoy', '<section health="100"/>')}
  ${station('tower', '<section health="100"/><mount id="gun" turret="ray"/>')}
  <scenery id="rock" radius="100"/>`;

/** Neither spares the other, so an unarmed target stays one. */
export const SIDES =
  '<faction id="blue" player="true" accepts-surrender="false"/><faction id="red" accepts-surrender="false"/>';

export function settingOf(definitions = '') {
  return { catalog: catalogOf(STOCK + definitions), home: 'test' };
}

export function viewOf(xml, setting = settingOf()) {
  const { document, fault } = parseXml('/test/battle.xml', xml);
  if (fault) throw new Error(fullMessage(fault));
  return viewScenario(document, setting);
}

/** `unit('buoy red a', 500)` is a buoy of red's, with the id `a`, at x 500. */
export function unit(names, x = 0, y = 0, attributes = '', children = '') {
  const [type, faction, id = faction] = names.split(' ');
  return `<unit id="${id}" type="${type}" faction="${faction}" x="${x}" y="${y}" ${attributes}>${children}</unit>`;
}

export function trigger(when, actions, attributes = '') {
  return `<trigger ${attributes}><when>${when}</when><do>${actions}</do></trigger>`;
}

/** A unit with a queue of orders. */
export function ordered(names, x, y, orders, attributes = '') {
  return unit(names, x, y, attributes, `<orders>${orders}</orders>`);
}

/** An objective that keeps a battle going for some seconds, with or without enemies. */
export function lasting(seconds) {
  return `<objective><time after="${seconds}"/></objective>`;
}

/** Ways to advance a battle and look into it. */
export function watch(battle) {
  battle.events = [];
  const rowOf = (id) => {
    const row = battle.state.roster.findIndex((record) => record.id === id);
    if (row < 0) throw new Error(`there is no unit "${id}" in the battle`);
    return row;
  };
  const watched = {
    battle,
    /** Plays for some seconds, or to the end, and calls `afterTick` after each tick. */
    run(seconds = Infinity, afterTick = () => undefined) {
      const last = battle.state.tick + Math.round(seconds * TICKS_PER_SECOND);
      while (!battle.state.result && battle.state.tick < last) {
        step(battle);
        afterTick();
      }
      return watched;
    },
    events: (type, fields = {}) =>
      battle.events.filter(
        (event) =>
          event.type === type && Object.entries(fields).every(([name, value]) => event[name] === value),
      ),
    ending: () => ({ ...battle.state.result, seconds: battle.state.tick / TICKS_PER_SECOND }),
    unit(id) {
      const row = rowOf(id);
      const { x, y, vx, vy, heading, status, firstMount } = battle.units;
      return {
        x: x[row],
        y: y[row],
        vx: vx[row],
        vy: vy[row],
        speed: Math.hypot(vx[row], vy[row]),
        heading: (heading[row] * 180) / Math.PI,
        swing: (battle.mounts.swing[firstMount[row]] * 180) / Math.PI,
        status: STATUSES[status[row]],
      };
    },
    /** What a unit has left of its `hull`, `armor`, `shield` or `energy`. */
    stat: (id, stat) => statOf(battle, rowOf(id), stat),
    /** From centre to centre. */
    distance(id, otherId) {
      const [one, other] = [watched.unit(id), watched.unit(otherId)];
      return Math.hypot(one.x - other.x, one.y - other.y);
    },
    /** Sets a unit moving. One without acceleration then drifts. */
    push(id, vx, vy) {
      battle.units.vx[rowOf(id)] = vx;
      battle.units.vy[rowOf(id)] = vy;
      return watched;
    },
  };
  return watched;
}

/** Starts a battle from a scenario's view, which must have no error. */
export function battleIn(view, seed = undefined) {
  const errors = checkScenario(view).filter(isError);
  if (errors.length > 0) throw new Error(errors.map(fullMessage).join('\n'));
  return watch(startBattle(setUp(view, seed), activeMods(view)));
}

/** Starts a battle from the inside of a `<scenario>`. Blue is the player's and red the enemy, unless `sides` differs. */
export function battleOf(inside, definitions = '', { sides = SIDES, root = '' } = {}) {
  const xml = `<scenario spectate="true" ${root}>${sides}${inside}</scenario>`;
  return battleIn(viewOf(xml, settingOf(definitions)));
}
