<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Cinder Rock" format="1" seed="1" time-limit="600" music="line-of-battle" environment="debris"
          briefing="The Reavers hold a harbour in the wreckage of an old war. Break its guard, silence the base and lie alongside until the boarders have it. Its stations will change hands with it. Fast ships suffer in this debris."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers"/>

  <unit id="resolute" name="Resolute" type="bastion" faction="concord" x="-1700" y="0">
    <orders><capture target="cinder-rock"/></orders>
  </unit>
  <unit id="vigil" name="Vigil" type="sentinel" faction="concord" x="-1550" y="-350"/>
  <unit id="patience" name="Patience" type="sentinel" faction="concord" x="-1550" y="350"/>
  <unit id="far-cry" name="Far Cry" type="longbow" faction="concord" x="-2050" y="200"/>
  <unit id="umbrella" name="Umbrella" type="warden" faction="concord" x="-1950" y="-250"/>
  <unit id="picket-1" type="picket" faction="concord" x="-1400" y="-120">
    <orders><guard target="resolute"/></orders>
  </unit>
  <unit id="picket-2" type="picket" faction="concord" x="-1400" y="120">
    <orders><guard target="resolute"/></orders>
  </unit>

  <unit id="cinder-rock" name="Cinder Rock" type="rock-base" faction="reavers" x="1400" y="0" heading="180"/>
  <unit id="north-gun" type="platform" faction="reavers" x="1150" y="-560" heading="180" base="cinder-rock"/>
  <unit id="south-gun" type="platform" faction="reavers" x="1150" y="560" heading="180" base="cinder-rock"/>
  <unit id="far-battery" type="battery" faction="reavers" x="2400" y="-500" heading="180" base="cinder-rock"/>
  <unit id="rear-battery" type="battery" faction="reavers" x="2400" y="500" heading="180" base="cinder-rock"/>
  <unit id="red-maw" name="Red Maw" type="ravager" faction="reavers" x="700" y="-200" heading="180"/>
  <unit id="nettle" name="Nettle" type="scorpion" faction="reavers" x="850" y="260" heading="180"/>
  <unit id="marauder-1" type="marauder" faction="reavers" x="550" y="-450" heading="180"/>
  <unit id="marauder-2" type="marauder" faction="reavers" x="550" y="450" heading="180"/>
  <unit id="wasp-1" type="wasp" faction="reavers" x="950" y="-80" heading="180"/>
  <unit id="wasp-2" type="wasp" faction="reavers" x="950" y="60" heading="180"/>

  <prop type="debris" x="-350" y="-650" heading="0"/>
  <prop type="debris" x="-200" y="700" heading="70"/>
  <prop type="crag" x="400" y="-1150" heading="140"/>
  <prop type="rock" x="1900" y="-1000" heading="210"/>
  <prop type="rock" x="500" y="1100" heading="280"/>
  <prop type="pebble" x="-700" y="250" heading="350"/>
  <prop type="pebble" x="1950" y="850" heading="60"/>

  <trigger id="raiders">
    <when><time after="45"/></when>
    <do>
      <spawn id="raiders" watch="true">
        <unit id="carrion" name="Carrion" type="ravager" faction="reavers" x="900" y="-1700" heading="110"/>
        <unit id="raider-1" type="marauder" faction="reavers" x="700" y="-1750" heading="110"/>
        <unit id="raider-2" type="hornet" faction="reavers" x="1100" y="-1600" heading="110"/>
        <unit id="raider-3" type="scorpion" faction="reavers" x="1150" y="-1850" heading="110"/>
      </spawn>
      <message text="A raiding party is coming home from the north."/>
    </do>
  </trigger>
  <trigger id="harbour-lost">
    <when><destroyed unit="cinder-rock"/></when>
    <do><end outcome="defeat" text="The harbour is destroyed, and there is nothing left to take."/></do>
  </trigger>

  <objective id="take" kind="primary" text="Capture Cinder Rock"><captured unit="cinder-rock"/></objective>
</scenario>
