<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <ship id="hauler" name="Hauler" class="transport" tags="civilian" cost="60" description="Unarmed, and worth protecting.">
    <hull radius="54" mass="2600" cargo="400" shape="52,0 47,11 33,11 33,22 8,22 8,13 3,13 3,22 -22,22 -22,13 -32,13 -37,19 -50,17 -46,0 -50,-17 -37,-19 -32,-13 -22,-13 -22,-22 3,-22 3,-13 8,-13 8,-22 33,-22 33,-11 47,-11"/>
    <engine speed="70" acceleration="16" turn-rate="20"/>
    <section id="main" health="1800" armor="200"/>
  </ship>

  <ship id="armoured-hauler" name="Armoured hauler" extends="hauler" cost="160" abilities="damage-control chaff" description="For cargo that has to arrive.">
    <shield capacity="900" recharge="30"/>
    <section id="main" health="3600" armor="1200"/>
  </ship>

  <station id="platform" name="Gun platform" cost="220" description="Holds one spot with a lance and a cannon.">
    <hull radius="48" mass="3000"/>
    <section id="main" health="1950" armor="600"/>
    <mount id="lance" turret="lance-turret" x="18" y="0"/>
    <mount id="cannon" turret="flak" x="-18" y="0"/>
  </station>

  <station id="battery" name="Missile battery" extends="platform" cost="260" description="Reaches far, and shoots down what is fired back.">
    <mount id="lance" remove="true"/>
    <mount id="rack" turret="javelin-rack" x="18" y="0"/>
    <mount id="cannon" turret="shredder"/>
  </station>

  <base id="rock-base" name="Asteroid base" cost="1100" description="A harbour dug into a rock, with guns on its rim.">
    <hull radius="220" mass="800000"/>
    <section id="main" health="5600" armor="1450"/>
    <mount id="east" turret="great-lance-turret" x="165" y="0" facing="0" arc="220"/>
    <mount id="north" turret="flak" x="-80" y="-145" facing="-120" arc="220"/>
    <mount id="south" turret="flak" x="-80" y="145" facing="120" arc="220"/>
  </base>

  <base id="colony" name="Colony" tags="civilian" cost="400" description="Homes, a furnace and a market, with no guns.">
    <hull radius="260" mass="1000000"/>
    <section id="main" health="7000" armor="1000"/>
  </base>

  <scenery id="pebble" name="Small asteroid" radius="45" solid="true"/>
  <scenery id="rock" name="Asteroid" radius="120" solid="true"/>
  <scenery id="crag" name="Large asteroid" radius="240" solid="true" color="#8f8578"/>
  <scenery id="ice" name="Drifting ice" radius="70" solid="false" color="#9fd3e6" description="Ships and shots pass through it."/>
  <scenery id="nebula" name="Nebula cloud" radius="600" solid="false" color="#9a6bd6" sensor-range="500" description="Hides the ships in it, and blinds them."/>
  <scenery id="debris" name="Debris field" radius="380" solid="false" color="#b09a7c" debris="25" safe-speed="90" description="Tears at ships that cross it fast."/>

  <environment id="open-space" name="Open space" description="Nothing at all. In a region, it makes a clearing."/>
  <environment id="asteroids" name="Asteroid field" scatter="pebble pebble pebble rock rock crag" density="1.6" description="Rocks to steer round and to hide behind."/>
  <environment id="nebula" name="Nebula" sensor-range="1300" color="#5b3a8c" description="Nobody sees far."/>
  <environment id="debris" name="Debris belt" debris="4" safe-speed="150" color="#6b5a44" description="Wears down the fastest ships."/>
</definitions>
