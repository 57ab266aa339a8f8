<?xml version="1.0" encoding="UTF-8"?>
<!-- A repeatable bounty. It shows a mission that watches two fleets, pays, ends and starts again. -->
<scenario name="Tooth and Nail" difficulty="hard" format="1" seed="1" time-limit="900" music="line-of-battle"
          briefing="The sisters Tooth and Nail work the two ends of the Shoals, and the Guild pays only for the pair. When one falls, the other is gone in a minute, so divide your ships and strike both at once. Collect on them three times, and their credit will be gone for good."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers"/>
  <deploy faction="concord" x="-850" y="-400" radius="800"/>

  <unit id="fair-price" name="Fair Price" type="bastion" faction="concord" x="-900" y="-400" group="hunters"/>
  <unit id="finder" name="Finder" type="sentinel" faction="concord" x="-750" y="-720" group="hunters">
    <orders><guard target="fair-price"/></orders>
  </unit>
  <unit id="keeper" name="Keeper" type="sentinel" faction="concord" x="-750" y="-80" group="hunters">
    <orders><guard target="fair-price"/></orders>
  </unit>
  <unit id="small-print" name="Small Print" type="longbow" faction="concord" x="-1250" y="-400" group="hunters">
    <orders><guard target="fair-price"/></orders>
  </unit>
  <unit id="tip-off" name="Tip-off" type="picket" faction="concord" x="-550" y="-400" group="hunters">
    <orders><guard target="fair-price"/></orders>
  </unit>

  <prop type="crag" x="1700" y="0" heading="50"/>
  <prop type="rock" x="2150" y="-300" heading="160"/>
  <prop type="rock" x="2100" y="380" heading="280"/>
  <prop type="ice" x="700" y="-1500" heading="0"/>
  <prop type="ice" x="900" y="-1250" heading="110"/>
  <prop type="debris" x="2100" y="2300" heading="30"/>

  <region id="north-shoal" x="1300" y="-2500" radius="600"/>
  <region id="south-shoal" x="1300" y="3000" radius="600"/>

  <mission id="bounty" name="The sisters" repeatable="true">
    <!-- This fires again and again, but a unique spawn happens only once each time that its mission runs. -->
    <trigger id="lairs" name="The sisters put out" repeat="true" interval="5">
      <when><time after="3"/></when>
      <do>
        <spawn id="tooth-gang" watch="true" unique="true" region="north-shoal">
          <unit id="tooth" name="Tooth" type="ravager" faction="reavers" x="1300" y="-2500" heading="140" order="hold"/>
          <unit type="marauder" faction="reavers" x="1050" y="-2550" heading="140"/>
          <unit type="marauder" faction="reavers" x="1200" y="-2750" heading="140"/>
          <unit type="wasp" faction="reavers" x="1400" y="-2300" heading="140"/>
        </spawn>
        <spawn id="nail-gang" watch="true" unique="true" region="south-shoal">
          <unit id="nail" name="Nail" type="scorpion" faction="reavers" x="1300" y="3000" heading="220" order="hold"/>
          <unit type="marauder" faction="reavers" x="1050" y="3050" heading="220"/>
          <unit type="marauder" faction="reavers" x="1200" y="3250" heading="220"/>
          <unit type="hornet" faction="reavers" x="1400" y="2800" heading="220"/>
        </spawn>
      </do>
    </trigger>
    <trigger id="sighting" name="The sighting">
      <when><time after="4"/></when>
      <do><message from="tip-off" text="Tooth in the north shoal, Nail in the south. One without the other is worth nothing."/></do>
    </trigger>
    <trigger id="grief" name="One sister falls">
      <when>
        <defeated unit="tooth"/>
        <status unit="nail" is="active"/>
      </when>
      <do><message from="nail" text="That was my sister. I was going to do that myself."/></do>
    </trigger>
    <trigger id="flight" name="The other sister gets away">
      <when><any><defeated unit="tooth"/><defeated unit="nail"/></any></when>
      <do><wait seconds="60"/><enable trigger="too-late"/></do>
    </trigger>
    <trigger id="too-late" name="Too late" enabled="false">
      <when><any><status unit="tooth" is="active"/><status unit="nail" is="active"/></any></when>
      <do><end outcome="defeat" text="One sister has got away, and the Guild pays only for the pair."/></do>
    </trigger>

    <!-- With no attribute, <defeated/> means the watch list: the very ships of both spawns, and no others. -->
    <trigger id="collect" name="Collect the bounty">
      <when><defeated/></when>
      <do>
        <pay faction="concord" amount="1500"/>
        <add variable="bounties"/>
        <message from="fair-price" text="That is the pair. The Guild has paid bounty {bounties} of 3."/>
        <end-mission/>
      </do>
    </trigger>

    <!-- These open afresh, and score again, each time that the mission starts. -->
    <objective id="pair" kind="secondary" text="Stop both sisters and their gangs" score="300"><defeated/></objective>
    <objective id="brisk" kind="bonus" text="Do it within 100 seconds" score="100">
      <defeated/>
      <fail-when><time after="100"/></fail-when>
    </objective>
  </mission>

  <!-- A mission that has ended runs no triggers, so what starts it again lies outside it. -->
  <trigger id="repost" name="The bounty is posted again" repeat="true">
    <when>
      <mission-is mission="bounty" state="ended"/>
      <variable name="bounties" at-most="2"/>
    </when>
    <do>
      <despawn id="tooth-gang"/>
      <despawn id="nail-gang"/>
      <repair group="hunters"/>
      <orders group="hunters"><guard target="fair-price"/></orders>
      <orders unit="fair-price"><move x="-600" y="-400"/></orders>
      <wait seconds="15"/>
      <message from="tip-off" text="You will not believe who has just bought two ships."/>
      <reveal objective="everyone-paid"/>
      <start-mission mission="bounty"/>
    </do>
  </trigger>

  <objective id="ruin" kind="primary" text="Collect the bounty three times, and keep Fair Price in the fight" score="500">
    <variable name="bounties" at-least="3"/>
    <fail-when><defeated unit="fair-price"/></fail-when>
  </objective>
  <objective id="everyone-paid" kind="bonus" text="Bring every hunter home to be paid" hidden="true" score="250">
    <fail-when><status group="hunters" is="destroyed"/></fail-when>
  </objective>
</scenario>
