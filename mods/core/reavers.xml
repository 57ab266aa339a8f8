<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <faction id="reavers" name="Reavers" color="#ff7a45" roster="wasp marauder ravager"/>

  <ship id="wasp" name="Wasp" class="fighter" tags="reaver" cost="40" description="Gets close, and makes up for its aim with a scattergun.">
    <hull radius="16" mass="22" shape="9,0 3,3.5 4,7 13,9 1,13 -8,9 -7,4 -13,0 -7,-4 -8,-9 1,-13 13,-9 4,-7 3,-3.5"/>
    <engine speed="235" acceleration="140" turn-rate="160"/>
    <section id="main" health="750"/>
    <mount id="nose" weapon="scatter" x="5" y="0"/>
    <mount id="chin" weapon="needle" x="0" y="0"/>
    <tactics range="240"/>
  </ship>

  <ship id="marauder" name="Marauder" class="corvette" tags="reaver" cost="120" description="A raider that hunts haulers first.">
    <hull radius="34" mass="420" shape="22,0 15,6 13,11 30,15 8,23 -8,17 -22,24 -18,11 -30,7 -25,0 -30,-7 -18,-11 -22,-24 -8,-17 8,-23 30,-15 13,-11 15,-6"/>
    <engine speed="160" acceleration="65" turn-rate="70"/>
    <section id="main" health="1550" armor="200"/>
    <mount id="top" turret="flak" x="0" y="0"/>
    <mount id="aft" turret="scatter-turret" x="-15" y="0"/>
    <tactics prefers="unarmed" range="380"/>
  </ship>

  <ship id="ravager" name="Ravager" class="destroyer" tags="reaver" cost="520" description="Two driver batteries with a hull bolted round them.">
    <hull radius="88" mass="5200" shape="62,0 54,8 86,15 50,27 26,22 12,34 22,46 -22,42 -38,27 -62,39 -58,21 -80,15 -70,0 -80,-15 -58,-21 -62,-39 -38,-27 -22,-42 22,-46 12,-34 26,-22 50,-27 86,-15 54,-8"/>
    <engine speed="85" acceleration="24" turn-rate="24"/>
    <section id="prow" health="1000" armor="400"/>
    <section id="main" health="1350" armor="300"/>
    <section id="engine" health="950" armor="150"/>
    <mount id="fore" turret="driver-turret" x="20" y="0" arc="280"/>
    <mount id="aft" turret="driver-turret" x="-32" y="0"/>
    <mount id="port" turret="flak" x="-6" y="-29" facing="-90" arc="220"/>
    <mount id="starboard" turret="flak" x="-6" y="29" facing="90" arc="220"/>
    <tactics prefers="armed" range="720"/>
  </ship>
</definitions>
