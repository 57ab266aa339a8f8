import { expect } from 'vitest';
import { hashBattle, loadBattle, saveBattle } from '../../core/sim/save';
import { ADRIFT, battleOf, station, TOUGH, unit, watch } from './battle';

/** A ship of 100 t that drifts, and whose sides are 14 m from its centre. */
export function barge(id, inside = TOUGH, hull = '') {
  return `<ship id="${id}"><hull radius="20" mass="100" shape="14,14 -14,14 -14,-14 14,-14" ${hull}/><engine ${ADRIFT} speed="100"/>${inside}</ship>`;
}

/** Blue has a battery at the origin, which fires one `shell` with these attributes at the nearest enemy. */
export function oneShot(attributes, units, definitions = '', options = {}) {
  const [own, children = ''] = [attributes].flat();
  const arms = `<weapon id="shell" ammo="1" range="2000" ${own}>${children}</weapon>
    <turret id="shell" weapon="shell" turn-rate="3600"/>
    ${station('battery', `${TOUGH}<mount id="gun" turret="shell"/>`)}${barge('barge')}`;
  return battleOf(unit('battery blue') + units, arms + definitions, options);
}

/** The damage that each target has taken, by its id. */
export function damageTaken(fight, type = 'hit') {
  const taken = {};
  for (const { target, damage } of fight.events(type)) taken[target] = (taken[target] ?? 0) + damage;
  return Object.fromEntries(Object.entries(taken).map(([id, damage]) => [id, +damage.toFixed(3)]));
}

/** Plays on for some seconds, and does the same from a save, which must give the same battle. */
export function expectToResume(fight, seconds) {
  const resumed = watch(loadBattle(saveBattle(fight.battle)));
  const earlier = fight.battle.events.length;
  expect(hashBattle(resumed.run(seconds).battle)).toBe(hashBattle(fight.run(seconds).battle));
  expect(resumed.battle.events).toEqual(fight.battle.events.slice(earlier));
}
