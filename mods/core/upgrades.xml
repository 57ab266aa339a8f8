<?xml version="1.0" encoding="UTF-8"?>
<!-- Upgrades for any navy. They add fixed amounts, so that one cost is about right on a small hull and a large one. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <upgrade id="plating" name="Plating" cost="11" description="More armor amidships, and a little less speed.">
    <section id="main" armor="+=600"/>
    <engine speed="*=0.93"/>
  </upgrade>
  <upgrade id="afterburner" name="Afterburner" cost="8" description="Closes the range, or keeps it open.">
    <engine speed="+=25" acceleration="*=1.3"/>
  </upgrade>
  <upgrade id="capacitor" name="Capacitor" cost="12" description="More energy, for hungry guns and for abilities.">
    <energy capacity="+=60" recharge="+=3"/>
  </upgrade>
  <upgrade id="sensor-mast" name="Sensor mast" cost="5" description="Sees through a cloak from far off.">
    <sensors detection="1400"/>
  </upgrade>
</definitions>
