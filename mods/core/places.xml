<?xml version="1.0" encoding="UTF-8"?>
<!-- Scenery, and the kinds of space that a battle is fought in. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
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
  <environment id="ice-ring" name="Ice ring" scatter="ice ice ice ice pebble" density="1.4" color="#2c5a73" description="Bright floes, and the odd stone among them."/>
</definitions>
