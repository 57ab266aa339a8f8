<?xml version="1.0" encoding="UTF-8"?>
<!-- Three sides, each hostile to both others, round a neutral port. -->
<scenario name="Three Crowns" format="1" seed="2" time-limit="600" music="line-of-battle"
          briefing="Three navies have each been sold the same free port. You lead the Choir. Every shot that the other two spend on each other is one that you need not fire."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="choir" type="choir" player="true"/>
  <faction id="concord" type="concord"/>
  <faction id="reavers" type="reavers"/>
  <faction id="port" type="civilians" neutral="true"/>

  <unit id="high-mass" name="High Mass" type="cathedral" faction="choir" x="-2700" y="0"/>
  <unit id="amen" name="Amen" type="requiem" faction="choir" x="-2250" y="0"/>
  <unit type="anthem" faction="choir" x="-2500" y="450"/>
  <unit type="psalm" faction="choir" x="-2200" y="380"/>
  <unit type="psalm" faction="choir" x="-2200" y="-380"/>
  <unit type="cantor" faction="choir" x="-2480" y="-420"/>
  <unit type="chime" faction="choir" x="-1950" y="200"/>
  <unit type="chime" faction="choir" x="-1950" y="-200"/>

  <unit id="title-deed" name="Title Deed" type="haven" faction="concord" x="1200" y="-2080" heading="120"/>
  <unit id="prior-claim" name="Prior Claim" type="bastion" faction="concord" x="980" y="-1690" heading="120"/>
  <unit type="longbow" faction="concord" x="710" y="-2130" heading="120"/>
  <unit type="sentinel" faction="concord" x="620" y="-1840" heading="120"/>
  <unit type="sentinel" faction="concord" x="1280" y="-1460" heading="120"/>
  <unit type="warden" faction="concord" x="1450" y="-1680" heading="120"/>
  <unit type="picket" faction="concord" x="650" y="-1530" heading="120"/>
  <unit type="picket" faction="concord" x="1000" y="-1330" heading="120"/>

  <unit id="finders" name="Finders" type="hive" faction="reavers" x="1200" y="2080" heading="240"/>
  <unit id="keepers" name="Keepers" type="stag" faction="reavers" x="980" y="1690" heading="240"/>
  <unit type="scorpion" faction="reavers" x="1490" y="1680" heading="240"/>
  <unit type="mantis" faction="reavers" x="1280" y="1460" heading="240"/>
  <unit type="mantis" faction="reavers" x="620" y="1840" heading="240"/>
  <unit type="ravager" faction="reavers" x="710" y="2130" heading="240"/>
  <unit type="firefly" faction="reavers" x="1000" y="1330" heading="240"/>
  <unit type="marauder" faction="reavers" x="650" y="1530" heading="240"/>

  <unit id="fair-dealing" name="Fair Dealing" type="trading-post" faction="port" x="0" y="0"/>
  <unit id="commission" name="Commission" type="courier" faction="port" x="-200" y="160" heading="120">
    <orders><move x="-1900" y="3000"/></orders>
  </unit>

  <prop type="crag" x="-900" y="-1500" heading="0"/>
  <prop type="rock" x="-600" y="-1150" heading="70"/>
  <prop type="crag" x="-850" y="1550" heading="140"/>
  <prop type="rock" x="-1150" y="1250" heading="210"/>
  <prop type="crag" x="1750" y="0" heading="280"/>
  <prop type="rock" x="1350" y="120" heading="350"/>
  <prop type="nebula" x="2300" y="-200" heading="60"/>

  <trigger id="apology">
    <when><time after="11"/></when>
    <do><message from="commission" text="There seems to have been a clerical error. The port's agent has been called away."/></do>
  </trigger>

  <objective id="concord" text="Defeat the Concord" score="400"><defeated faction="concord"/></objective>
  <objective id="reavers" text="Defeat the Reavers" score="400"><defeated faction="reavers"/></objective>
</scenario>
