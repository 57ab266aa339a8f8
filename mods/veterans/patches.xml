<?xml version="1.0" encoding="UTF-8"?>
<!-- A <patch> changes another mod's definition in place, in every battle in which this mod is active:
     its own scenario, and all others once you turn it on. It merges just as `extends` does. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <patch>
    <!-- Instant action now draws the new ships for the Concord. -->
    <faction id="concord" roster="+=ace-dart old-sentinel"/>

    <!-- The Reavers have learnt something too. -->
    <ship id="mantis" cost="*=1.1" abilities="+=chaff">
      <section id="prow" armor="+=200"/>
    </ship>

    <!-- What extends a patched definition gets the patch as well: the Firefly's cinder rocket extends this. -->
    <weapon id="rocket" range="+=100"/>
  </patch>
</definitions>
