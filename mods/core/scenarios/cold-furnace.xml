<?xml version="1.0" encoding="UTF-8"?>
<!-- A blockade run. It shows cargo, a market, a pickup, salvage, and the conditions <delivered> and <credits>. -->
<scenario name="Cold Furnace" difficulty="normal" format="1" seed="2" time-limit="600" music="line-of-battle"
          briefing="The Reavers have ringed Ember Colony, and its furnace is going out. Sell 200 tonnes of ore there. The direct lane is covered by their gun platforms, so take the haulers south, past the Magpie and through the cloud. Press M for the market, and sell before the pursuit arrives."
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../../schemas/scenario.xsd">
  <faction id="concord" type="concord" player="true" credits="300"/>
  <faction id="reavers" type="reavers" accepts-surrender="false"/>
  <faction id="settlers" name="Settlers" color="#f5e05a" neutral="true" credits="6000"/>

  <!-- Half of a wreck's ore survives in its crate, so one hauler and the other's crate are still enough. -->
  <unit id="long-odds" name="Long Odds" type="armoured-hauler" faction="concord" x="-3600" y="-110" group="runners">
    <skills cargo="0.6"/>
    <cargo item="ore" amount="150"/>
    <cargo item="medicine" amount="20"/>
    <cargo item="drill-head"/>
    <cargo item="drill-head" damage="5"/>
  </unit>
  <unit id="small-change" name="Small Change" type="armoured-hauler" faction="concord" x="-3750" y="130" group="runners">
    <cargo item="ore" amount="150"/>
  </unit>
  <unit id="doorman" name="Doorman" type="sentinel" faction="concord" x="-3200" y="-250" group="escort"/>
  <unit id="crowbar" name="Crowbar" type="longbow" faction="concord" x="-3300" y="300" group="escort"/>
  <unit id="latch" name="Latch" type="picket" faction="concord" x="-3950" y="-330" group="escort"/>

  <unit id="ember" name="Ember Colony" type="colony" faction="settlers" x="3400" y="0">
    <market>
      <buys item="ore" price="5" amount="300"/>
      <buys item="water" price="2"/>
      <buys item="medicine" price="25" amount="40"/>
      <buys item="drill-head" price="220" amount="2"/>
      <buys item="reactor-core" price="900" amount="1"/>
      <sells item="alloy" price="14" amount="60"/>
      <sells item="missiles" price="20" amount="30"/>
      <sells item="torpedoes" price="45" amount="8"/>
      <repairs price="0.1" rate="150"/>
    </market>
  </unit>
  <unit id="magpie" name="Magpie" type="hauler" faction="settlers" x="-900" y="1500" heading="200" order="hold">
    <cargo item="reactor-core"/>
  </unit>

  <unit id="bailiff" name="Bailiff" type="ravager" faction="reavers" x="700" y="-200" heading="180" order="hold"/>
  <unit id="tithe" name="Tithe" type="marauder" faction="reavers" x="200" y="500" heading="180">
    <cargo item="medicine" amount="40"/>
    <orders><patrol><point x="200" y="900"/><point x="200" y="-900"/></patrol></orders>
  </unit>
  <unit id="lien" name="Lien" type="scorpion" faction="reavers" x="1300" y="100" heading="180" order="hold"/>
  <unit type="platform" faction="reavers" x="300" y="-350" heading="180"/>
  <unit type="platform" faction="reavers" x="300" y="200" heading="180"/>
  <unit type="snare" faction="reavers" x="900" y="-600" heading="180"/>
  <unit type="platform" faction="reavers" x="1100" y="-250" heading="180"/>
  <unit id="embargo" name="Embargo" type="stag" faction="reavers" x="650" y="100" heading="180" order="hold"/>
  <unit id="excise" name="Excise" type="mantis" faction="reavers" x="900" y="350" heading="180" target="small-change"/>
  <unit type="marauder" faction="reavers" x="400" y="-800" heading="180">
    <orders><guard target="bailiff"/></orders>
  </unit>

  <prop type="crag" x="-1300" y="950" heading="40"/>
  <prop type="rock" x="-1700" y="-800" heading="160"/>
  <prop type="crag" x="1500" y="-1100" heading="250"/>
  <prop type="rock" x="1700" y="850" heading="10"/>
  <prop type="nebula" x="500" y="2300" heading="0"/>

  <region id="roads" x="3400" y="0" radius="1500"/>

  <!-- The crews give the player half a minute at the dock, and then sell the ore themselves. -->
  <trigger id="cast-off" name="Cast off">
    <when><time after="0"/></when>
    <do>
      <orders group="runners"><dock at="ember" seconds="30"/><trade at="ember" sell="ore"/><dock at="ember"/></orders>
      <orders group="escort"><guard target="long-odds"/></orders>
      <wait seconds="11"/>
      <pickup at="magpie" for="concord" item="reactor-core" price="250"/>
      <message from="magpie" text="Psst, Concord. One reactor core, 250 credits. Ember would pay 900, but I am not flying through that."/>
    </do>
  </trigger>

  <trigger id="pursuit" name="The pursuit">
    <when><in-region region="roads" group="runners"/></when>
    <do>
      <message from="ember" text="We see you, runners. The berths are clear, and the market is open."/>
      <wait seconds="12"/>
      <spawn id="collectors">
        <unit id="distraint" name="Distraint" type="ravager" faction="reavers" x="1500" y="-2500" heading="60"/>
        <unit type="marauder" faction="reavers" x="1800" y="-2600" heading="60"/>
        <unit type="marauder" faction="reavers" x="2050" y="-2750" heading="60"/>
        <unit id="garnish" name="Garnish" type="mantis" faction="reavers" x="2550" y="2200" heading="300" target="small-change"/>
        <unit type="firefly" faction="reavers" x="2300" y="2100" heading="300" target="long-odds"/>
        <unit type="hornet" faction="reavers" x="2100" y="2200" heading="300"/>
        <unit type="hornet" faction="reavers" x="2300" y="2350" heading="300"/>
      </spawn>
      <message from="ember" text="More Reavers, from both sides. Unload, and be quick about it!"/>
    </do>
  </trigger>

  <trigger id="spill" name="A runner is lost">
    <when><count group="runners" at-most="1"/></when>
    <do><message text="One hold is not enough. Right-click a wreck's crate to collect what is left of its ore."/></do>
  </trigger>

  <objective id="deliver" kind="primary" text="Sell 200 ore at Ember Colony" score="500">
    <delivered item="ore" at="ember" faction="concord" amount="200"/>
    <fail-when><count group="runners" at-most="0"/></fail-when>
  </objective>
  <objective id="profit" kind="secondary" text="Have 2,000 credits" score="200">
    <credits faction="concord" at-least="2000"/>
  </objective>
  <objective id="core" kind="bonus" text="Bring Ember a reactor core" score="250">
    <delivered item="reactor-core" at="ember"/>
  </objective>
</scenario>
