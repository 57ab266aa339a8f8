<?xml version="1.0" encoding="UTF-8"?>
<!-- A base defence. It shows waves, a launch from a hangar, a repeating trigger, and a variable in a message. -->
<scenario name="Lamplight" difficulty="normal" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="The Reavers mean to put out the last beacon on the rim, and will come in three waves. Meet the first two under the harbour's guns. The third will not come to you: the carrier Long Night stands off and sends bombers for as long as she lives. Someone must go out to her."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers" accepts-surrender="false"/>
  <deploy faction="concord" x="0" y="0" radius="1100"/>

  <unit id="lamplight" name="Lamplight" type="rock-base" faction="concord" x="0" y="0"/>
  <unit id="north-gun" name="North gun" type="platform" faction="concord" x="350" y="-560" base="lamplight" group="guns"/>
  <unit id="south-gun" name="South gun" type="platform" faction="concord" x="350" y="560" base="lamplight" group="guns"/>
  <unit id="battery" name="Harbour battery" type="battery" faction="concord" x="-560" y="0" base="lamplight" group="guns"/>

  <unit id="watchman" name="Watchman" type="bastion" faction="concord" x="700" y="0" group="watch">
    <orders><guard target="lamplight"/></orders>
  </unit>
  <unit id="wick" name="Wick" type="sentinel" faction="concord" x="750" y="-330" group="watch">
    <orders><guard target="lamplight"/></orders>
  </unit>
  <unit id="taper" name="Taper" type="sentinel" faction="concord" x="750" y="330" group="watch">
    <orders><guard target="lamplight"/></orders>
  </unit>
  <unit id="far-light" name="Far Light" type="longbow" faction="concord" x="-350" y="500" group="watch">
    <orders><guard target="lamplight"/></orders>
  </unit>
  <unit id="moth" name="Moth" type="picket" faction="concord" x="-300" y="-450" group="watch">
    <orders><guard target="lamplight"/></orders>
  </unit>
  <unit id="spark" name="Spark" type="picket" faction="concord" x="-600" y="-350" group="watch">
    <orders><guard target="lamplight"/></orders>
  </unit>
  <unit id="ember" name="Ember" type="sentinel" faction="concord" x="0" y="750" group="watch">
    <orders><guard target="lamplight"/></orders>
  </unit>

  <prop type="crag" x="1500" y="-1300" heading="30"/>
  <prop type="rock" x="1850" y="-950" heading="170"/>
  <prop type="rock" x="1400" y="1250" heading="260"/>
  <prop type="crag" x="-1500" y="-900" heading="110"/>
  <prop type="pebble" x="-1100" y="700" heading="0"/>
  <prop type="ice" x="-800" y="1000" heading="75"/>

  <region id="north-approach" x="300" y="-2700" radius="600"/>
  <region id="south-approach" x="300" y="2900" radius="700"/>

  <!-- Each wave comes 15 seconds after the one before is down to one ship. A region varies where it arrives. -->
  <trigger id="assault" name="The assault">
    <when><time after="0"/></when>
    <do>
      <message from="lamplight" text="Harbour to all ships: the beacon stays lit. Take your stations."/>
      <wait seconds="8"/>
      <waves threshold="1" delay="15">
        <message from="moth" text="First wave, north. Small stuff, come to count our guns."/>
        <spawn id="scouts" watch="true" region="north-approach">
          <unit type="marauder" faction="reavers" x="200" y="-2600" heading="90"/>
          <unit type="marauder" faction="reavers" x="400" y="-2600" heading="90"/>
          <unit type="wasp" faction="reavers" x="100" y="-2750" heading="90"/>
          <unit type="wasp" faction="reavers" x="300" y="-2750" heading="90"/>
          <unit type="wasp" faction="reavers" x="500" y="-2750" heading="90"/>
        </spawn>
        <message from="taper" text="Second wave, south. A destroyer, and bombers behind it."/>
        <spawn id="breakers" watch="true" region="south-approach">
          <unit id="snuffer" name="Snuffer" type="ravager" faction="reavers" x="300" y="2800" heading="270"/>
          <unit type="marauder" faction="reavers" x="50" y="2850" heading="270"/>
          <unit type="marauder" faction="reavers" x="550" y="2850" heading="270"/>
          <unit type="hornet" faction="reavers" x="200" y="3050" heading="270"/>
          <unit type="hornet" faction="reavers" x="400" y="3050" heading="270"/>
        </spawn>
        <message from="watchman" text="Third wave, east. That is Long Night. She has put out four harbours."/>
        <spawn id="main-body" watch="true">
          <unit id="long-night" name="Long Night" type="hive" faction="reavers" x="4800" y="0" heading="180" order="hold"/>
          <unit id="dusk" name="Dusk" type="ravager" faction="reavers" x="4600" y="-400" heading="180" order="hold"/>
          <unit id="gloam" name="Gloam" type="scorpion" faction="reavers" x="4800" y="450" heading="180" order="hold"/>
        </spawn>
      </waves>
      <!-- The actions after <waves> run as the last wave arrives. -->
      <reveal objective="sink-long-night"/>
      <wait seconds="12"/>
      <spawn id="reserve" from="lamplight">
        <unit type="dart" faction="concord" x="0" y="0"/>
        <unit type="dart" faction="concord" x="0" y="0"/>
        <unit type="kestrel" faction="concord" x="0" y="0"/>
        <unit type="kestrel" faction="concord" x="0" y="0"/>
      </spawn>
      <message from="lamplight" text="Launching the flight school. They have had the lecture, at least."/>
      <wait seconds="20"/>
      <enable trigger="sorties"/>
      <wait seconds="80"/>
      <enable trigger="all-out"/>
    </do>
  </trigger>

  <!-- A launch from a ship, again and again until she is stopped. -->
  <trigger id="sorties" name="Long Night sends bombers" enabled="false" repeat="true" interval="12">
    <when><status unit="long-night" is="active"/></when>
    <do>
      <spawn id="sortie" from="long-night">
        <unit type="hornet" faction="reavers" x="0" y="0" target="lamplight"/>
        <unit type="hornet" faction="reavers" x="0" y="0" target="lamplight"/>
        <unit type="hornet" faction="reavers" x="0" y="0" target="lamplight"/>
      </spawn>
    </do>
  </trigger>

  <trigger id="all-out" name="Long Night sends fireships" enabled="false" repeat="true" interval="15">
    <when><status unit="long-night" is="active"/></when>
    <do>
      <spawn id="fireships" from="long-night">
        <unit type="firefly" fit="firefly-fireship" faction="reavers" x="0" y="0" target="lamplight"/>
        <unit type="firefly" fit="firefly-fireship" faction="reavers" x="0" y="0" target="lamplight"/>
        <unit type="firefly" fit="firefly-fireship" faction="reavers" x="0" y="0" target="lamplight"/>
      </spawn>
    </do>
  </trigger>

  <!-- A repeating trigger with a counter: the dockers have three loads of plate. -->
  <trigger id="dockers" name="The dockers patch the guns" repeat="true" interval="25">
    <when>
      <health group="guns" below="0.9"/>
      <count group="guns" at-least="1"/>
      <variable name="loads" at-most="2"/>
    </when>
    <do>
      <add variable="loads"/>
      <repair group="guns" amount="500"/>
      <message from="lamplight" text="Dockers are out on the guns with welding torches. That is load {loads} of 3."/>
    </do>
  </trigger>

  <trigger id="guttering" name="The harbour is failing">
    <when><health unit="lamplight" below="0.7"/></when>
    <do><message from="lamplight" text="We are holed on three decks. Get them off us!"/></do>
  </trigger>

  <!-- The watch list is not defeated while a wave is still to come, so the lulls do not end the battle. -->
  <objective id="hold" kind="primary" text="Hold Lamplight against all three waves" score="500">
    <defeated/>
    <fail-when><defeated unit="lamplight"/></fail-when>
  </objective>
  <objective id="keep-guns" kind="secondary" text="Keep at least two of the harbour's guns" score="200">
    <fail-when><count group="guns" at-most="1"/></fail-when>
  </objective>
  <objective id="unscathed" kind="bonus" text="Keep the harbour above half of its health" score="150">
    <fail-when><health unit="lamplight" below="0.5"/></fail-when>
  </objective>
  <objective id="sink-long-night" kind="bonus" text="Stop Long Night within four minutes of the alarm" hidden="true" score="250">
    <defeated unit="long-night"/>
    <fail-when><time after="240"/></fail-when>
  </objective>
</scenario>
