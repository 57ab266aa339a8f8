<?xml version="1.0" encoding="UTF-8"?>
<!-- A raid, as the Reavers. It shows neutrals that a trigger hands to the player. -->
<scenario name="Easy Pickings" difficulty="easy" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="The liner Amber Queen is running for the end of the lane, and her escort will turn to hold you off. Do not stop to fight it with everything. Send your fastest ships past it: she strikes her colours as soon as one is alongside. Then bring her home, ahead of the patrol."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="reavers" type="reavers" player="true"/>
  <faction id="concord" type="concord" commander="veteran"/>
  <faction id="line" type="civilians" name="Amber Line" neutral="true"/>
  <deploy faction="reavers" x="-1450" y="-1600" radius="750"/>

  <unit id="due-diligence" name="Due Diligence" type="ravager" faction="reavers" x="-1500" y="-1700" heading="60"/>
  <unit id="finder" name="Finder" type="mantis" faction="reavers" x="-1150" y="-1600" heading="60"/>
  <unit id="keeper" name="Keeper" type="mantis" faction="reavers" x="-1700" y="-1350" heading="60"/>
  <unit type="firefly" faction="reavers" x="-950" y="-1750" heading="60"/>
  <unit type="firefly" faction="reavers" x="-1950" y="-1350" heading="60"/>
  <unit type="marauder" faction="reavers" x="-1400" y="-1350" heading="60"/>
  <unit type="wasp" faction="reavers" x="-1750" y="-1800" heading="60"/>
  <unit type="wasp" faction="reavers" x="-1350" y="-1950" heading="60"/>
  <unit id="home" name="Home" type="warren" faction="reavers" x="-2500" y="-2500" heading="60"/>
  <unit type="nest" faction="reavers" x="-1950" y="-2500" heading="60"/>
  <unit type="snare" faction="reavers" x="-2500" y="-1950" heading="60"/>
  <unit type="scarab" faction="reavers" x="-2900" y="-2150" heading="60"/>

  <unit id="amber-queen" name="Amber Queen" type="liner" faction="line" x="1000" y="300" group="prizes">
    <orders><move x="7000" y="300"/></orders>
  </unit>
  <unit id="slow-gin" name="Slow Gin" type="tanker" faction="line" x="650" y="300" group="prizes">
    <orders><move x="7000" y="300"/></orders>
  </unit>
  <unit id="sundries" name="Sundries" type="hauler" faction="line" x="800" y="520" group="prizes">
    <orders><move x="7000" y="520"/></orders>
  </unit>
  <unit id="nudge" name="Nudge" type="tug" faction="line" x="800" y="90" group="prizes">
    <orders><move x="7000" y="90"/></orders>
  </unit>

  <unit id="chaperone" name="Chaperone" type="sentinel" faction="concord" x="-200" y="100" group="escort"/>
  <unit id="duenna" name="Duenna" type="sentinel" faction="concord" x="-500" y="-250" heading="240" group="escort"/>
  <unit type="warden" faction="concord" x="-250" y="560" group="escort"/>
  <unit type="picket" faction="concord" x="-1100" y="80" group="escort"/>
  <unit type="picket" faction="concord" x="-1100" y="540" group="escort"/>

  <prop type="crag" x="-400" y="-1100" heading="0"/>
  <prop type="rock" x="-2100" y="-600" heading="70"/>
  <prop type="rock" x="700" y="-600" heading="140"/>
  <prop type="pebble" x="200" y="-450" heading="210"/>
  <prop type="nebula" x="-1500" y="-1700" heading="280"/>
  <prop type="crag" x="1400" y="1300" heading="350"/>
  <prop type="pebble" x="600" y="1000" heading="60"/>
  <region id="lane-end" x="7000" y="300" radius="700"/>
  <region id="hideout" x="-1900" y="-1900" radius="900"/>

  <trigger id="strike" name="The merchants strike their colours">
    <when><distance faction="reavers" to="amber-queen" within="400"/></when>
    <do>
      <message from="amber-queen" text="Hold your fire! We are insured."/>
      <complete objective="take"/>
      <change-faction group="prizes" to="reavers"/>
      <orders group="prizes"><move x="-1500" y="-1500"/><hold/></orders>
    </do>
  </trigger>
  <trigger id="patrol" name="The patrol">
    <when><time after="75"/></when>
    <do>
      <spawn id="patrol">
        <unit id="writ" name="Writ" type="longbow" faction="concord" x="6200" y="2900" heading="190"/>
        <unit type="sentinel" faction="concord" x="5900" y="2650" heading="190"/>
        <unit type="kestrel" faction="concord" x="5950" y="3100" heading="190"/>
        <unit type="kestrel" faction="concord" x="6050" y="3200" heading="190"/>
        <unit type="picket" faction="concord" x="5800" y="2950" heading="190"/>
        <unit type="dart" faction="concord" x="5850" y="2450" heading="190"/>
      </spawn>
      <message from="writ" text="Concord patrol. Step away from the merchantmen."/>
    </do>
  </trigger>

  <objective id="take" text="Come alongside the Amber Queen before she gets away" score="400">
    <fail-when><in-region region="lane-end" unit="amber-queen"/></fail-when>
  </objective>
  <objective id="bring" text="Bring her home" score="200">
    <in-region region="hideout" unit="amber-queen"/>
    <fail-when><destroyed unit="amber-queen"/></fail-when>
  </objective>
  <objective id="keep" kind="secondary" text="Beat off the patrol" score="400"><defeated spawn="patrol"/></objective>
  <objective id="all-four" kind="bonus" text="Lose none of the four prizes" score="200">
    <fail-when><count group="prizes" at-most="3"/></fail-when>
  </objective>
</scenario>
