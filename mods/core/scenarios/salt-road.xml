<?xml version="1.0" encoding="UTF-8"?>
<!-- An escort. It shows regions, an ambush, a failure condition, and a faction that changes sides. -->
<scenario name="The Salt Road" difficulty="normal" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="Tern Colony has nine days of water left. Bring at least two of three haulers down the Salt Road to the gate. The Reavers lie in wait at the Jaws and on the last mile, and they go for any hauler in reach. Halt the convoy, and let the escort spring each trap first."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers" accepts-surrender="false"/>
  <faction id="strays" name="Last convoy" color="#f5e05a" neutral="true"/>

  <unit id="patient-ox" name="Patient Ox" type="hauler" faction="concord" x="-4600" y="0" group="convoy"/>
  <unit id="rain-barrel" name="Rain Barrel" type="hauler" faction="concord" x="-4820" y="-130" group="convoy"/>
  <unit id="second-helping" name="Second Helping" type="hauler" faction="concord" x="-4820" y="130" group="convoy"/>

  <unit id="shepherd" name="Shepherd" type="bastion" faction="concord" x="-4200" y="0" group="escort"/>
  <unit id="crook" name="Crook" type="sentinel" faction="concord" x="-4500" y="-420" group="escort"/>
  <unit id="lantern" name="Lantern" type="sentinel" faction="concord" x="-4500" y="420" group="escort"/>
  <unit id="fly" name="Fly" type="picket" faction="concord" x="-5050" y="-330" group="escort"/>
  <unit id="moss" name="Moss" type="picket" faction="concord" x="-5050" y="330" group="escort"/>

  <unit id="dewpoint" name="Dewpoint" type="armoured-hauler" faction="strays" x="600" y="650" heading="25" order="hold">
    <damage amount="1100"/>
  </unit>

  <prop type="crag" x="-2100" y="-950" heading="20"/>
  <prop type="rock" x="-1650" y="-720" heading="100"/>
  <prop type="crag" x="-1900" y="1000" heading="200"/>
  <prop type="rock" x="-2450" y="780" heading="310"/>
  <prop type="debris" x="500" y="1300" heading="40"/>
  <prop type="ice" x="50" y="480" heading="0"/>
  <prop type="ice" x="430" y="800" heading="130"/>
  <prop type="nebula" x="2900" y="-1900" heading="0"/>

  <region id="jaws" x="-2200" y="0" radius="900"/>
  <region id="north-rocks" x="-1500" y="-2100" radius="900" environment="asteroids"/>
  <region id="south-rocks" x="-1500" y="2100" radius="900" environment="asteroids"/>
  <region id="last-mile" x="2000" y="0" radius="1000"/>
  <region id="jaws-reach" x="-1700" y="0" radius="2000"/>
  <region id="toll-reach" x="2800" y="0" radius="2600"/>
  <region id="gate" x="5200" y="0" radius="700"/>

  <!-- Orders can be given to a whole group, which then keeps its formation. -->
  <trigger id="cast-off" name="Cast off">
    <when><time after="0"/></when>
    <do>
      <orders group="convoy"><move x="5400" y="0"/><hold/></orders>
      <orders group="escort"><guard target="patient-ox"/></orders>
      <message from="patient-ox" text="Forty thousand tonnes of ice, under way. We do not dodge, Shepherd, so stay close."/>
      <wait seconds="7"/>
      <message from="shepherd" text="Close as paint, Ox. All ships, watch the rocks ahead."/>
    </do>
  </trigger>

  <!-- An ambush: entering a region springs it. Both spawns are watched, so <defeated/> means all of them. -->
  <trigger id="ambush" name="Ambush in the Jaws">
    <when><in-region region="jaws" faction="concord"/></when>
    <do>
      <spawn id="north-jaw" watch="true">
        <unit type="firefly" faction="reavers" x="-1500" y="-1500" heading="130" group="raiders"/>
        <unit type="firefly" faction="reavers" x="-1300" y="-1400" heading="130" group="raiders"/>
        <unit type="hornet" faction="reavers" x="-1300" y="-1650" heading="130" group="raiders"/>
      </spawn>
      <message from="crook" text="Engines lighting in the rocks, port side!"/>
      <wait seconds="8"/>
      <spawn id="south-jaw" watch="true">
        <unit type="firefly" faction="reavers" x="-1300" y="1500" heading="230" group="raiders"/>
        <unit type="hornet" faction="reavers" x="-1100" y="1450" heading="230" group="raiders"/>
        <unit type="wasp" faction="reavers" x="-1250" y="1700" heading="230" group="raiders"/>
      </spawn>
      <message from="lantern" text="And starboard. So that is why they call it the Jaws."/>
      <reveal objective="break-ambush"/>
    </do>
  </trigger>

  <!-- A neutral ship joins the player when an escort comes near. -->
  <trigger id="survivor" name="A survivor">
    <when><distance group="escort" to="dewpoint" within="1300"/></when>
    <do>
      <message from="dewpoint" text="Is that a Concord hull? This is Dewpoint. We have been playing dead for six days."/>
      <change-faction unit="dewpoint" to="concord"/>
      <orders unit="dewpoint"><hold seconds="8"/><move x="5300" y="350"/><hold/></orders>
      <reveal objective="rescue"/>
    </do>
  </trigger>

  <trigger id="toll" name="The toll">
    <when><in-region region="last-mile" faction="concord"/></when>
    <do>
      <spawn id="toll-gang">
        <unit id="tollkeeper" name="Tollkeeper" type="ravager" faction="reavers" x="3200" y="-1300" heading="140" group="tollmen"/>
        <unit type="firefly" faction="reavers" x="2950" y="-1400" heading="140" group="tollmen"/>
        <unit type="firefly" faction="reavers" x="3400" y="-1100" heading="140" group="tollmen"/>
        <unit type="hornet" faction="reavers" x="3350" y="-1500" heading="140" group="tollmen"/>
        <unit type="hornet" faction="reavers" x="3480" y="-1400" heading="140" group="tollmen"/>
        <unit type="firefly" faction="reavers" x="3050" y="-1600" heading="140" group="tollmen"/>
        <unit type="mantis" faction="reavers" x="3550" y="-1250" heading="140" group="tollmen"/>
      </spawn>
      <message from="tollkeeper" text="This is a toll road, Concord. The toll is everything."/>
      <reveal objective="stop-tollkeeper"/>
    </do>
  </trigger>

  <!-- Raiders leave the escort alone while a hauler is within their reach. -->
  <trigger id="pounce" name="A hauler is in the Jaws" repeat="true" interval="5">
    <when><in-region region="jaws-reach" group="convoy"/></when>
    <do><orders group="raiders"><attack target="rain-barrel"/><attack target="second-helping"/></orders></do>
  </trigger>
  <trigger id="levy" name="A hauler is on the last mile" repeat="true" interval="5">
    <when><in-region region="toll-reach" group="convoy"/></when>
    <do><orders group="tollmen"><attack target="rain-barrel"/><attack target="second-helping"/></orders></do>
  </trigger>

  <trigger id="first-loss" name="A hauler is lost">
    <when><count group="convoy" at-most="2"/></when>
    <do><message from="shepherd" text="We have lost a hauler. Tern cannot spare another."/></do>
  </trigger>

  <objective id="deliver" kind="primary" text="Bring at least two haulers to the gate" score="500">
    <in-region region="gate" group="convoy" count="2"/>
    <fail-when><count group="convoy" at-most="1"/></fail-when>
  </objective>
  <!-- An objective with only a <fail-when> is met by winning without failing it. -->
  <objective id="every-drop" kind="secondary" text="Lose no hauler of the convoy" score="200">
    <fail-when><count group="convoy" at-most="2"/></fail-when>
  </objective>
  <objective id="break-ambush" kind="secondary" text="Break the ambush" hidden="true" score="100"><defeated/></objective>
  <objective id="stop-tollkeeper" kind="bonus" text="Put the Tollkeeper out of business" hidden="true" score="150">
    <defeated unit="tollkeeper"/>
  </objective>
  <objective id="rescue" kind="bonus" text="Bring Dewpoint to the gate too" hidden="true" score="250">
    <in-region region="gate" unit="dewpoint"/>
    <fail-when><destroyed unit="dewpoint"/></fail-when>
  </objective>
</scenario>
