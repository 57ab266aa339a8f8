/** A small mod with one of everything that the simulation knows, and a battle that uses it all. */
const DEFINITIONS = `<definitions>
  <environment id="murk" name="Murk" sensor-range="3200" color="#6a4fb8"/>
  <scenery id="veil" name="Veil" radius="520" solid="false" sensor-range="900" color="#c65fa8"/>
  <scenery id="shoal" name="Shoal" radius="330" solid="false" debris="6" color="#b09a80"/>
  <perk id="burning" name="Burning" harmful="true" damage-per-second="8" duration="6" color="#ff8a3c"/>
  <ability id="torch" name="Torch" range="1100" cooldown="9" chance="1" energy="30"><add-perk perk="burning"/></ability>
  <ability id="brace" name="Brace" range="0" cooldown="12" chance="1"><defend/></ability>
  <weapon id="flak" damage="6" range="650" speed="900" reload="0.4" spread="3"/>
  <weapon id="bolt" kind="energy" damage="22" range="1000" speed="600" reload="1"/>
  <weapon id="lance" kind="beam" damage="60" range="900" reload="2.5" accuracy="0.8"/>
  <weapon id="salvo" kind="rocket" damage="20" range="700" speed="600" reload="0.7" ammo="4"/>
  <weapon id="dart" name="Dart" kind="missile" damage="50" range="1800" speed="380" reload="2.5" health="6" ammo="20"/>
  <weapon id="wisp" kind="energy-missile" damage="40" range="1500" speed="320" reload="3"/>
  <weapon id="ram" kind="torpedo" damage="260" range="2400" speed="170" acceleration="70" reload="7" health="60"/>
  <turret id="screen" weapon="flak" barrels="2" turn-rate="300" role="point-defense"/>
  <turret id="battery" weapon="bolt" barrels="3"/>
  <turret id="lancer" weapon="lance"/>
  <turret id="rack" weapon="dart"/>
  <turret id="coil" weapon="wisp"/>
  <turret id="tube" weapon="ram"/>
  <ship id="gnat" name="Gnat" class="fighter" cost="20">
    <engine speed="260" acceleration="200" turn-rate="170"/>
    <section id="main" health="90"/>
    <mount id="pod" weapon="salvo"/>
  </ship>
  <ship id="ark" name="Ark" class="carrier" cost="900" abilities="torch brace">
    <hull radius="110" mass="9000" crew="300"/>
    <engine speed="70" acceleration="20" turn-rate="25"/>
    <shield capacity="400" recharge="25"/>
    <section id="bow" health="4000"><module id="helm" kind="bridge" health="3000"/></section>
    <section id="stern" health="4000"><module id="engine" kind="drive" health="3000"/></section>
    <mount id="fore" turret="battery" x="50"/>
    <mount id="mid" turret="rack" x="10"/>
    <mount id="keel" turret="tube" x="-25"/>
    <mount id="aft" turret="screen" x="-60"/>
    <hangar id="bay" ship="gnat" stock="6" max-active="4" interval="1.5" rearm="3"/>
    <skills weaponry="0.5"/>
  </ship>
  <ship id="pike" name="Pike" class="frigate" cost="250">
    <hull radius="55" mass="1500" crew="40"/>
    <engine speed="90" acceleration="30" turn-rate="40"/>
    <shield capacity="120"/>
    <section id="bow" health="250" vital="false"><module id="guns" kind="weapon" health="150" crew="10" mounts="fore"/></section>
    <section id="stern" health="900"><module id="core" kind="reactor" health="600" crew="10"/></section>
    <mount id="fore" turret="lancer" x="22"/>
    <mount id="mid" turret="coil" x="-4"/>
    <mount id="aft" turret="screen" x="-26"/>
    <tactics surrender-below="0.4"/>
  </ship>
  <base id="keep" name="Keep" cost="600">
    <hull radius="170"/>
    <section id="main" health="2600"/>
    <mount id="top" turret="rack" x="-110"/>
  </base>
</definitions>`;

export const SIEGE = `<scenario name="Siege" format="1" seed="3" environment="murk">
  <requires mod="siege"/>
  <faction id="blue" name="Guard" player="true" command="flag"/>
  <faction id="red" name="Raiders"/>
  <unit id="flag" name="Bastion" type="ark" faction="blue" x="-900" y="0">
    <orders>
      <move x="-600" y="-100"/>
      <capture target="keep"/>
    </orders>
  </unit>
  <unit id="escort" name="Warden" type="pike" faction="blue" x="-800" y="350">
    <orders><guard target="flag"/></orders>
  </unit>
  <unit id="keep" name="Gate" type="keep" faction="red" x="900" y="0"/>
  <unit id="picket" name="Thorn" type="pike" faction="red" x="400" y="-400" heading="180">
    <orders><patrol><point x="100" y="-450"/><point x="300" y="300"/><point x="600" y="-350"/></patrol></orders>
  </unit>
  <unit id="reserve" name="Briar" type="pike" faction="red" x="550" y="450" heading="180"/>
  <unit id="runner" name="Hare" type="gnat" faction="red" x="2600" y="900"><orders><flee/></orders></unit>
  <unit id="rearguard" name="Nettle" type="pike" faction="red" x="4200" y="0" heading="180" order="hold"/>
  <prop type="veil" x="-150" y="-650"/>
  <prop type="shoal" x="-50" y="600"/>
</scenario>
`;

export const SIEGE_FILES = {
  'home/mods/siege/mod.xml': '<mod id="siege" name="Siege" version="1.0.0" format="1"/>',
  'home/mods/siege/all.xml': DEFINITIONS,
  'siege.xml': SIEGE,
};
