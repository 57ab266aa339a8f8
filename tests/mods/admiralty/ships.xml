<?xml version="1.0" encoding="UTF-8"?>
<definitions>
  <class id="battleship" name="Battleship" like="cruiser"/>

  <perk id="cloak" name="Phase cloak" duration="12" cloaks="true"/>
  <ability id="cloak" name="Phase cloak" cooldown="25" energy="40"><add-perk perk="cloak"/></ability>
  <ability id="drones" name="Drones" cooldown="40" energy="60"><launch ship="drone" count="2"/></ability>

  <ship id="drone" name="Drone" class="fighter" cost="10">
    <hull radius="9" mass="12"/>
    <engine speed="240" acceleration="160" turn-rate="200"/>
    <section health="90"/>
    <mount id="nose" weapon="autocannon" x="6"/>
  </ship>

  <ship id="picket" name="Picket" class="frigate" cost="120" upgrade-slots="1">
    <hull radius="40" mass="1200"/>
    <engine speed="120" acceleration="50" turn-rate="50"/>
    <shield capacity="300" arc="180"/>
    <energy capacity="120" recharge="6"/>
    <section id="main" health="600" armor="200"/>
    <mount id="fore" turret="needler" x="15" size="medium"/>
    <mount id="aft" turret="flak" x="-15" size="small"/>
    <mount id="rack" weapon="limpet" x="-30" facing="180" size="medium"/>
    <tactics role="screen"/>
  </ship>

  <ship id="wraith" name="Wraith" class="destroyer" cost="220" abilities="cloak">
    <hull radius="55" mass="3000"/>
    <engine speed="110" acceleration="40" turn-rate="40"/>
    <energy capacity="150" recharge="8"/>
    <section health="900" armor="500"/>
    <mount id="fore" turret="mauler" x="20"/>
    <mount id="ion" turret="ion"/>
    <mount id="tube" weapon="mirv" x="30"/>
    <tactics role="strike"/>
  </ship>

  <ship id="monitor" name="Monitor" class="cruiser" cost="350">
    <hull radius="80" mass="9000"/>
    <engine speed="50" acceleration="18" turn-rate="14"/>
    <shield capacity="600"/>
    <section health="1800" armor="600"/>
    <mount id="mortar" turret="siege-mortar"/>
    <mount id="flak" turret="flak" x="-30"/>
    <tactics role="artillery"/>
  </ship>

  <ship id="dread" name="Dreadnought" class="battleship" cost="900" abilities="drones">
    <hull radius="130" mass="70000" death-blast="500" blast-radius="400"/>
    <engine speed="28" acceleration="9" turn-rate="7"/>
    <shield capacity="900" facing="0" arc="120"/>
    <energy capacity="400" recharge="15"/>
    <sensors range="5000"/>
    <section health="4000" armor="1500"/>
    <mount id="spine" weapon="lance" x="110" size="large"/>
    <mount id="port" turret="mauler" y="-50" facing="-45" arc="200"/>
    <mount id="starboard" turret="mauler" y="50" facing="45" arc="200"/>
    <mount id="flak" turret="flak" x="-40"/>
    <mount id="grapple" turret="tractor" x="40"/>
    <tactics role="line" retreats="false"/>
  </ship>

  <upgrade id="plating" name="Heavy plating" cost="20"><section id="main" armor="*=1.5"/><engine speed="*=0.9"/></upgrade>
  <fit id="brawler" name="Brawler" ship="picket" upgrades="plating"><mount id="fore" turret="mauler"/></fit>
  <fit id="jammer" name="Jammer" ship="picket">
    <mount id="fore" turret="ion"/>
    <mount id="aft" turret="autocannon"/>
  </fit>
</definitions>
