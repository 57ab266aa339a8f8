<definitions>
  <weapon id="gun" kind="bullet" damage="14" range="1200" speed="900" reload="0.5" spread="1" color="#ffd080"/>
  <weapon id="shot" kind="energy" pellets="4" spread="12" damage="5" range="700" speed="800" reload="1.2"/>
  <weapon id="ray" kind="beam" damage="40" range="900" reload="2" accuracy="0.7"/>
  <weapon id="fish" kind="torpedo" damage="200" range="4000" speed="220" acceleration="60" turn-rate="30" lifetime="40" health="30" reload="9" ammo="2"/>
  <turret id="twin" weapon="gun" barrels="2" turn-rate="120" role="point-defense" priority="fighter"/>
  <turret id="ray" weapon="ray" turn-rate="60" role="offense"/>
  <perk id="burning" duration="4" harmful="true" damage-per-second="4"/>
  <ability id="patch-up" range="600" cooldown="20" chance="0.8" energy="10"><add-stat stat="hull" amount="100"/><remove-perk perk="burning"/></ability>
  <ability id="torch" range="800" cooldown="15"><add-perk perk="burning"/><inflict-damage amount="20"/></ability>
  <ability id="duck" cooldown="30"><defend share="0.5" duration="3"/><try-escape success="0.1"/></ability>
  <item id="ore" mass="1" stackable="true"/>
  <item id="core" mass="8"/>
  <item id="fish" mass="2" stackable="true" ammunition="fish" rounds="1"/>
  <scenery id="rock" radius="120" solid="true" image="art/rock.svg"/>
  <environment id="haze" sensor-range="5000" debris="1" safe-speed="200" color="#334455"/>
  <faction id="navy" name="Navy" color="#4da3ff" roster="gnat cutter warden"/>

  <ship id="craft" abstract="true" class="fighter"><engine speed="220" acceleration="120" turn-rate="150"/></ship>
  <ship id="gnat" extends="craft" cost="40" abilities="duck" x-notes="the modder's own">
    <section health="300"/>
    <mount id="nose" weapon="shot"/>
  </ship>
  <ship id="cutter" name="Cutter" class="corvette" tags="escort" cost="120" abilities="torch">
    <hull radius="30" mass="400" shape="30,0 -20,18 -12,0 -20,-18" crew="12" cargo="20"/>
    <engine speed="140" acceleration="45" turn-rate="50"/>
    <shield capacity="100" recharge="5" delay="2"/>
    <section id="fore" health="500" armor="100" share="2"><module id="bridge" kind="bridge" health="300" crew="3"/></section>
    <section id="aft" health="500" vital="false"><module id="drive" kind="drive" health="250"/></section>
    <mount id="top" turret="twin" x="5" arc="300" section="fore"/>
    <mount id="tube" weapon="fish" x="20"/>
    <tactics prefers="armed" range="700" style="circles" surrender-below="0.2"/>
  </ship>
  <ship id="light-cutter" extends="cutter"><engine speed="*=1.1"/><mount id="tube" remove="true"/><tactics unset="style"/></ship>
  <ship id="warden" class="frigate" cost="400" abilities="patch-up">
    <hull crew="10"/>
    <engine speed="100" acceleration="30" turn-rate="30"/>
    <energy capacity="50" recharge="1"/>
    <section health="3000" armor="200"/>
    <mount id="top" turret="twin"/>
    <mount id="aft" turret="ray" x="-20"/>
    <hangar id="bay" ship="gnat" stock="2" max-active="1" interval="4" rearm="5"/>
    <deck speed="4" passing="0.3" scent="1" casualties="0.5">
      <row>TS....G#C</row>
      <row>=========</row>
      <floor mark="=" speed="6"/>
      <post mark="C" kind="cockpit" priority="50"/>
      <post mark="T" kind="thruster"/>
      <post mark="S" kind="supply" crew="4" start="3"/>
      <post mark="G" mount="top" crew="2" load="6" magazine="24"/>
    </deck>
    <skills weaponry="0.3" tactics="0.5"/>
  </ship>
  <ship id="barge" class="transport"><hull cargo="60"/><engine speed="80" acceleration="25" turn-rate="30"/><skills cargo="0.5"/></ship>
  <station id="tower"><section health="800"/><mount id="top" turret="ray"/></station>
  <base id="colony"><section health="8000"/></base>
</definitions>
