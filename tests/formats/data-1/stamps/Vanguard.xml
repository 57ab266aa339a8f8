<?xml version="1.0" encoding="UTF-8"?>
<scenario>
  <requires mod="drill"/>
  <faction id="blue" name="Guard" player="true"/>
  <unit id="lancer-1" type="lancer" faction="blue" x="-10" y="0" group="wedge-1"/>
  <unit id="lancer-2" type="lancer" faction="blue" x="-138" y="-128" group="wedge-1"/>
  <unit id="lancer-3" type="lancer" faction="blue" x="-138" y="128" group="wedge-1"/>
  <unit id="lancer-4" type="lancer" faction="blue" x="-266" y="-256" group="wedge-1"/>
  <unit id="lancer-5" type="lancer" faction="blue" x="-266" y="256" group="wedge-1"/>
  <unit id="lancer-6" type="lancer" faction="blue" x="-394" y="-384" group="wedge-1"/>
  <unit id="lancer-7" type="lancer" faction="blue" x="-394" y="384" group="wedge-1"/>
</scenario>
