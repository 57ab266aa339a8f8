<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Two Queens" difficulty="normal" format="1" seed="1" time-limit="600" music="line-of-battle"
          briefing="The Reaver clans follow the carrier Brood Mother, and will strike their colours if she falls. So will your fleet without the Meridian. You cannot beat them all, but they have left their queen, half repaired, in the north to hunt yours. Run with the Meridian, and send your heavy ships round the rocks."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true" command="meridian"/>
  <faction id="reavers" type="reavers" command="brood-mother" accepts-surrender="false"/>
  <deploy faction="concord" x="-1500" y="0" radius="900"/>

  <unit id="meridian" name="Meridian" type="haven" faction="concord" x="-1700" y="0"/>
  <unit id="far-cry" name="Far Cry" type="longbow" faction="concord" x="-1400" y="-480"/>
  <unit id="last-word" name="Last Word" type="longbow" faction="concord" x="-1400" y="480"/>
  <unit id="steadfast" name="Steadfast" type="sentinel" faction="concord" x="-1100" y="0"/>
  <unit id="constant" name="Constant" type="sentinel" faction="concord" x="-900" y="-300"/>
  <unit id="umbrella" name="Umbrella" type="warden" faction="concord" x="-1700" y="330"/>
  <unit id="picket-1" type="picket" faction="concord" x="-1450" y="-190" stance="defensive">
    <orders><guard target="meridian"/></orders>
  </unit>
  <unit id="picket-2" type="picket" faction="concord" x="-1450" y="190" stance="defensive">
    <orders><guard target="meridian"/></orders>
  </unit>

  <unit id="brood-mother" name="Brood Mother" type="hive" faction="reavers" x="2000" y="-1900" heading="180" order="hold">
    <damage section="prow" amount="1800"/>
    <damage section="main" amount="2200"/>
    <damage section="engine" amount="1400"/>
  </unit>
  <unit id="nettle" name="Nettle" type="scorpion" faction="reavers" x="3200" y="700" heading="180" target="meridian"/>
  <unit id="old-spite" name="Old Spite" type="scorpion" faction="reavers" x="3200" y="1700" heading="180" target="meridian"/>
  <unit id="gnasher" name="Gnasher" type="ravager" faction="reavers" x="2050" y="500" heading="180" target="meridian"/>
  <unit id="consort" name="Consort" type="stag" faction="reavers" x="1900" y="-100" heading="180" target="meridian"/>
  <unit id="marauder-1" type="marauder" faction="reavers" x="2150" y="240" heading="180" target="meridian"/>
  <unit id="marauder-2" type="marauder" faction="reavers" x="2150" y="760" heading="180" target="meridian"/>
  <unit id="marauder-3" type="marauder" faction="reavers" x="2350" y="500" heading="180" target="meridian"/>

  <prop type="crag" x="-150" y="-1050" heading="0"/>
  <prop type="rock" x="260" y="-880" heading="70"/>
  <prop type="pebble" x="-420" y="-760" heading="140"/>
  <prop type="rock" x="120" y="980" heading="210"/>
  <prop type="pebble" x="420" y="820" heading="280"/>
  <prop type="debris" x="0" y="380" heading="350"/>

  <trigger id="second-strike">
    <when><time after="50"/></when>
    <do>
      <spawn id="second-strike" watch="true">
        <unit id="striker-1" type="hornet" faction="reavers" x="300" y="1500" heading="-130" target="meridian"/>
        <unit id="striker-2" type="hornet" faction="reavers" x="410" y="1580" heading="-130" target="meridian"/>
        <unit id="striker-3" type="hornet" faction="reavers" x="520" y="1500" heading="-130" target="meridian"/>
        <unit id="late-comer" type="ravager" faction="reavers" x="500" y="1750" heading="-130" target="meridian"/>
      </spawn>
      <message text="Bombers and a destroyer from the south. They are going for the Meridian."/>
    </do>
  </trigger>

  <objective id="queen" kind="primary" text="Defeat the Brood Mother" score="500"><defeated unit="brood-mother"/></objective>
  <objective id="untouched" kind="secondary" text="Keep the Meridian above three quarters of her health" score="250">
    <fail-when><health unit="meridian" below="0.75"/></fail-when>
  </objective>
  <objective id="swift" kind="bonus" text="Do it within two minutes" score="250">
    <defeated unit="brood-mother"/>
    <fail-when><time after="120"/></fail-when>
  </objective>
</scenario>
