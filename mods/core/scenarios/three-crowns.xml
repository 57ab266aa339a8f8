<?xml version="1.0" encoding="UTF-8"?>
<!-- Three sides, each hostile to both others, round a neutral port. -->
<scenario name="Three Crowns" difficulty="normal" format="1" seed="2" time-limit="600" music="line-of-battle"
          briefing="Three navies have each been sold the same free port. You lead the Choir, the smallest of them, and your captains will rush in between the other two. Stand off instead. Every shot that those two spend on each other is one that you need not fire."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="choir" type="choir" player="true"/>
  <faction id="concord" type="concord" commander="novice"/>
  <faction id="reavers" type="reavers" commander="novice"/>
  <faction id="port" type="civilians" neutral="true"/>
  <deploy faction="choir" x="-1450" y="0" radius="800"/>

  <unit id="high-mass" name="High Mass" type="cathedral" faction="choir" x="-1800" y="0"/>
  <unit id="amen" name="Amen" type="requiem" faction="choir" x="-1350" y="0"/>
  <unit type="anthem" faction="choir" x="-1600" y="450"/>
  <unit type="psalm" faction="choir" x="-1300" y="380"/>
  <unit type="psalm" faction="choir" x="-1300" y="-380"/>
  <unit type="cantor" faction="choir" x="-1580" y="-420"/>
  <unit type="chime" faction="choir" x="-1050" y="-200"/>

  <unit id="title-deed" name="Title Deed" type="haven" faction="concord" x="700" y="-1780" heading="120"/>
  <unit id="prior-claim" name="Prior Claim" type="bastion" faction="concord" x="480" y="-1390" heading="120"/>
  <unit type="longbow" faction="concord" x="210" y="-1830" heading="120"/>
  <unit type="sentinel" faction="concord" x="120" y="-1540" heading="120"/>
  <unit type="sentinel" faction="concord" x="780" y="-1160" heading="120"/>
  <unit type="warden" faction="concord" x="950" y="-1380" heading="120"/>
  <unit type="picket" faction="concord" x="150" y="-1230" heading="120"/>
  <unit type="picket" faction="concord" x="500" y="-1030" heading="120"/>

  <unit id="finders" name="Finders" type="hive" faction="reavers" x="700" y="1780" heading="240"/>
  <unit id="keepers" name="Keepers" type="stag" faction="reavers" x="480" y="1390" heading="240"/>
  <unit type="scorpion" faction="reavers" x="990" y="1380" heading="240"/>
  <unit type="mantis" faction="reavers" x="780" y="1160" heading="240"/>
  <unit type="mantis" faction="reavers" x="120" y="1540" heading="240"/>
  <unit type="ravager" faction="reavers" x="210" y="1830" heading="240"/>
  <unit type="firefly" faction="reavers" x="500" y="1030" heading="240"/>
  <unit type="marauder" faction="reavers" x="150" y="1230" heading="240"/>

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
  <objective id="flagship" kind="secondary" text="Keep High Mass in the fight" score="200">
    <fail-when><defeated unit="high-mass"/></fail-when>
  </objective>
  <objective id="cruiser" kind="bonus" text="Keep Amen in the fight" score="200">
    <fail-when><defeated unit="amen"/></fail-when>
  </objective>
</scenario>
