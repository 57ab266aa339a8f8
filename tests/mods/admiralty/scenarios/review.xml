<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Fleet review" seed="1" spectate="true">
  <faction id="blue" player="true"/>
  <faction id="red"/>

  <unit id="regent" type="dread" faction="blue" x="0" y="0"/>
  <unit type="picket" faction="blue" x="400" y="-400"/>
  <unit type="picket" fit="jammer" faction="blue" x="400" y="400"/>

  <unit type="monitor" faction="red" x="3600" y="0" heading="180"/>
  <unit type="wraith" faction="red" x="3000" y="600" heading="180"/>
  <unit type="wraith" faction="red" x="3000" y="-600" heading="180"/>
  <unit type="picket" fit="brawler" faction="red" x="2600" y="200" heading="180"/>
  <unit type="picket" faction="red" x="2600" y="-200" heading="180"><mount id="aft" turret="ion"/></unit>
</scenario>
