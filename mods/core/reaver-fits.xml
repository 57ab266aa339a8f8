<?xml version="1.0" encoding="UTF-8"?>
<!-- The Reavers' trick is the ambush: they close in under a shroud, drag their prey in, sow mines, and blow up when they die.
     A sensor mast finds them, flak sweeps the mines, and a fireship that dies early burns its own friends. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <perk id="shrouded" name="Shrouded" duration="16" cloaks="true" speed="1.35" color="#8a7f9c"/>
  <perk id="snagged" name="Snagged" duration="3" harmful="true" speed="0.6" color="#ffb35c"/>
  <ability id="go-dark" name="Go dark" range="0" cooldown="35" energy="20" color="#8a7f9c" description="Hides the ship until it fires.">
    <add-perk perk="shrouded"/>
  </ability>

  <weapon id="limpet" name="Limpet mine" size="small" cost="25" for="reaver" kind="mine" damage="420" blast-radius="220" fuse="120"
          range="300" lifetime="60" reload="6" ammo="12" color="#ff6a3c" description="Lies where it is dropped until an enemy comes near."/>
  <weapon id="grapnel" name="Grapnel" size="small" cost="15" for="reaver" kind="beam" damage="45" duration="1" push="-50000" perk="snagged"
          range="1000" min-range="200" reload="2.5" accuracy="0.9" color="#ffb35c" description="Drags an enemy toward the short guns."/>
  <weapon id="mortar" name="Mortar" size="medium" cost="36" for="reaver" kind="bullet" damage="62" blast-radius="140" fuse="30" vs-shield="0.5" vs-armor="1.8" vs-hull="1.1"
          range="1000" min-range="200" speed="600" reload="3.2" spread="4" color="#ff8a3c" description="A slow shell that wrecks armor, and whatever flies beside it."/>
  <weapon id="spike" name="Spike gun" size="small" cost="15" for="reaver" kind="bullet" damage="8" pierce="2" vs-shield="2.5" vs-armor="0.5" vs-hull="0.6"
          range="800" speed="1300" reload="0.7" spread="4" color="#ffe2c4" description="Punches through shields, and on into the next ship."/>
  <weapon id="torch" name="Torch" size="small" cost="16" for="reaver" kind="energy" damage="3" burst="5" burst-delay="0.08" perk="burning" perk-chance="0.06"
          range="480" speed="700" reload="1.2" spread="8" color="#ff5a3c" description="Sets ships alight."/>
  <turret id="mine-chute" name="Mine chute" size="small" cost="25" for="reaver" weapon="limpet" turn-rate="120"/>
  <turret id="grapnel-winch" name="Grapnel winch" size="small" cost="17" for="reaver" weapon="grapnel" turn-rate="120"/>
  <turret id="mortar-pit" name="Mortar pit" size="medium" cost="34" for="reaver" weapon="mortar" turn-rate="60"/>
  <turret id="mortar-battery" name="Mortar battery" size="large" cost="54" for="reaver" weapon="mortar" barrels="2" turn-rate="40" role="offense"/>
  <turret id="spike-turret" name="Spike turret" size="medium" cost="40" for="reaver" weapon="spike" barrels="3" turn-rate="100"/>
  <turret id="torch-turret" name="Torch turret" size="small" cost="14" for="reaver" weapon="torch" turn-rate="160" role="defense"/>

  <upgrade id="shroud" name="Shroud" cost="13" for="reaver" abilities="go-dark" description="A cloak, for closing in unseen."/>
  <upgrade id="powder-hold" name="Powder hold" cost="5" for="reaver" description="The ship goes in close, never runs, and takes its neighbours with it, friend or foe.">
    <hull death-blast="1100" blast-radius="380"/>
    <tactics range="120" retreats="false" surrender-below="0"/>
  </upgrade>

  <fit id="wasp-stinger" name="Stinger" ship="wasp" description="For shielded prey.">
    <mount id="nose" weapon="spike"/>
    <mount id="chin" weapon="spike"/>
  </fit>
  <fit id="wasp-ember" name="Ember" ship="wasp" description="Leaves fires behind it.">
    <mount id="nose" weapon="torch"/>
  </fit>

  <fit id="hornet-hammer" name="Hammer" ship="hornet" description="Lobs shells into a close formation.">
    <mount id="nose" weapon="mortar"/>
  </fit>
  <fit id="hornet-gnasher" name="Gnasher" ship="hornet" description="A frigate's gun, which never runs out.">
    <mount id="nose" weapon="ripper"/>
  </fit>

  <fit id="marauder-sower" name="Sower" ship="marauder" upgrades="shroud" description="Slips in and leaves mines.">
    <mount id="aft" turret="mine-chute"/>
  </fit>
  <fit id="marauder-stinger" name="Stinger" ship="marauder" upgrades="afterburner" description="Runs down shielded ships.">
    <mount id="top" turret="spike-turret"/>
  </fit>

  <fit id="firefly-fireship" name="Fireship" ship="firefly" upgrades="powder-hold" description="It is not meant to come back.">
    <mount id="top" turret="torch-turret"/>
  </fit>
  <fit id="firefly-ghost" name="Ghost" ship="firefly" upgrades="shroud" description="Starts each run unseen.">
    <mount id="top" turret="mine-chute"/>
  </fit>

  <fit id="mantis-ambusher" name="Ambusher" ship="mantis" upgrades="shroud" description="Appears at arm's length, and does not let go.">
    <mount id="aft" turret="grapnel-winch"/>
  </fit>
  <fit id="mantis-stinger" name="Stinger" ship="mantis" upgrades="afterburner" description="Trades its rippers for guns that break shields.">
    <mount id="port" turret="spike-turret"/>
    <mount id="starboard" turret="spike-turret"/>
  </fit>

  <fit id="ravager-hammer" name="Hammer" ship="ravager" upgrades="plating" description="Four mortars, for armor and for crowds.">
    <mount id="fore" turret="mortar-battery"/>
    <mount id="aft" turret="mortar-battery"/>
  </fit>
  <fit id="ravager-ambusher" name="Ambusher" ship="ravager" upgrades="shroud afterburner" description="A destroyer where none was a moment ago.">
    <mount id="fore" turret="spike-turret"/>
    <mount id="aft" turret="ripper-turret"/>
    <mount id="port" turret="torch-turret"/>
    <mount id="starboard" turret="torch-turret"/>
  </fit>

  <fit id="scorpion-sower" name="Sower" ship="scorpion" description="Fires from behind its own minefield.">
    <mount id="top" turret="mortar-pit"/>
    <mount id="aft" turret="mine-chute"/>
  </fit>
  <fit id="scorpion-stinger" name="Stinger" ship="scorpion" upgrades="shroud" description="Breaks a shield, and sends the torpedo after.">
    <mount id="port" turret="spike-turret"/>
    <mount id="starboard" turret="spike-turret"/>
  </fit>

  <fit id="stag-butcher" name="Butcher" ship="stag" upgrades="afterburner powder-hold" description="Drags its prey onto the antlers.">
    <mount id="aft" turret="spike-turret"/>
    <mount id="port-quarter" turret="grapnel-winch"/>
    <mount id="starboard-quarter" turret="torch-turret"/>
  </fit>
  <fit id="stag-hammer" name="Hammer" ship="stag" upgrades="plating" description="Shells the line as it wades in.">
    <mount id="fore" turret="mortar-battery"/>
    <mount id="aft" turret="mortar-battery"/>
  </fit>

  <fit id="hive-sower" name="Sower" ship="hive" upgrades="plating" description="Mines the ground that bombers must cross.">
    <mount id="aft" turret="mine-chute"/>
  </fit>
  <fit id="hive-hammer" name="Hammer" ship="hive" upgrades="plating" description="Follows its swarm in.">
    <mount id="fore" turret="mortar-battery"/>
    <mount id="aft" turret="spike-turret"/>
  </fit>
</definitions>
