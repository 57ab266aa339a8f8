<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <perk id="burning" name="Burning" duration="8" harmful="true" damage-per-second="10" color="#ff8a3c"/>
  <perk id="stunned" name="Stunned" duration="3" harmful="true" stuns="true" color="#c9a6ff"/>
  <perk id="braced" name="Braced" duration="8" damage-taken="0.7" speed="0.8" color="#8fe3b0"/>
  <perk id="frenzied" name="Frenzied" duration="8" speed="1.3" damage-dealt="1.35" damage-taken="1.1" color="#ff5a3c"/>
  <perk id="slowed" name="Slowed" duration="9" harmful="true" speed="0.55" damage-dealt="0.55" color="#5ff0b4"/>
  <perk id="resonant" name="Resonant" duration="7" damage-dealt="1.3" color="#c8ff8a"/>

  <ability id="blind-jump" name="Blind jump" range="0" color="#ffffff" description="Leaves a lost battle, if the drive holds.">
    <try-escape success="0.6"/>
  </ability>
  <ability id="repair-drones" name="Repair drones" range="700" cooldown="20" energy="40" color="#8fe3b0" description="Mends a badly hurt friend.">
    <add-stat stat="hull" amount="260"/>
  </ability>
  <ability id="shield-transfer" name="Shield transfer" range="800" cooldown="25" energy="40" color="#7df0ff" description="Refills a friend's failing shield.">
    <add-stat stat="shield" amount="250"/>
  </ability>
  <ability id="damage-control" name="Damage control" range="500" cooldown="15" energy="15" color="#d8f5ff" description="Puts out fires and restarts stunned or slowed ships.">
    <remove-perk perk="burning"/>
    <remove-perk perk="stunned"/>
    <remove-perk perk="slowed"/>
  </ability>
  <ability id="brace" name="Brace" range="600" cooldown="30" energy="25" color="#8fe3b0" description="Trades speed for toughness.">
    <add-perk perk="braced"/>
  </ability>
  <ability id="ion-burst" name="Ion burst" range="850" cooldown="28" energy="50" color="#c9a6ff" description="Stuns an enemy.">
    <add-perk perk="stunned"/>
  </ability>
  <ability id="firebomb" name="Firebomb" range="650" cooldown="24" energy="40" color="#ff8a3c" description="Scorches an enemy and sets it alight.">
    <add-perk perk="burning"/>
    <inflict-damage amount="30"/>
  </ability>
  <ability id="breaching-charge" name="Breaching charge" range="800" cooldown="22" energy="40" color="#ffd27a" description="One heavy blow that cannot miss.">
    <inflict-damage amount="140"/>
  </ability>
  <ability id="chaff" name="Chaff" range="0" cooldown="20" energy="20" color="#d0d6e0" description="Turns away half of the damage for a moment.">
    <defend share="0.5" duration="4"/>
  </ability>
  <ability id="blood-up" name="Blood up" range="0" cooldown="24" energy="40" color="#ff5a3c" description="Faster and fiercer, and careless with it.">
    <add-perk perk="frenzied"/>
  </ability>
  <ability id="dirge" name="Dirge" range="480" cooldown="14" energy="25" chance="0.9" color="#5ff0b4" description="Drags at the engines and guns of an enemy that comes close.">
    <add-perk perk="slowed"/>
    <remove-perk perk="frenzied"/>
  </ability>
  <ability id="harmony" name="Harmony" range="900" cooldown="16" energy="45" color="#c4ffd9" description="Lends a friend a great part of a shield.">
    <add-stat stat="shield" amount="350"/>
  </ability>
  <ability id="crescendo" name="Crescendo" range="700" cooldown="26" energy="45" color="#c8ff8a" description="Makes a friend's guns ring louder.">
    <add-perk perk="resonant"/>
  </ability>
</definitions>
