<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario that lies in a mod always plays with that mod, and with those that the mod requires. -->
<scenario name="Old Hands" difficulty="normal" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="Five veterans against twice their number, and the Mantises have thicker prows than you remember. But the guns in the boneyard behind you still know your codes. Bring a Sentinel there to wake them, and hold still among the wrecks: the young ones never slow down for debris."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers" commander="novice"/>
  <faction id="boneyard" name="Boneyard" color="#b09a7c" neutral="true"/>

  <unit id="pension" name="Pension" type="old-sentinel" faction="concord" x="-900" y="-160" group="old-hands"/>
  <unit id="long-service" name="Long Service" type="old-sentinel" faction="concord" x="-900" y="160" group="old-hands"/>
  <unit type="ace-dart" faction="concord" x="-1100" y="-320"/>
  <unit type="ace-dart" faction="concord" x="-1100" y="0"/>
  <unit type="ace-dart" faction="concord" x="-1100" y="320"/>

  <unit id="upstart" name="Upstart" type="mantis" faction="reavers" x="2100" y="-150" heading="180"/>
  <unit id="whelp" name="Whelp" type="mantis" faction="reavers" x="2100" y="150" heading="180"/>
  <unit type="firefly" faction="reavers" x="2400" y="-120" heading="180"/>
  <unit type="firefly" faction="reavers" x="2300" y="0" heading="180"/>
  <unit type="hornet" faction="reavers" x="2500" y="0" heading="180"/>
  <unit type="marauder" faction="reavers" x="2750" y="0" heading="180"/>
  <unit type="wasp" faction="reavers" x="2350" y="-300" heading="180"/>
  <unit type="wasp" faction="reavers" x="2350" y="300" heading="180"/>
  <unit type="wasp" faction="reavers" x="2500" y="-400" heading="180"/>
  <unit type="wasp" faction="reavers" x="2500" y="400" heading="180"/>
  <unit type="wasp" faction="reavers" x="2650" y="-200" heading="180"/>
  <unit type="wasp" faction="reavers" x="2650" y="200" heading="180"/>

  <unit type="platform" faction="boneyard" x="-2100" y="-350" group="old-guns"/>
  <unit type="platform" faction="boneyard" x="-2100" y="350" group="old-guns"/>
  <unit type="platform" faction="boneyard" x="-2250" y="0" group="old-guns"/>

  <prop type="rock" x="0" y="-600"/>
  <prop type="pebble" x="150" y="480"/>
  <prop type="debris" x="-1400" y="-450"/>
  <prop type="debris" x="-1400" y="450"/>
  <prop type="debris" x="-1700" y="0"/>
  <region id="boneyard" x="-1900" y="0" radius="500"/>

  <trigger id="wake" name="The old guns wake">
    <when><in-region region="boneyard" group="old-hands"/></when>
    <do>
      <change-faction group="old-guns" to="concord"/>
      <message from="pension" text="Thirty years, and nobody changed the password."/>
    </do>
  </trigger>

  <objective id="win" text="Defeat the Reavers" score="500"><defeated faction="reavers"/></objective>
  <objective id="pensions" kind="bonus" text="Keep both Sentinels in the fight" score="250">
    <fail-when><any><defeated unit="pension"/><defeated unit="long-service"/></any></fail-when>
  </objective>
</scenario>
