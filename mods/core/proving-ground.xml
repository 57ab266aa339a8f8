<?xml version="1.0" encoding="UTF-8"?>
<!-- The ships of the scenario "Proving Ground". They are in no faction's roster, so instant action never fields them. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <weapon id="proving-gun" name="Proving gun" for="proving" kind="bullet" damage="10" range="170" speed="700" reload="0.15" color="#ffd27a" ignore="implausible-value"
          description="It fires faster than these crews can feed it, and reaches no further than its own target."/>
  <turret id="proving-turret" name="Proving turret" for="proving" weapon="proving-gun" turn-rate="90" role="parent-target"/>

  <ship id="single-corridor" name="Single corridor" tags="proving" class="cruiser" cost="400" description="One corridor joins its supply to its gun.">
    <hull radius="130" mass="9000" crew="24" shape="126,-14 126,14 112,34 70,44 -96,44 -104,52 -122,46 -126,24 -126,-24 -122,-46 -104,-52 -96,-44 70,-44 112,-34"/>
    <engine speed="60" acceleration="16" turn-rate="16"/>
    <section id="main" health="6000"/>
    <mount id="bow" turret="proving-turret" x="116" y="0"/>
    <deck>
      <row>SS###########GG</row>
      <row>SS...........GG</row>
      <row>SS###########GG</row>
      <row>SS###########GG</row>
      <post mark="S" kind="supply" crew="22"/>
      <post mark="G" mount="bow" crew="2" load="3" magazine="99"/>
    </deck>
  </ship>

  <ship id="double-corridor" name="Double corridor" extends="single-corridor" description="Its corridor is two cells wide, and its crew keep out of each other's way.">
    <deck>
      <row>SS###########GG</row>
      <row>SS...........GG</row>
      <row>SS...........GG</row>
      <row>SS###########GG</row>
    </deck>
  </ship>

  <ship id="scentless-corridor" name="Double corridor, no scent" extends="double-corridor" description="Its crew all take the shortest way, whoever is coming.">
    <deck scent="0"/>
  </ship>

  <station id="practice-target" name="Practice target" cost="0" description="A block of old armor to shoot at.">
    <hull radius="26" mass="3000" shape="18,18 -18,18 -18,-18 18,-18"/>
    <section id="main" health="5500"/>
  </station>
</definitions>
