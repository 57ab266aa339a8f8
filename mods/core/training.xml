<?xml version="1.0" encoding="UTF-8"?>
<!-- What the scenario "Basic Training" flies and shoots at. None of it is in a roster. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <ship id="trainer" name="Trainer" extends="dart" cost="150" abilities="chaff" description="A Dart with a missile rail, better guns and a forgiving shield.">
    <engine speed="180"/>
    <shield capacity="900" recharge="60"/>
    <mount id="port" size="medium" weapon="heavy-needle"/>
    <mount id="starboard" size="medium" weapon="heavy-needle"/>
    <mount id="rail" weapon="javelin" x="6" y="0"/>
  </ship>

  <ship id="drone" name="Target drone" class="corvette" cost="0" description="Unarmed, and built to be hit.">
    <hull radius="28" mass="150" shape="26,0 12,8 14,22 0,16 -14,22 -12,8 -22,0 -12,-8 -14,-22 0,-16 14,-22 12,-8"/>
    <engine speed="60" acceleration="40" turn-rate="60" ignore="implausible-value"/>
    <section id="main" health="250"/>
  </ship>
</definitions>
