<?xml version="1.0" encoding="UTF-8"?>
<!-- The Concord's trick is the wall: a deep shield across the bow, flak before it, and a spinal lance behind it.
     Get round its side, or inside the lance's reach. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <weapon id="flak-shell" name="Flak shell" size="small" cost="20" for="concord" kind="bullet" damage="13" blast-radius="80" fuse="35" vs-armor="0.5"
          range="750" speed="1000" reload="0.8" spread="5" color="#ffe9b0" description="Bursts among small craft and missiles, and sweeps mines."/>
  <weapon id="rail" name="Railgun" size="medium" cost="48" for="concord" kind="bullet" damage="18" burst="3" burst-delay="0.1" vs-shield="2.5" vs-armor="0.5" vs-hull="0.6"
          range="1150" speed="1700" reload="2" spread="2" color="#e6f2ff" description="Breaks shields, and glances off armor."/>
  <weapon id="light-rail" name="Light railgun" size="small" cost="9" extends="rail" damage="4" range="700" reload="1.4" spread="4"/>
  <weapon id="cutter" name="Cutter" size="medium" cost="25" for="concord" kind="beam" damage="70" duration="1" vs-shield="0.4" vs-armor="2" vs-hull="1.3"
          range="800" reload="2.4" accuracy="0.9" color="#b7a6ff" description="Opens armor and hull. A shield sheds most of it."/>
  <weapon id="spinal-lance" name="Spinal lance" size="large" cost="102" for="concord" kind="beam" damage="640" charge="3" duration="1.5" pierce="3" energy="20"
          range="1700" min-range="450" reload="8" priority="carrier cruiser base destroyer frigate" color="#d9f6ff"
          description="Winds up, then burns through three hulls. It saves its shot for large ships."/>
  <weapon id="cluster" name="Cluster missile" size="medium" cost="37" for="concord" kind="missile" damage="20" range="2000" speed="340" acceleration="300" turn-rate="140"
          lifetime="10" health="8" reload="6" ammo="30" description="Splits into four before point defense can reach it.">
    <split weapon="cluster-dart" count="4" distance="560" spread="90"/>
  </weapon>
  <weapon id="cluster-dart" name="Cluster dart" kind="missile" damage="22" range="900" speed="480" acceleration="600" turn-rate="220" lifetime="4" health="2"/>
  <turret id="flak-battery" name="Flak battery" size="small" cost="23" for="concord" weapon="flak-shell" turn-rate="240" role="point-defense"/>
  <turret id="rail-turret" name="Rail turret" size="medium" cost="44" for="concord" weapon="rail" turn-rate="80"/>
  <turret id="cutter-turret" name="Cutter turret" size="medium" cost="44" for="concord" weapon="cutter" turn-rate="80"/>
  <turret id="spinal-turret" name="Spinal lance turret" size="large" cost="109" for="concord" weapon="spinal-lance" turn-rate="20" role="offense"/>
  <turret id="cluster-rack" name="Cluster rack" size="medium" cost="55" for="concord" weapon="cluster" barrels="2" turn-rate="120" role="offense"/>

  <upgrade id="bulwark" name="Bulwark" cost="21" for="concord" description="A far deeper shield, which covers only the bow.">
    <shield capacity="+=800" recharge="+=20" facing="0" arc="150"/>
  </upgrade>

  <fit id="dart-breaker" name="Breaker" ship="dart" description="Strips shields for the others.">
    <mount id="port" weapon="light-rail"/>
    <mount id="starboard" weapon="light-rail"/>
  </fit>
  <fit id="dart-lancer" name="Lancer" ship="dart" description="Fights from outside a scattergun's reach.">
    <mount id="port" weapon="light-lance"/>
    <mount id="starboard" weapon="light-lance"/>
  </fit>

  <fit id="kestrel-hailstorm" name="Hailstorm" ship="kestrel" description="Swamps point defense from afar.">
    <mount id="bay" weapon="cluster"/>
  </fit>
  <fit id="kestrel-opener" name="Opener" ship="kestrel" description="Cuts into armored ships, and never has to rearm.">
    <mount id="bay" weapon="cutter"/>
  </fit>

  <fit id="picket-sweeper" name="Sweeper" ship="picket" upgrades="sensor-mast" description="Finds cloaked ships, and clears mines and missiles.">
    <mount id="aft" turret="flak-battery"/>
  </fit>
  <fit id="picket-breaker" name="Breaker" ship="picket" description="Hunts shielded ships.">
    <mount id="top" turret="rail-turret"/>
    <mount id="nose" weapon="rail"/>
  </fit>

  <fit id="warden-umbrella" name="Umbrella" ship="warden" upgrades="sensor-mast" description="Fills the sky with flak.">
    <mount id="port" turret="flak-battery"/>
    <mount id="starboard" turret="flak-battery"/>
    <tactics role="screen"/>
  </fit>
  <fit id="warden-opener" name="Opener" ship="warden" upgrades="plating" description="Meets a brawler on its own terms.">
    <mount id="port" turret="cutter-turret"/>
    <mount id="starboard" turret="cutter-turret"/>
    <tactics priority="frigate destroyer corvette"/>
  </fit>

  <fit id="sentinel-breaker" name="Breaker" ship="sentinel" upgrades="bulwark" description="Trades fire with shielded ships, bow on.">
    <mount id="port" turret="rail-turret"/>
    <mount id="starboard" turret="rail-turret"/>
    <mount id="bow" turret="rail-turret"/>
  </fit>
  <fit id="sentinel-opener" name="Opener" ship="sentinel" upgrades="bulwark" description="Three cutters for ships that trust their armor.">
    <mount id="port" turret="cutter-turret"/>
    <mount id="starboard" turret="cutter-turret"/>
    <mount id="bow" turret="cutter-turret"/>
  </fit>

  <fit id="longbow-hailstorm" name="Hailstorm" ship="longbow" description="More missiles than an escort can stop.">
    <mount id="port" turret="cluster-rack"/>
    <mount id="starboard" turret="cluster-rack"/>
    <mount id="aft" turret="flak-battery"/>
  </fit>
  <fit id="longbow-marksman" name="Marksman" ship="longbow" upgrades="bulwark" description="A spinal lance on the smallest hull that can carry one.">
    <mount id="tube" turret="spinal-turret"/>
    <mount id="port" turret="rail-turret"/>
    <mount id="starboard" turret="rail-turret"/>
  </fit>

  <fit id="bastion-siege" name="Siege" ship="bastion" upgrades="bulwark capacitor" description="Two spinal lances behind the wall. Keep small ships off it.">
    <mount id="fore" turret="spinal-turret"/>
    <mount id="aft" turret="spinal-turret"/>
    <tactics retreats="false"/>
  </fit>
  <fit id="bastion-citadel" name="Citadel" ship="bastion" upgrades="plating sensor-mast" description="For an enemy that comes close, and from all sides.">
    <mount id="top" turret="cutter-turret"/>
    <mount id="port" turret="flak-battery"/>
    <mount id="starboard" turret="flak-battery"/>
  </fit>

  <fit id="haven-umbrella" name="Umbrella" ship="haven" upgrades="sensor-mast" description="Keeps bombers off its own decks.">
    <mount id="port" turret="flak-battery"/>
    <mount id="starboard" turret="flak-battery"/>
    <mount id="aft" turret="flak-battery"/>
  </fit>
  <fit id="haven-flagship" name="Flagship" ship="haven" upgrades="bulwark" description="Takes its place in the line.">
    <mount id="top" turret="spinal-turret"/>
    <mount id="fore" turret="rail-turret"/>
  </fit>
</definitions>
