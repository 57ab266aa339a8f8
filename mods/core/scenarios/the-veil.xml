<?xml version="1.0" encoding="UTF-8"?>
<scenario name="The Veil" difficulty="easy" format="1" seed="2" time-limit="600" music="line-of-battle" environment="nebula"
          briefing="The Marigold must bring her medicine through the Veil, where sensors reach barely past the guns. The convoy will follow its filed course unless you give it another, and the Reavers have bought a copy. They wait in the middle and to the south. Go round by the north."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true"/>
  <faction id="reavers" type="reavers" accepts-surrender="false"/>

  <unit id="marigold" name="Marigold" type="armoured-hauler" faction="concord" x="-2500" y="0" group="convoy">
    <orders><move x="-300" y="-250"/><move x="1500" y="200"/><move x="3900" y="0"/></orders>
  </unit>
  <unit id="juniper" name="Juniper" type="hauler" faction="concord" x="-2680" y="-150" group="convoy">
    <orders><move x="-300" y="-250"/><move x="1500" y="200"/><move x="3900" y="0"/></orders>
  </unit>
  <unit id="tansy" name="Tansy" type="hauler" faction="concord" x="-2680" y="150" group="convoy">
    <orders><move x="-300" y="-250"/><move x="1500" y="200"/><move x="3900" y="0"/></orders>
  </unit>
  <unit id="sorrel" name="Sorrel" type="hauler" faction="concord" x="-2860" y="0" group="convoy">
    <orders><move x="-300" y="-250"/><move x="1500" y="200"/><move x="3900" y="0"/></orders>
  </unit>
  <unit id="shepherd" name="Shepherd" type="sentinel" faction="concord" x="-2250" y="0" group="escort">
    <orders><guard target="marigold"/></orders>
  </unit>
  <unit id="umbrella" name="Umbrella" type="warden" faction="concord" x="-2330" y="220" group="escort">
    <orders><guard target="marigold"/></orders>
  </unit>
  <unit id="picket-1" type="picket" faction="concord" x="-2600" y="-380" group="escort">
    <orders><guard target="juniper"/></orders>
  </unit>
  <unit id="picket-2" type="picket" faction="concord" x="-2600" y="380" group="escort">
    <orders><guard target="tansy"/></orders>
  </unit>
  <unit id="dart-1" type="dart" faction="concord" x="-1900" y="-300" group="sweep">
    <orders><patrol><point x="-600" y="-600"/><point x="2200" y="-300"/><point x="1200" y="600"/><point x="-1200" y="400"/></patrol></orders>
  </unit>
  <unit id="dart-2" type="dart" faction="concord" x="-1970" y="-370" group="sweep">
    <orders><patrol><point x="-600" y="-600"/><point x="2200" y="-300"/><point x="1200" y="600"/><point x="-1200" y="400"/></patrol></orders>
  </unit>
  <unit id="dart-3" type="dart" faction="concord" x="-1970" y="-230" group="sweep">
    <orders><patrol><point x="-600" y="-600"/><point x="2200" y="-300"/><point x="1200" y="600"/><point x="-1200" y="400"/></patrol></orders>
  </unit>

  <unit id="marauder-1" type="marauder" faction="reavers" x="300" y="-2200" heading="120" order="hold" group="lookouts"/>
  <unit id="marauder-2" type="marauder" faction="reavers" x="500" y="-2300" heading="120" order="hold" group="lookouts"/>
  <unit id="wasp-1" type="wasp" faction="reavers" x="400" y="-2050" heading="120" order="hold" group="lookouts"/>
  <unit id="wasp-2" type="wasp" faction="reavers" x="600" y="-2130" heading="120" order="hold" group="lookouts"/>

  <prop type="nebula" x="-200" y="-1100" heading="0"/>
  <prop type="nebula" x="1500" y="1150" heading="70"/>
  <prop type="nebula" x="2700" y="-900" heading="140"/>
  <prop type="rock" x="-1200" y="700" heading="210"/>
  <prop type="pebble" x="-900" y="-650" heading="280"/>
  <prop type="crag" x="700" y="-900" heading="350"/>
  <prop type="pebble" x="500" y="600" heading="60"/>
  <prop type="ice" x="2300" y="600" heading="130"/>
  <region id="midway" x="600" y="700" radius="1700"/>
  <region id="beacon" x="3900" y="0" radius="450"/>

  <trigger id="ambush">
    <when><in-region region="midway" group="convoy"/></when>
    <do>
      <spawn id="ambush" watch="true">
        <unit id="lurker" name="Lurker" type="ravager" faction="reavers" x="1500" y="1000" heading="-140"/>
        <unit id="ambusher-1" type="marauder" faction="reavers" x="1280" y="950" heading="-140"/>
        <unit id="ambusher-2" type="marauder" faction="reavers" x="1700" y="860" heading="-140"/>
        <unit id="ambusher-3" type="hornet" faction="reavers" x="1400" y="800" heading="-140" target="marigold"/>
        <unit id="ambusher-4" type="hornet" faction="reavers" x="1520" y="760" heading="-140"/>
        <unit id="ambusher-5" type="scorpion" faction="reavers" x="1750" y="1150" heading="-140"/>
        <unit id="pall" name="Pall" type="stag" faction="reavers" x="1900" y="900" heading="-140" target="marigold"/>
        <unit type="mantis" fit="mantis-ambusher" faction="reavers" x="1200" y="1200" heading="-140" target="marigold"/>
        <unit type="mantis" fit="mantis-ambusher" faction="reavers" x="1750" y="650" heading="-140" target="marigold"/>
      </spawn>
      <message text="Contacts in the southern cloud, and one of them is large."/>
    </do>
  </trigger>
  <trigger id="convoy-lost">
    <when><defeated unit="marigold"/></when>
    <do><end outcome="defeat" text="The Marigold and her cargo are lost."/></do>
  </trigger>

  <objective id="deliver" kind="primary" text="Bring the Marigold to the beacon" score="500"><in-region region="beacon" unit="marigold"/></objective>
  <objective id="whole" kind="secondary" text="Lose no hauler" score="300">
    <fail-when><count group="convoy" at-most="3"/></fail-when>
  </objective>
  <objective id="lurker" kind="bonus" text="Defeat the lookouts in the north" score="200"><defeated group="lookouts"/></objective>
</scenario>
