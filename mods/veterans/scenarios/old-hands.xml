<?xml version="1.0" encoding="UTF-8"?>
<!-- A scenario that lies in a mod always plays with that mod, and with those that the mod requires. -->
<scenario name="Old Hands" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="Five veterans against twice their number. The Reavers' Mantises have thicker prows than you remember."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers"/>

  <unit id="pension" name="Pension" type="old-sentinel" faction="concord" x="-900" y="-160"/>
  <unit id="long-service" name="Long Service" type="old-sentinel" faction="concord" x="-900" y="160"/>
  <unit type="ace-dart" faction="concord" x="-1100" y="-320"/>
  <unit type="ace-dart" faction="concord" x="-1100" y="0"/>
  <unit type="ace-dart" faction="concord" x="-1100" y="320"/>

  <unit id="upstart" name="Upstart" type="mantis" faction="reavers" x="900" y="-150" heading="180"/>
  <unit id="whelp" name="Whelp" type="mantis" faction="reavers" x="900" y="150" heading="180"/>
  <unit type="firefly" faction="reavers" x="1100" y="0" heading="180"/>
  <unit type="hornet" faction="reavers" x="1300" y="0" heading="180"/>
  <unit type="wasp" faction="reavers" x="1150" y="-300" heading="180"/>
  <unit type="wasp" faction="reavers" x="1150" y="300" heading="180"/>
  <unit type="wasp" faction="reavers" x="1300" y="-400" heading="180"/>
  <unit type="wasp" faction="reavers" x="1300" y="400" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="-200" heading="180"/>
  <unit type="wasp" faction="reavers" x="1450" y="200" heading="180"/>

  <prop type="rock" x="0" y="-600"/>
  <prop type="pebble" x="150" y="480"/>

  <objective id="win" text="Defeat the Reavers"><defeated faction="reavers"/></objective>
</scenario>
