import { hashData } from '../../core/math/hash';
import { hashBattle, RULES_VERSION } from '../../core/sim/save';
import { ordered, trigger, unit } from './battle';

/** Every kind of weapon, module, effect and hazard. */
export const ARSENAL = `
  <weapon id="cannon" damage="8" range="800" speed="900" reload="0.5" spread="2"/>
  <weapon id="bolt" kind="energy" damage="4" pellets="4" spread="8" range="600" reload="1"/>
  <weapon id="rocket" kind="rocket" damage="30" range="900" speed="600" acceleration="400" reload="1.5" ammo="2"/>
  <weapon id="lance" kind="beam" damage="30" range="900" reload="2" accuracy="0.7"/>
  <weapon id="seeker" kind="missile" damage="40" range="2000" speed="400" health="8" reload="5" ammo="6"/>
  <weapon id="wisp" kind="energy-missile" damage="20" range="1500" speed="350" reload="6"/>
  <weapon id="harpoon" kind="torpedo" damage="150" range="4000" speed="220" acceleration="60" health="400" reload="10" ammo="3"/>
  <turret id="flak" weapon="cannon" barrels="2" turn-rate="200" role="point-defense"/>
  <turret id="lance" weapon="lance" role="offense" priority="frigate"/>
  <perk id="burning" duration="6" harmful="true" damage-per-second="4"/>
  <perk id="stunned" duration="2" harmful="true" stuns="true"/>
  <ability id="jump"><try-escape success="0.5"/></ability>
  <ability id="mend" energy="40"><add-stat amount="80"/><remove-perk perk="burning"/></ability>
  <ability id="torch" range="900"><inflict-damage amount="20"/><add-perk perk="burning"/></ability>
  <ability id="shock" range="900"><add-perk perk="stunned"/></ability>
  <ability id="brace"><defend/></ability>
  <ship id="dart" class="fighter"><engine speed="220" acceleration="140" turn-rate="160"/>
    <section health="90"/><mount id="nose" weapon="bolt"/></ship>
  <ship id="bomber" class="bomber"><engine speed="180" acceleration="100" turn-rate="120"/>
    <section health="150"/><mount id="rack" weapon="rocket"/></ship>
  <ship id="guard" class="frigate" abilities="mend torch brace jump"><hull crew="9"/><shield capacity="80"/>
    <section id="fore" health="400" armor="60"><module id="bridge" kind="bridge" health="80"/><module id="guns" kind="weapon" health="150"/></section>
    <section id="aft" health="400"><module id="drive" kind="drive" health="150"/><module id="field" kind="shield" health="60" crew="0"/></section>
    <mount id="top" turret="flak"/><mount id="side" turret="lance" facing="90" arc="200"/><mount id="tube" weapon="seeker" facing="-90"/>
    <tactics surrender-below="0.3"/><skills weaponry="0.5" tactics="0.5"/></ship>
  <ship id="flattop" class="carrier" abilities="shock"><engine speed="50" acceleration="15" turn-rate="15"/>
    <section health="1200"><module id="deck" kind="hangar" health="400"/><module id="core" kind="reactor" health="500"/></section>
    <mount id="tube" weapon="harpoon"/><mount id="orb" weapon="wisp"/>
    <hangar id="fore" ship="dart" stock="3" max-active="2"/><hangar id="aft" ship="bomber" stock="2" rearm="3"/></ship>
  <ship id="mule" class="transport"><engine speed="60"/></ship>
  <base id="keep"><hull radius="150"/><section health="1000"/><mount id="gun" turret="flak"/></base>
  <scenery id="cloud" radius="400" solid="false" sensor-range="500" debris="3"/>
  <environment id="murk" sensor-range="1800"/>`;

/** A carrier and two escorts in formation, `way` 1 on the right and -1 on the left. */
export function squadron(faction, way) {
  const facing = `heading="${way > 0 ? 180 : 0}"`;
  return [
    unit(`flattop ${faction} ${faction}-flag`, 1500 * way, 0, facing),
    unit(`guard ${faction} ${faction}-1`, 1000 * way, 200 * way, `${facing} group="${faction}"`),
    unit(`guard ${faction} ${faction}-2`, 1000 * way, -200 * way, `${facing} group="${faction}"`),
  ].join('');
}

const TERRAIN = '<prop type="rock" x="0" y="250"/><prop type="cloud" x="200" y="-500"/>';

/** The arguments of `battleOf` for battles that use every feature between them. */
export const GOLDEN = {
  fleets: [
    squadron('blue', -1) + squadron('red', 1) + unit('mule red mule', 400, 900) + TERRAIN,
    ARSENAL,
    { sides: '<faction id="blue" player="true"/><faction id="red" command="red-flag"/>', root: 'seed="3"' },
  ],
  siege: [
    [
      unit('keep red keep', 0, 0, '', '<damage amount="400"/>'),
      unit('buoy red relay', 0, -4000, 'base="keep"'),
      ordered(
        'dart red sentry',
        400,
        0,
        '<patrol><point x="600" y="600"/><point x="-600" y="600"/></patrol>',
      ),
      ordered(
        'guard blue boarder',
        -2200,
        0,
        '<move x="-1200" y="0"/><capture target="keep"/>',
        'group="van"',
      ),
      unit('guard blue second', -2300, 200, 'group="van"'),
      ordered('dart blue escort', -2400, -200, '<guard target="boarder"/>'),
      ordered('mule red runner', 900, 0, '<hold seconds="4"/><flee/>'),
      trigger(
        '<time after="12"/>',
        `<spawn id="relief">${unit('bomber red late', 1200, 800)}</spawn>`,
        'id="alarm"',
      ),
      '<objective id="take"><captured unit="keep"/></objective>',
      TERRAIN.replace('y="250"', 'y="450"'),
    ].join(''),
    ARSENAL,
    { root: 'seed="5" environment="murk"' },
  ],
};

/**
 * What is pinned of a battle that has been played. The hash alone moves when the state is laid out anew. If the
 * ending or the events move, the battle plays differently: if that is meant, raise RULES_VERSION once a release
 * and run `npm run pin`.
 */
export function pinOf({ battle, ending }) {
  const { outcome, winners, reason } = ending();
  return `rules: ${RULES_VERSION}
ending: ${outcome} for ${winners.join(' and ')} on tick ${battle.state.tick}: ${reason}
events: ${hashData(battle.events)}
hash: ${hashBattle(battle)}
`;
}
