<?xml version="1.0" encoding="UTF-8"?>
<scenario name="The Narrows" difficulty="easy" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="A Reaver pack is coming through the rocks for Lantern Deep, and more are hiding behind them. Your captains want to meet it in the Narrows, where the harbour cannot help them. Fall back, and fight under its guns."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers"/>
  <deploy faction="concord" x="-950" y="0" radius="750"/>

  <unit id="lantern" name="Lantern Deep" type="rock-base" faction="concord" x="-3100" y="120"/>
  <unit id="gate-gun" type="platform" faction="concord" x="-2750" y="-280" base="lantern"/>
  <unit type="platform" faction="concord" x="-2550" y="-230" base="lantern"/>
  <unit type="platform" faction="concord" x="-2750" y="480" base="lantern"/>
  <unit type="platform" faction="concord" x="-2450" y="100" base="lantern"/>
  <unit type="battery" faction="concord" x="-3150" y="-420" base="lantern"/>
  <unit type="battery" faction="concord" x="-3150" y="640" base="lantern"/>
  <unit id="resolute" name="Resolute" type="bastion" faction="concord" x="-950" y="0" group="line"/>
  <unit id="vigil" name="Vigil" type="sentinel" faction="concord" x="-850" y="-330" group="line"/>
  <unit id="patience" name="Patience" type="sentinel" faction="concord" x="-850" y="330" group="line"/>
  <unit id="umbrella" name="Umbrella" type="warden" faction="concord" x="-1000" y="-220" group="line"/>
  <unit id="far-cry" name="Far Cry" type="longbow" faction="concord" x="-1300" y="220" group="line"/>
  <unit id="picket-1" type="picket" faction="concord" x="-640" y="-160" group="line"/>
  <unit id="picket-2" type="picket" faction="concord" x="-640" y="160" group="line"/>
  <unit id="picket-3" type="picket" faction="concord" x="-900" y="560" group="line"/>
  <unit id="dart-1" type="dart" faction="concord" x="-1150" y="-120" group="line"/>
  <unit id="dart-2" type="dart" faction="concord" x="-1150" y="120" group="line"/>
  <unit id="dart-3" type="dart" faction="concord" x="-1100" y="-480" group="line"/>
  <unit id="dart-4" type="dart" faction="concord" x="-1120" y="440" group="line"/>
  <unit id="dart-5" type="dart" faction="concord" x="-1200" y="520" group="line"/>

  <unit id="red-maw" name="Red Maw" type="ravager" faction="reavers" x="1250" y="-220" heading="180"/>
  <unit id="long-tooth" name="Long Tooth" type="ravager" faction="reavers" x="1300" y="260" heading="180"/>
  <unit type="mantis" faction="reavers" x="950" y="300" heading="180"/>
  <unit id="gatecrasher" name="Gatecrasher" type="stag" faction="reavers" x="1550" y="260" heading="180"/>
  <unit id="marauder-1" type="marauder" faction="reavers" x="1150" y="-480" heading="180"/>
  <unit id="marauder-2" type="marauder" faction="reavers" x="1100" y="20" heading="180"/>
  <unit id="marauder-3" type="marauder" faction="reavers" x="1180" y="520" heading="180"/>
  <unit id="marauder-4" type="marauder" faction="reavers" x="1450" y="-520" heading="180"/>
  <unit id="marauder-5" type="marauder" faction="reavers" x="1500" y="20" heading="180"/>
  <unit id="wasp-1" type="wasp" faction="reavers" x="1680" y="-360" heading="180"/>
  <unit id="wasp-2" type="wasp" faction="reavers" x="1760" y="-430" heading="180"/>
  <unit id="wasp-3" type="wasp" faction="reavers" x="1760" y="-290" heading="180"/>
  <unit id="wasp-4" type="wasp" faction="reavers" x="1680" y="380" heading="180"/>
  <unit id="wasp-5" type="wasp" faction="reavers" x="1760" y="310" heading="180"/>
  <unit id="wasp-6" type="wasp" faction="reavers" x="1760" y="450" heading="180"/>

  <prop type="crag" x="150" y="-800" heading="20"/>
  <prop type="rock" x="520" y="-640" heading="110"/>
  <prop type="pebble" x="-130" y="-520" heading="60"/>
  <prop type="crag" x="260" y="860" heading="200"/>
  <prop type="rock" x="-160" y="720" heading="300"/>
  <prop type="pebble" x="560" y="600" heading="150"/>
  <prop type="pebble" x="190" y="130" heading="0"/>
  <prop type="ice" x="-330" y="-760" heading="40"/>
  <prop type="ice" x="760" y="830" heading="90"/>

  <trigger id="flank">
    <when><time after="25"/></when>
    <do>
      <spawn id="flankers" watch="true">
        <unit id="carrion" name="Carrion" type="ravager" faction="reavers" x="1150" y="-900" heading="150"/>
        <unit id="flanker-1" type="marauder" faction="reavers" x="950" y="-950" heading="150"/>
        <unit id="flanker-2" type="marauder" faction="reavers" x="1300" y="-760" heading="150"/>
        <unit id="flanker-3" type="hornet" faction="reavers" x="1050" y="-1080" heading="150"/>
        <unit id="flanker-4" type="hornet" faction="reavers" x="1350" y="-950" heading="150"/>
        <unit id="flanker-5" type="wasp" faction="reavers" x="1200" y="-1100" heading="150"/>
        <unit id="flanker-6" type="marauder" faction="reavers" x="1450" y="-1100" heading="150"/>
        <unit id="flanker-7" type="marauder" faction="reavers" x="1600" y="-950" heading="150"/>
      </spawn>
      <message text="More Reavers, from behind the northern rocks."/>
    </do>
  </trigger>

  <objective id="break-the-pack" kind="primary" text="Break the Reaver pack" score="500">
    <defeated faction="reavers"/>
    <defeated spawn="flankers"/>
    <fail-when><defeated unit="lantern"/></fail-when>
  </objective>
  <objective id="flagship" kind="secondary" text="Keep Resolute in the fight" score="250">
    <fail-when><defeated unit="resolute"/></fail-when>
  </objective>
  <objective id="harbour" kind="bonus" text="Keep Lantern Deep above three quarters of its health" score="250">
    <fail-when><health unit="lantern" below="0.75"/></fail-when>
  </objective>
</scenario>
