import { obey } from '../../core/sim/player/obey';
import { loadBattle, saveBattle } from '../../core/sim/save';
import { amountIn, lotsOf } from '../../core/sim/trade/holds';
import { battleOf, lasting, ship, station, unit, watch } from './battle';

/** A `mule` holds 50 t. A raw crew moves four `ore` in a second, and a `relic` in two. */
export const GOODS = `
  <item id="ore" name="Ore" stackable="true"/>
  <item id="relic" name="Relic" mass="8"/>
  <item id="shells" mass="0.5" stackable="true" ammunition="popgun" rounds="2"/>
  <weapon id="popgun" damage="1" range="500" reload="0.2" ammo="6"/>
  <ship id="mule"><hull radius="20" cargo="50"/><section health="400" armor="100"/></ship>
  ${ship('gunboat', '<mount id="gun" weapon="popgun"/>')}
  ${station('quay', '<section health="1000"/>')}
  <base id="rock"><hull radius="200"/><section health="1000"/></base>`;

export const TOWN = `<faction id="blue" player="true" credits="100"/>
  <faction id="red" accepts-surrender="false"/><faction id="town" neutral="true" credits="1000"/>`;

/** The town's station, 150 m from the middle of the table, where a ship is already near enough to dock. */
export function quay(offers, more = '', x = 150) {
  return unit('quay town quay', x, 0, '', `<market>${offers}</market>${more}`);
}

export function mule(cargo, orders = '', x = 0, id = 'mule') {
  return unit(`mule blue ${id}`, x, 0, '', cargo + (orders && `<orders>${orders}</orders>`));
}

/** Adds ways to look at a battle's trade. */
function trading(fight) {
  const { battle } = fight;
  const row = (id) => battle.state.roster.findIndex((record) => record.id === id);
  return Object.assign(fight, {
    row,
    has: (id, item) => amountIn(lotsOf(battle, row(id), `test:${item}`)),
    credits: (faction) => battle.state.credits[battle.rules.factionNumbers.get(faction)],
    refusals: () => fight.events('refusal').map(({ reason }) => reason),
    give(command) {
      obey(battle, command);
      return fight;
    },
    resumed: () => trading(watch(loadBattle(saveBattle(battle)))),
  });
}

/** A battle of blue, red and the neutral town that goes on for ten minutes, unless it has an objective of its own. */
export function marketOf(inside, sides = TOWN) {
  return trading(battleOf(inside + (inside.includes('<objective') ? '' : lasting(600)), GOODS, { sides }));
}
