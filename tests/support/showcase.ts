import { ADRIFT, ship, station, TOUGH } from './battle';

/** A station named after its one weapon, which is in a turret that needs no time to turn. */
function battery(id, attributes, inside = '', role = 'parent-target') {
  return `<weapon id="${id}" ${attributes}>${inside}</weapon><turret id="${id}" weapon="${id}" turn-rate="3600" role="${role}"/>
    <station id="${id}" cost="100">${TOUGH}<energy capacity="20" recharge="0.1"/><mount id="gun" turret="${id}"/></station>`;
}

/** One type for each behaviour that has a picture, a sound or a place in the report. */
export const SHOWCASE = `
  <perk id="emp" harmful="true" duration="1"/>
  <perk id="cloak" duration="4" cloaks="true"/>
  <ability id="cloak" range="0" cooldown="1000" chance="1"><add-perk perk="cloak"/></ability>
  <ability id="drones" cooldown="1000" chance="1"><launch ship="scout" count="2"/></ability>
  ${battery('plain', 'damage="10" reload="1"')}
  ${battery('flak', 'damage="40" blast-radius="150" fuse="30" reload="1" vs-armor="0.25"')}
  ${battery('bomb', 'damage="40" blast-radius="150" reload="1"')}
  ${battery('ion', 'kind="energy" damage="5" vs-shield="3" perk="emp" energy="10" reload="1"')}
  ${battery('lance', 'kind="beam" damage="300" charge="1" duration="1" pierce="2" min-range="200" reload="10"')}
  ${battery('cluster', 'damage="1" reload="1"', '<split weapon="plain" count="4" distance="60" spread="4"/>')}
  ${battery('sower', 'damage="1" reload="100"', '<split weapon="limpet" count="3" distance="380" spread="20"/>')}
  ${battery('limpet', 'kind="mine" damage="50" blast-radius="150" fuse="100" ammo="1" range="2000"')}
  ${battery('tractor', 'kind="beam" damage="1" push="-100"')}
  ${battery('broom', 'kind="beam" damage="50" range="450" reload="0.5"', '', 'point-defense')}
  ${station('plated', '<section health="1e6" armor="1e6"/>')}
  ${station('bubble', `${TOUGH}<shield capacity="1e6"/>`)}
  ${station('buckler', `${TOUGH}<shield capacity="1e6" arc="90"/>`)}
  ${ship('barge', `${TOUGH}<tactics retreats="false"/>`, ADRIFT)}
  <station id="keg"><hull radius="20" death-blast="500" blast-radius="150"/><section health="100"/></station>
  <station id="ghost" abilities="cloak">${TOUGH}</station>
  <station id="hive" abilities="drones">${TOUGH}</station>`;
