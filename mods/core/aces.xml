<?xml version="1.0" encoding="UTF-8"?>
<!-- The two fighters of the scenario "Dawn Patrol", with guns that settle a duel quickly. They are in no roster. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <weapon id="heavy-needle" name="Heavy needle gun" size="medium" cost="29" extends="needle" damage="7" spread="4"/>

  <ship id="duelling-dart" name="Duelling Dart" extends="dart" cost="80" abilities="chaff" description="A Dart with heavier guns, and a trick.">
    <shield capacity="200" recharge="20"/>
    <mount id="port" size="medium" weapon="heavy-needle"/>
    <mount id="starboard" size="medium" weapon="heavy-needle"/>
  </ship>

  <ship id="duelling-wasp" name="Duelling Wasp" extends="wasp" cost="80" abilities="blood-up" description="A Wasp with a frigate's gun in its nose.">
    <section id="main" armor="200"/>
    <mount id="nose" size="medium" weapon="ripper"/>
  </ship>
</definitions>
