import { battleOf, ordered, ship, station, unit } from './battle';

export function crewed(id, crew, inside = '', engine = undefined) {
  return ship(id, inside, engine).replace('<hull ', `<hull crew="${crew}" `);
}

const CRIPPLE =
  '<section id="bow" health="400"/><section id="aft" health="100" vital="false"><module id="drive" kind="drive" health="50" crew="0"/></section>';

/** A `launch` sends 30 people, and a `gunboat` 60. */
export const BOARDING = `
  <weapon id="pop" damage="30" range="600" speed="900" reload="0.3"/>
  <weapon id="maul" kind="torpedo" damage="5000" range="2500" speed="200" reload="1" ammo="4"/>
  <turret id="pop" weapon="pop" turn-rate="3600"/>
  <turret id="maul" weapon="maul" turn-rate="3600"/>
  ${crewed('launch', 40)}
  ${crewed('gunboat', 80, '<mount id="gun" turret="pop"/>')}
  ${crewed('slayer', 80, '<mount id="gun" turret="maul"/>')}
  ${ship('drone', '<mount id="gun" turret="pop"/>')}
  ${crewed('barge', 20, '<section health="500"/><tactics retreats="false"/>')}
  ${station('depot', '<section health="500"/>').replace('<hull ', '<hull crew="10" ')}
  ${[0, 20, 42, 70, 100, 300].map((crew) => crewed(`hulk-${crew}`, crew, CRIPPLE)).join('')}`;

export const TAKE = '<objective id="take"><captured unit="prize"/></objective>';

/** A ship of red's that has lost its drive. */
export function hulk(crew, faction = 'red') {
  return unit(`hulk-${crew} ${faction} prize`, 0, 0, '', '<damage section="aft" amount="100"/>');
}

export function boarder(names, x = 400, y = 0) {
  return ordered(names, x, y, '<capture target="prize"/>');
}

export function boardingOf(inside, definitions = '', options = undefined) {
  const fight = battleOf(inside, BOARDING + definitions, options);
  const row = (id) => fight.battle.state.roster.findIndex((record) => record.id === id);
  return Object.assign(fight, { row, crew: (id) => fight.battle.units.crew[row(id)] });
}
