<?xml version="1.0" encoding="UTF-8"?>
<!-- Fitted ships: the Concord's wall against the Reavers' ambush. -->
<scenario name="Powder and Shot" difficulty="hard" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="The Reavers are coming in under shrouds, with fireships among them, and you cannot take them all at once. Their big ships are slow. Give ground for twenty seconds, then turn your bows to the fast ones and kill them before the rest come up."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers" commander="novice"/>
  <deploy faction="concord" x="-1600" y="0" radius="1000"/>

  <unit id="plain-speaking" name="Plain Speaking" type="bastion" fit="bastion-siege" faction="concord" x="-1700" y="0"/>
  <unit id="left-hand" name="Left Hand" type="sentinel" fit="sentinel-opener" faction="concord" x="-1450" y="-330"/>
  <unit id="right-hand" name="Right Hand" type="sentinel" fit="sentinel-opener" faction="concord" x="-1450" y="330"/>
  <unit id="fair-weather" name="Fair Weather" type="warden" fit="warden-umbrella" faction="concord" x="-1400" y="0"/>
  <unit id="postscript" name="Postscript" type="longbow" fit="longbow-hailstorm" faction="concord" x="-2050" y="200"/>
  <unit type="picket" fit="picket-sweeper" faction="concord" x="-1150" y="-180"/>
  <unit type="picket" fit="picket-sweeper" faction="concord" x="-1150" y="180"/>
  <unit type="kestrel" fit="kestrel-opener" faction="concord" x="-1950" y="-260"/>
  <unit type="kestrel" fit="kestrel-opener" faction="concord" x="-2030" y="-340"/>

  <unit id="short-fuse" name="Short Fuse" type="stag" fit="stag-butcher" faction="reavers" x="2200" y="0" heading="180"/>
  <unit id="anvil" name="Anvil" type="ravager" fit="ravager-hammer" faction="reavers" x="2450" y="380" heading="180"/>
  <unit id="tongs" name="Tongs" type="ravager" fit="ravager-hammer" faction="reavers" x="2450" y="-400" heading="180"/>
  <unit type="hornet" faction="reavers" x="2400" y="150" heading="180"/>
  <unit type="marauder" fit="marauder-stinger" faction="reavers" x="1750" y="-450" heading="180"/>
  <unit type="mantis" fit="mantis-ambusher" faction="reavers" x="1500" y="-900" heading="165"/>
  <unit type="mantis" fit="mantis-ambusher" faction="reavers" x="1500" y="900" heading="195"/>
  <unit type="marauder" fit="marauder-sower" faction="reavers" x="1300" y="-650" heading="170"/>
  <unit type="marauder" fit="marauder-sower" faction="reavers" x="1300" y="650" heading="190"/>
  <unit type="firefly" fit="firefly-fireship" faction="reavers" x="1550" y="-130" heading="180" group="fireships"/>
  <unit type="firefly" fit="firefly-fireship" faction="reavers" x="1480" y="0" heading="180" group="fireships"/>
  <unit type="firefly" fit="firefly-fireship" faction="reavers" x="1550" y="130" heading="180" group="fireships"/>
  <unit type="wasp" fit="wasp-ember" faction="reavers" x="2250" y="-300" heading="180"/>
  <unit type="wasp" fit="wasp-ember" faction="reavers" x="2330" y="-370" heading="180"/>
  <unit type="wasp" fit="wasp-stinger" faction="reavers" x="2330" y="-230" heading="180"/>

  <prop type="crag" x="200" y="-1350" heading="30"/>
  <prop type="rock" x="-250" y="-1150" heading="120"/>
  <prop type="crag" x="100" y="1400" heading="210"/>
  <prop type="pebble" x="-380" y="1120" heading="80"/>

  <objective id="hold" kind="primary" text="Break the ambush" score="500"><defeated faction="reavers"/></objective>
  <objective id="flagship" kind="secondary" text="Keep Plain Speaking in the fight" score="250">
    <fail-when><defeated unit="plain-speaking"/></fail-when>
  </objective>
  <objective id="fireships" kind="bonus" text="Stop the fireships within half a minute" score="250">
    <defeated group="fireships"/>
    <fail-when><time after="30"/></fail-when>
  </objective>
</scenario>
