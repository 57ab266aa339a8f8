<?xml version="1.0" encoding="UTF-8"?>
<!-- Fleets to start from in the skirmish builder. Each is worth about 2,400 points. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <fleet id="the-wall" name="The wall" faction="concord" description="Cutters and flak behind forward shields. It is built to meet the Reavers.">
    <unit type="bastion" fit="bastion-citadel"/>
    <unit type="sentinel" fit="sentinel-opener" count="4"/>
    <unit type="picket" fit="picket-sweeper" count="2"/>
    <unit type="kestrel" fit="kestrel-opener" count="3"/>
  </fleet>

  <fleet id="shieldbreakers" name="Shieldbreakers" faction="concord" description="Railguns on every hull. It is built to meet the Choir.">
    <unit type="longbow" fit="longbow-marksman" count="2"/>
    <unit type="sentinel" fit="sentinel-breaker" count="3"/>
    <unit type="picket" fit="picket-breaker" count="3"/>
    <unit type="dart" fit="dart-breaker" count="4"/>
  </fleet>

  <fleet id="the-ambush" name="The ambush" faction="reavers" description="Shrouds, grapnels, mines and fireships.">
    <unit type="stag" fit="stag-butcher"/>
    <unit type="ravager" fit="ravager-ambusher"/>
    <unit type="mantis" fit="mantis-ambusher" count="4"/>
    <unit type="marauder" fit="marauder-sower" count="3"/>
    <unit type="firefly" fit="firefly-fireship" count="4"/>
  </fleet>

  <fleet id="the-procession" name="The procession" faction="choir" description="Hymns behind drones and shock waves. It is built to meet the Reavers.">
    <unit type="requiem" fit="requiem-searing"/>
    <unit type="anthem" fit="anthem-searing" count="2"/>
    <unit type="cantor" fit="cantor-precentor" count="2"/>
    <unit type="psalm" fit="psalm-searing"/>
    <unit type="chime" fit="chime-usher" count="2"/>
  </fleet>
</definitions>
