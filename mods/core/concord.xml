<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <faction id="concord" name="Concord" color="#4da3ff" roster="dart picket sentinel bastion platform rock-base"/>

  <ship id="dart" name="Dart" class="fighter" tags="concord" cost="40" description="A light interceptor with two fixed guns.">
    <hull radius="16" mass="25" shape="16,0 7,3 1,4 -6,13 -10,13 -7,5 -12,3.5 -10,0 -12,-3.5 -7,-5 -10,-13 -6,-13 1,-4 7,-3"/>
    <engine speed="220" acceleration="130" turn-rate="150"/>
    <section id="main" health="750" armor="100"/>
    <mount id="port" weapon="needle" x="1" y="-3"/>
    <mount id="starboard" weapon="needle" x="1" y="3"/>
    <tactics range="320"/>
  </ship>

  <ship id="picket" name="Picket" class="corvette" tags="concord escort" cost="120" description="An escort that swats whatever comes for it.">
    <hull radius="32" mass="400" shape="32,0 21,6 6,8 0,13 -14,20 -23,20 -19,10 -27,8 -24,0 -27,-8 -19,-10 -23,-20 -14,-20 0,-13 6,-8 21,-6"/>
    <engine speed="140" acceleration="55" turn-rate="60"/>
    <section id="command" health="700" armor="100"/>
    <section id="main" health="1000" armor="250"/>
    <mount id="top" turret="flak" x="-7" y="0" section="main"/>
    <mount id="nose" weapon="lance" x="24" y="0"/>
    <tactics prefers="armed" range="560"/>
  </ship>

  <ship id="sentinel" name="Sentinel" class="frigate" tags="concord" cost="300" description="The line's workhorse, with two lances and a cannon.">
    <hull radius="58" mass="1800" shape="58,0 47,9 24,12 18,18 -6,18 -14,29 -38,31 -34,19 -52,15 -47,0 -52,-15 -34,-19 -38,-31 -14,-29 -6,-18 18,-18 24,-12 47,-9"/>
    <engine speed="100" acceleration="32" turn-rate="34"/>
    <section id="command" health="1250" armor="400"/>
    <section id="main" health="1950" armor="600"/>
    <section id="engine" health="1250" armor="350"/>
    <mount id="port" turret="lance-turret" x="-22" y="-20" facing="-60" arc="260"/>
    <mount id="starboard" turret="lance-turret" x="-22" y="20" facing="60" arc="260"/>
    <mount id="top" turret="flak" x="10" y="0"/>
    <tactics prefers="armed" range="640"/>
  </ship>

  <ship id="bastion" name="Bastion" class="cruiser" tags="concord" cost="850" description="Slow and thickly plated. Its great lances go for the largest enemy.">
    <hull radius="118" mass="12000" shape="118,0 104,13 66,19 58,29 14,33 4,47 -48,52 -62,38 -82,42 -106,32 -98,16 -110,12 -104,0 -110,-12 -98,-16 -106,-32 -82,-42 -62,-38 -48,-52 4,-47 14,-33 58,-29 66,-19 104,-13"/>
    <engine speed="65" acceleration="16" turn-rate="16"/>
    <section id="command" health="3250" armor="1250"/>
    <section id="main" health="5100" armor="1900"/>
    <section id="engine" health="3250" armor="1050"/>
    <mount id="fore" turret="great-lance-turret" x="42" y="0" arc="300"/>
    <mount id="aft" turret="great-lance-turret" x="-58" y="0" facing="180" arc="330"/>
    <mount id="top" turret="lance-turret" x="-6" y="0"/>
    <mount id="port" turret="flak" x="-24" y="-36" facing="-90" arc="220"/>
    <mount id="starboard" turret="flak" x="-24" y="36" facing="90" arc="220"/>
    <tactics prefers="armed" range="760"/>
  </ship>
</definitions>
