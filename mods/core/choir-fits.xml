<?xml version="1.0" encoding="UTF-8"?>
<!-- The Choir's trick is never to be reached: it throws attackers back, stuns them, and sends drones in its place.
     All of it rests on shields and energy, so railguns and spikes undo it, and flak clears the drones. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <weapon id="discord" name="Discord" size="medium" cost="42" for="choir" kind="energy" damage="13" burst="3" burst-delay="0.1" energy="1" vs-shield="3" vs-armor="0.6" vs-hull="0.6"
          perk="stunned" perk-chance="0.04" range="1050" speed="1300" reload="1.8" spread="2" color="#c9a6ff" description="Drains shields, and now and then stuns."/>
  <weapon id="light-discord" name="Light discord" size="small" cost="14" extends="discord" damage="5" perk-chance="0.02" range="680" reload="1.4" spread="4"/>
  <weapon id="rebuke" name="Rebuke" size="small" cost="17" for="choir" kind="energy" damage="36" blast-radius="130" fuse="40" push="20000" energy="2"
          range="650" speed="900" reload="1.3" spread="3" color="#e8fff3" description="A shock wave that throws attackers back."/>
  <weapon id="hymn" name="Hymn" size="medium" cost="27" for="choir" kind="beam" damage="118" duration="2" energy="4" vs-shield="0.4" vs-armor="2" vs-hull="1.3"
          range="1100" reload="3.4" accuracy="0.9" color="#f2ff9e" description="One long note that melts armor."/>
  <weapon id="great-hymn" name="Great hymn" size="large" cost="76" extends="hymn" damage="470" charge="2" pierce="2" energy="12" range="1600" min-range="300" reload="6"/>
  <weapon id="chord" name="Chord" size="small" cost="19" for="choir" kind="energy" damage="12" range="900" speed="900" reload="1.6" spread="2" color="#a8ffd8"
          description="Breaks into five notes, which small craft cannot dodge.">
    <split weapon="note" count="5" distance="160" spread="16"/>
  </weapon>
  <weapon id="note" name="Note" kind="energy" damage="6" range="400" speed="1200" color="#c4ffd9"/>
  <turret id="discord-turret" name="Discord turret" size="medium" cost="37" for="choir" weapon="discord" turn-rate="100"/>
  <turret id="rebuke-turret" name="Rebuke turret" size="small" cost="18" for="choir" weapon="rebuke" turn-rate="200" role="point-defense"/>
  <turret id="hymn-turret" name="Hymn turret" size="medium" cost="44" for="choir" weapon="hymn" turn-rate="70"/>
  <turret id="great-hymn-turret" name="Great hymn turret" size="large" cost="108" for="choir" weapon="great-hymn" turn-rate="25" role="offense"/>
  <turret id="chord-turret" name="Chord turret" size="small" cost="26" for="choir" weapon="chord" turn-rate="160" role="offense" priority="drone bomber fighter"/>

  <class id="drone" name="Drone" like="fighter"/>
  <ship id="echo" name="Echo" class="drone" tags="choir" cost="16" description="A spark with wings, which sees only what is near.">
    <hull radius="10" mass="8" shape="10,0 2,3 -3,9 -8,8 -4,0 -8,-8 -3,-9 2,-3"/>
    <engine speed="260" acceleration="180" turn-rate="200"/>
    <sensors range="1500"/>
    <shield capacity="70" recharge="10" delay="4"/>
    <section id="main" health="70"/>
    <mount id="nose" size="small" weapon="spark" x="6" y="0"/>
    <tactics range="400" retreats="false"/>
  </ship>
  <ability id="call-echoes" name="Call echoes" range="2000" cooldown="45" energy="30" color="#c4ffd9" description="Launches two drones.">
    <launch ship="echo" count="2"/>
  </ability>
  <upgrade id="echo-chamber" name="Echo chamber" cost="50" for="choir" abilities="call-echoes" description="Launches drones as the fight goes on."/>

  <fit id="quaver-dissonant" name="Dissonant" ship="quaver" description="Worries at shields.">
    <mount id="nose" weapon="light-discord"/>
  </fit>
  <fit id="quaver-harrier" name="Harrier" ship="quaver" description="Hunts other small craft.">
    <mount id="nose" weapon="chord"/>
    <tactics priority="bomber fighter"/>
  </fit>

  <fit id="descant-dissonant" name="Dissonant" ship="descant" description="Drains and stuns large ships.">
    <mount id="nose" weapon="discord"/>
  </fit>
  <fit id="descant-searing" name="Searing" ship="descant" description="Melts armor from a safe distance.">
    <mount id="nose" weapon="hymn"/>
  </fit>

  <fit id="chime-usher" name="Usher" ship="chime" upgrades="sensor-mast" description="Finds what creeps up on the Choir, and throws it back.">
    <mount id="top" turret="rebuke-turret"/>
  </fit>
  <fit id="chime-searing" name="Searing" ship="chime" description="For ships without shields.">
    <mount id="top" turret="chord-turret"/>
    <mount id="fore" turret="hymn-turret"/>
  </fit>

  <fit id="cantor-precentor" name="Precentor" ship="cantor" upgrades="echo-chamber" description="Leads a small choir of drones.">
    <mount id="aft" turret="rebuke-turret"/>
  </fit>
  <fit id="cantor-dissonant" name="Dissonant" ship="cantor" upgrades="capacitor" description="Takes the enemy's shields while it mends its friends'.">
    <mount id="port" turret="discord-turret"/>
    <mount id="starboard" turret="discord-turret"/>
  </fit>

  <fit id="psalm-searing" name="Searing" ship="psalm" upgrades="capacitor" description="One great hymn, through two hulls.">
    <mount id="fork" weapon="great-hymn"/>
  </fit>
  <fit id="psalm-hermit" name="Hermit" ship="psalm" upgrades="afterburner" description="Keeps everything at a distance.">
    <mount id="aft" turret="rebuke-turret"/>
  </fit>

  <fit id="anthem-precentor" name="Precentor" ship="anthem" upgrades="echo-chamber" description="Hides behind drones as well as motes.">
    <mount id="fore" turret="discord-turret"/>
    <mount id="aft" turret="chord-turret"/>
  </fit>
  <fit id="anthem-searing" name="Searing" ship="anthem" upgrades="capacitor" description="Three hymns, for an armored enemy.">
    <mount id="port" turret="hymn-turret"/>
    <mount id="starboard" turret="hymn-turret"/>
    <mount id="fore" turret="hymn-turret"/>
    <mount id="aft" turret="rebuke-turret"/>
  </fit>

  <fit id="requiem-searing" name="Searing" ship="requiem" upgrades="capacitor" description="Ends a fight with a brawler before it arrives.">
    <mount id="fore" turret="great-hymn-turret"/>
    <mount id="top" turret="rebuke-turret"/>
    <mount id="aft" turret="rebuke-turret"/>
  </fit>
  <fit id="requiem-dissonant" name="Dissonant" ship="requiem" upgrades="capacitor echo-chamber" description="Strips and stuns a shielded line.">
    <mount id="port" turret="discord-turret"/>
    <mount id="starboard" turret="discord-turret"/>
  </fit>

  <fit id="cathedral-precentor" name="Precentor" ship="cathedral" upgrades="echo-chamber sensor-mast" description="Still more wings.">
    <mount id="port" turret="chord-turret"/>
    <mount id="starboard" turret="chord-turret"/>
  </fit>
  <fit id="cathedral-hermit" name="Hermit" ship="cathedral" upgrades="capacitor" description="Nothing is allowed near it.">
    <mount id="fore" turret="great-hymn-turret"/>
    <mount id="port" turret="rebuke-turret"/>
    <mount id="starboard" turret="rebuke-turret"/>
  </fit>
</definitions>
