<?xml version="1.0" encoding="UTF-8"?>
<!-- Carriers that launch carriers, as the Reavers. The ship is in ../grandmother.xml. -->
<scenario name="Grandmother Comes to Tea" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="You have one ship. She launches carriers, and they launch the rest. The Concord has brought a fleet to laugh at her: keep her alive until the family is out."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="reavers" type="reavers" player="true" command="grandmother"/>
  <faction id="concord" type="concord"/>

  <unit id="grandmother" name="Grandmother" type="grandmother" faction="reavers" x="-1900" y="0"/>

  <unit id="good-sense" name="Good Sense" type="haven" faction="concord" x="2500" y="0" heading="180"/>
  <unit id="decorum" name="Decorum" type="bastion" faction="concord" x="1900" y="0" heading="180"/>
  <unit type="longbow" faction="concord" x="2350" y="-650" heading="180"/>
  <unit type="longbow" faction="concord" x="2350" y="650" heading="180"/>
  <unit type="sentinel" faction="concord" x="1650" y="-700" heading="180"/>
  <unit type="sentinel" faction="concord" x="1650" y="700" heading="180"/>
  <unit type="sentinel" faction="concord" x="1550" y="0" heading="180"/>
  <unit type="warden" faction="concord" x="1950" y="-900" heading="180"/>
  <unit type="warden" faction="concord" x="1950" y="900" heading="180"/>
  <unit type="picket" faction="concord" x="1400" y="-380" heading="180"/>
  <unit type="picket" faction="concord" x="1400" y="380" heading="180"/>
  <unit type="dart" faction="concord" x="1750" y="-1100" heading="180"/>
  <unit type="dart" faction="concord" x="1750" y="1100" heading="180"/>

  <prop type="crag" x="0" y="-1400" heading="0"/>
  <prop type="rock" x="420" y="-1150" heading="70"/>
  <prop type="rock" x="-250" y="1250" heading="140"/>
  <prop type="pebble" x="200" y="1050" heading="210"/>
  <prop type="ice" x="-700" y="-950" heading="280"/>
  <prop type="ice" x="700" y="1350" heading="350"/>

  <trigger id="disbelief" name="What the Concord makes of it">
    <when><time after="10"/></when>
    <do>
      <message from="good-sense" text="She is launching fighters. Rather large fighters."/>
      <wait seconds="9"/>
      <message from="decorum" text="Sir, the fighters are launching fighters."/>
      <wait seconds="10"/>
      <message from="grandmother" text="Come along, children. And bring the children."/>
    </do>
  </trigger>

  <objective id="tea" text="See off the Concord fleet" score="500"><defeated faction="concord"/></objective>
  <objective id="dignity" kind="bonus" text="Keep Grandmother above half health" score="250">
    <fail-when><health unit="grandmother" below="0.5"/></fail-when>
  </objective>
</scenario>
