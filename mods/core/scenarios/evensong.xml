<?xml version="1.0" encoding="UTF-8"?>
<!-- A defence, as the Choir. It shows stations to deploy, and a second attack that waits for the first to thin out. -->
<scenario name="Evensong" difficulty="hard" format="1" seed="1" time-limit="600" music="line-of-battle" environment="ice-ring"
          briefing="The Reavers have found the Choir's cloister. Your ships outreach theirs and cannot take a beating. The prisms and the belfry were moored for an attack from the west, and the packs are in the east and the north: move them before the clock starts, and keep your ships among them."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="choir" type="choir" player="true"/>
  <faction id="reavers" type="reavers" accepts-surrender="false"/>
  <deploy faction="choir" x="-1800" y="0" radius="1650"/>

  <unit id="stillwater" name="Stillwater" type="cloister" faction="choir" x="-1700" y="0"/>
  <unit type="prism" faction="choir" x="-3200" y="-480" base="stillwater"/>
  <unit type="prism" faction="choir" x="-3200" y="480" base="stillwater"/>
  <unit type="belfry" faction="choir" x="-3150" y="0" base="stillwater"/>
  <unit type="prism" faction="choir" x="-3300" y="-220" base="stillwater"/>
  <unit type="prism" faction="choir" x="-3300" y="220" base="stillwater"/>
  <unit id="last-light" name="Last Light" type="requiem" faction="choir" x="-850" y="0" group="singers"/>
  <unit id="matins" name="Matins" type="anthem" faction="choir" x="-1000" y="-330" group="singers"/>
  <unit id="compline" name="Compline" type="cantor" faction="choir" x="-1050" y="330" group="singers"/>
  <unit id="plainsong" name="Plainsong" type="psalm" faction="choir" x="-800" y="330" group="singers"/>
  <unit id="antiphon" name="Antiphon" type="psalm" faction="choir" x="-950" y="620" group="singers"/>
  <unit id="vesper" name="Vesper" type="cantor" faction="choir" x="-750" y="-560" group="singers"/>
  <unit type="chime" faction="choir" x="-500" y="0" group="singers"/>
  <unit type="chime" faction="choir" x="-550" y="-200" group="singers"/>
  <unit type="chime" faction="choir" x="-550" y="200" group="singers"/>
  <unit type="quaver" faction="choir" x="-620" y="-420" group="singers"/>
  <unit type="quaver" faction="choir" x="-620" y="480" group="singers"/>
  <unit type="descant" faction="choir" x="-1050" y="-700" group="singers"/>
  <unit type="descant" faction="choir" x="-1080" y="780" group="singers"/>
  <unit id="humility" name="Humility" type="pilgrim" faction="choir" x="-2150" y="-380" group="pilgrims" order="hold"/>
  <unit id="patience" name="Patience" type="pilgrim" faction="choir" x="-2150" y="380" group="pilgrims" order="hold"/>

  <unit id="old-antlers" name="Old Antlers" type="stag" faction="reavers" x="1700" y="0" heading="180"/>
  <unit id="young-antlers" name="Young Antlers" type="stag" faction="reavers" x="1750" y="700" heading="180"/>
  <unit id="grace" name="Grace" type="mantis" faction="reavers" x="1450" y="-330" heading="180"/>
  <unit id="favour" name="Favour" type="mantis" faction="reavers" x="1450" y="330" heading="180"/>
  <unit type="ravager" faction="reavers" x="1950" y="-380" heading="180"/>
  <unit type="firefly" faction="reavers" x="1600" y="-640" heading="180"/>
  <unit type="firefly" faction="reavers" x="1600" y="640" heading="180"/>
  <unit type="marauder" faction="reavers" x="1900" y="380" heading="180"/>
  <unit type="wasp" faction="reavers" x="2100" y="-100" heading="180"/>
  <unit type="wasp" faction="reavers" x="2100" y="100" heading="180"/>
  <unit type="hornet" faction="reavers" x="2200" y="0" heading="180"/>

  <prop type="crag" x="300" y="-950" heading="0"/>
  <prop type="rock" x="650" y="-700" heading="70"/>
  <prop type="rock" x="200" y="850" heading="140"/>
  <prop type="crag" x="700" y="1150" heading="210"/>
  <prop type="pebble" x="350" y="150" heading="280"/>
  <region id="anchorage" x="-1800" y="0" radius="1750" environment="open-space"/>

  <trigger id="second-pack">
    <when><count faction="reavers" at-most="4"/></when>
    <do>
      <message from="stillwater" text="They are thinning. Rest your shields, for there are more in the ice."/>
      <wait seconds="12"/>
      <spawn id="second-pack">
        <unit id="rut" name="Rut" type="stag" faction="reavers" x="700" y="-2100" heading="130"/>
        <unit type="mantis" faction="reavers" x="400" y="-2100" heading="130"/>
        <unit type="mantis" faction="reavers" x="850" y="-1800" heading="130"/>
        <unit type="firefly" faction="reavers" x="200" y="-2250" heading="130"/>
        <unit type="firefly" faction="reavers" x="1050" y="-1750" heading="130"/>
        <unit type="ravager" faction="reavers" x="1000" y="-2350" heading="130"/>
      </spawn>
      <message from="stillwater" text="From the north. Sing."/>
    </do>
  </trigger>

  <objective id="hold" text="Break both packs, and keep Stillwater" score="600">
    <defeated faction="reavers"/>
    <defeated spawn="second-pack"/>
    <fail-when><defeated unit="stillwater"/></fail-when>
  </objective>
  <objective id="pilgrims" kind="secondary" text="Lose no pilgrim" score="250">
    <fail-when><count group="pilgrims" at-most="1"/></fail-when>
  </objective>
  <objective id="flagship" kind="bonus" text="Keep Last Light in the fight" score="250">
    <fail-when><defeated unit="last-light"/></fail-when>
  </objective>
</scenario>
