<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Cinder Rock" difficulty="hard" format="1" seed="1" time-limit="600" music="line-of-battle" environment="debris"
          briefing="The Reavers hold a harbour in the wreckage of an old war, and its raiders are limping home from the north-west. Attack at once, and they will be mended and at your back. Meet them first, out of reach of the guns. Then silence the base and lie alongside until it is taken."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers"/>
  <deploy faction="concord" x="-2400" y="0" radius="900"/>

  <unit id="resolute" name="Resolute" type="bastion" faction="concord" x="-2400" y="0">
    <orders><capture target="cinder-rock"/></orders>
  </unit>
  <unit id="vigil" name="Vigil" type="sentinel" faction="concord" x="-2250" y="-350"/>
  <unit id="patience" name="Patience" type="sentinel" faction="concord" x="-2250" y="350"/>
  <unit id="far-cry" name="Far Cry" type="longbow" faction="concord" x="-2750" y="200"/>
  <unit id="umbrella" name="Umbrella" type="warden" faction="concord" x="-2650" y="-250"/>
  <unit id="picket-1" type="picket" faction="concord" x="-2100" y="-120">
    <orders><guard target="resolute"/></orders>
  </unit>
  <unit id="picket-2" type="picket" faction="concord" x="-2100" y="120">
    <orders><guard target="resolute"/></orders>
  </unit>

  <unit id="cinder-rock" name="Cinder Rock" type="rock-base" faction="reavers" x="1400" y="0" heading="180"/>
  <unit id="north-gun" type="platform" faction="reavers" x="1150" y="-560" heading="180" base="cinder-rock"/>
  <unit id="south-gun" type="platform" faction="reavers" x="1150" y="560" heading="180" base="cinder-rock"/>
  <unit id="far-battery" type="battery" faction="reavers" x="2400" y="-500" heading="180" base="cinder-rock"/>
  <unit id="rear-battery" type="battery" faction="reavers" x="2400" y="500" heading="180" base="cinder-rock"/>
  <unit id="red-maw" name="Red Maw" type="ravager" faction="reavers" x="700" y="-200" heading="180" group="guard"/>
  <unit id="nettle" name="Nettle" type="scorpion" faction="reavers" x="850" y="260" heading="180" group="guard"/>
  <unit id="marauder-1" type="marauder" faction="reavers" x="550" y="-450" heading="180" group="guard"/>
  <unit id="marauder-2" type="marauder" faction="reavers" x="550" y="450" heading="180" group="guard"/>
  <unit id="wasp-1" type="wasp" faction="reavers" x="950" y="-80" heading="180" group="guard"/>
  <unit id="wasp-2" type="wasp" faction="reavers" x="950" y="60" heading="180" group="guard"/>

  <prop type="debris" x="-350" y="-650" heading="0"/>
  <prop type="debris" x="-200" y="700" heading="70"/>
  <prop type="crag" x="400" y="-1150" heading="140"/>
  <prop type="rock" x="1900" y="-1000" heading="210"/>
  <prop type="rock" x="500" y="1100" heading="280"/>
  <prop type="pebble" x="-700" y="250" heading="350"/>
  <prop type="pebble" x="1950" y="850" heading="60"/>
  <region id="docks" x="1400" y="0" radius="1700"/>

  <trigger id="stand-to" name="The guard stays by the harbour">
    <when><time after="0"/></when>
    <do><orders group="guard"><guard target="cinder-rock"/></orders></do>
  </trigger>
  <trigger id="raiders">
    <when><time after="30"/></when>
    <do>
      <spawn id="raiders" watch="true">
        <unit id="carrion" name="Carrion" type="ravager" faction="reavers" x="-2100" y="-3000" heading="60" group="raiders">
          <damage section="prow" amount="1300"/>
          <damage section="main" amount="1500"/>
        </unit>
        <unit id="raider-1" type="marauder" faction="reavers" x="-2300" y="-3050" heading="60" group="raiders"/>
        <unit id="raider-2" type="hornet" faction="reavers" x="-1900" y="-2900" heading="60" group="raiders"/>
        <unit id="raider-3" type="scorpion" faction="reavers" x="-1850" y="-3150" heading="60" group="raiders">
          <damage section="prow" amount="1300"/>
          <damage section="main" amount="1500"/>
        </unit>
        <unit id="offal" name="Offal" type="ravager" faction="reavers" x="-2450" y="-3350" heading="60" group="raiders">
          <damage section="prow" amount="1300"/>
          <damage section="main" amount="1500"/>
        </unit>
        <unit type="mantis" faction="reavers" x="-2400" y="-2900" heading="60" group="raiders"/>
        <unit type="mantis" faction="reavers" x="-1700" y="-3300" heading="60" group="raiders"/>
      </spawn>
      <message text="A raiding party is coming home from the north-west."/>
    </do>
  </trigger>
  <trigger id="refit" name="The dockers mend the raiders">
    <when><in-region region="docks" group="raiders"/></when>
    <do>
      <repair group="raiders"/>
      <message from="carrion" text="Home, and the dockers are already aboard. Now, who is this?"/>
    </do>
  </trigger>
  <trigger id="harbour-lost">
    <when><destroyed unit="cinder-rock"/></when>
    <do><end outcome="defeat" text="The harbour is destroyed, and there is nothing left to take."/></do>
  </trigger>

  <objective id="take" kind="primary" text="Capture Cinder Rock" score="500"><captured unit="cinder-rock"/></objective>
  <objective id="raid" kind="primary" text="Defeat the raiders" score="250"><defeated spawn="raiders"/></objective>
  <objective id="flagship" kind="bonus" text="Keep Resolute above half of her health" score="250">
    <fail-when><health unit="resolute" below="0.5"/></fail-when>
  </objective>
  <objective id="prompt" kind="bonus" text="Take it within four minutes" score="250">
    <captured unit="cinder-rock"/>
    <fail-when><time after="240"/></fail-when>
  </objective>
</scenario>
