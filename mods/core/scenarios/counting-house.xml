<?xml version="1.0" encoding="UTF-8"?>
<!-- A capture. It shows a deadline, one trigger calling off another, and a second mission that the first starts. -->
<scenario name="The Counting House" difficulty="hard" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="Every ransom on the rim is written down in the Counting House. Silence the base, board it before its clerks burn the books, and hold it while they are read. Do not destroy it. Its signal mast, to the north, needs 50 seconds to call home more collectors than you can fight."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers" commander="veteran"/>
  <deploy faction="concord" x="-2150" y="-250" radius="950"/>

  <unit id="bailiff" name="Bailiff" type="bastion" faction="concord" x="-2200" y="0" group="boarders">
    <orders><capture target="counting-house"/></orders>
  </unit>
  <unit id="writ" name="Writ" type="sentinel" faction="concord" x="-2050" y="-350" group="line">
    <orders><guard target="bailiff"/></orders>
  </unit>
  <unit id="summons" name="Summons" type="sentinel" faction="concord" x="-2050" y="350" group="line">
    <orders><guard target="bailiff"/></orders>
  </unit>
  <unit id="due-notice" name="Due Notice" type="bastion" faction="concord" x="-2300" y="-650" group="line">
    <orders><guard target="bailiff"/></orders>
  </unit>
  <unit id="long-arm" name="Long Arm" type="longbow" faction="concord" x="-2550" y="300" group="line">
    <orders><guard target="bailiff"/></orders>
  </unit>
  <unit id="runner" name="Runner" type="picket" faction="concord" x="-1850" y="0" group="line">
    <orders><guard target="bailiff"/></orders>
  </unit>

  <unit id="counting-house" name="Counting House" type="rock-base" faction="reavers" x="1300" y="0" heading="180"/>
  <unit id="door-gun" name="Door gun" type="platform" faction="reavers" x="900" y="520" heading="180" base="counting-house"/>
  <unit id="mast" name="Signal mast" type="battery" faction="reavers" x="-600" y="-2200" heading="180"/>
  <unit id="usurer" name="Usurer" type="ravager" faction="reavers" x="500" y="100" heading="180" group="guard"/>
  <unit type="marauder" faction="reavers" x="350" y="-200" heading="180" group="guard"/>
  <unit type="marauder" faction="reavers" x="350" y="400" heading="180" group="guard"/>

  <prop type="crag" x="-500" y="1150" heading="80"/>
  <prop type="rock" x="-50" y="1350" heading="190"/>
  <prop type="rock" x="600" y="-1350" heading="300"/>
  <prop type="pebble" x="-900" y="-1200" heading="15"/>
  <prop type="nebula" x="3700" y="900" heading="0"/>

  <trigger id="approach" name="The approach">
    <when><time after="0"/></when>
    <do>
      <message from="bailiff" text="Counting House, this is Bailiff. We have come to look at your books."/>
      <wait seconds="6"/>
      <message from="mast" text="All collectors, come home. The house is under attack. Stand by for a fix."/>
      <reveal objective="cut-signal"/>
    </do>
  </trigger>

  <!-- A race: this trigger brings help after 50 seconds, unless the next one has disabled it. -->
  <trigger id="signal" name="The signal gets out">
    <when><time after="50"/></when>
    <do>
      <fail objective="cut-signal"/>
      <spawn id="collectors">
        <unit id="arrears" name="Arrears" type="scorpion" faction="reavers" x="1500" y="-2200" heading="120"/>
        <unit id="foreclosure" name="Foreclosure" type="stag" faction="reavers" x="1800" y="-2100" heading="120"/>
        <unit id="penalty" name="Penalty" type="ravager" fit="ravager-hammer" faction="reavers" x="2150" y="-2250" heading="120"/>
        <unit id="surcharge" name="Surcharge" type="ravager" faction="reavers" x="1500" y="-2550" heading="120"/>
        <unit id="repossession" name="Repossession" type="stag" fit="stag-hammer" faction="reavers" x="1000" y="-2400" heading="120"/>
        <unit type="mantis" faction="reavers" x="1550" y="-1900" heading="120"/>
        <unit type="mantis" faction="reavers" x="2000" y="-1850" heading="120"/>
        <unit type="marauder" faction="reavers" x="1250" y="-2200" heading="120"/>
      </spawn>
      <message from="arrears" text="We have your fix, House. Keep them talking."/>
    </do>
  </trigger>
  <trigger id="silence" name="The mast falls">
    <when><objective-is objective="cut-signal" state="complete"/></when>
    <do>
      <disable trigger="signal"/>
      <message from="due-notice" text="The mast is down. Their collectors will never find the way."/>
    </do>
  </trigger>

  <trigger id="boarding" name="The base is silenced">
    <when><status unit="counting-house" is="disabled"/></when>
    <do><message from="bailiff" text="Their guns are out. Cease fire, and keep them off us while we go alongside."/></do>
  </trigger>
  <trigger id="taken" name="The base is taken">
    <when><objective-is objective="board" state="complete"/></when>
    <do><start-mission mission="audit"/></do>
  </trigger>

  <objective id="board" kind="primary" text="Capture the Counting House within four minutes" score="500">
    <captured unit="counting-house"/>
    <fail-when><destroyed unit="counting-house"/></fail-when>
    <fail-when><time after="240"/></fail-when>
  </objective>
  <objective id="cut-signal" kind="secondary" text="Silence the signal mast within 50 seconds" hidden="true" score="200">
    <defeated unit="mast"/>
  </objective>
  <objective id="no-losses" kind="bonus" text="Lose no ship of the line" score="150">
    <fail-when><status group="line" is="destroyed"/></fail-when>
  </objective>

  <!-- The second act. Its clock starts when it does, and the battle is not won while its primary objective is open. -->
  <mission id="audit" name="The audit" running="false">
    <trigger id="reading" name="Reading the books">
      <when><time after="0"/></when>
      <do>
        <message from="bailiff" text="We have the books, a little singed. We need a minute to copy them."/>
        <orders group="boarders"><guard target="counting-house"/></orders>
        <orders group="line"><guard target="counting-house"/></orders>
        <wait seconds="5"/>
        <spawn id="owners" watch="true">
          <unit id="final-demand" name="Final Demand" type="ravager" faction="reavers" x="3200" y="700" heading="200"/>
          <unit id="late-fee" name="Late Fee" type="scorpion" faction="reavers" x="3500" y="600" heading="200"/>
          <unit id="interest" name="Interest" type="ravager" faction="reavers" x="3100" y="1050" heading="200"/>
          <unit type="marauder" faction="reavers" x="3150" y="450" heading="200"/>
          <unit type="hornet" faction="reavers" x="3350" y="900" heading="200"/>
        </spawn>
        <message from="final-demand" text="If we cannot have the house, nobody reads what is in it."/>
        <reveal objective="evict"/>
      </do>
    </trigger>
    <objective id="read" kind="primary" text="Hold the Counting House for a minute" score="300">
      <time after="60"/>
      <fail-when><destroyed unit="counting-house"/></fail-when>
      <fail-when><not><captured unit="counting-house"/></not></fail-when>
    </objective>
    <objective id="evict" kind="bonus" text="See off the owners" hidden="true" score="250"><defeated/></objective>
  </mission>
</scenario>
