<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <weapon id="needle" name="Needle gun" kind="bullet" damage="2" range="650" speed="950" reload="0.25" spread="7"/>
  <weapon id="cannon" name="Cannon" kind="bullet" damage="6" range="950" speed="850" reload="0.6" spread="7"/>
  <weapon id="scatter" name="Scattergun" kind="bullet" pellets="6" spread="14" damage="3" range="560" speed="750" reload="1.1"/>
  <weapon id="driver" name="Mass driver" kind="bullet" damage="38" range="1250" speed="700" reload="2.6" spread="2" color="#ffd27a"/>
  <weapon id="lance" name="Lance" kind="beam" damage="45" range="900" reload="2" accuracy="0.75"/>
  <weapon id="great-lance" name="Great lance" kind="beam" damage="160" range="1150" reload="3.6" accuracy="0.8" color="#9fe8ff"/>

  <turret id="flak" name="Twin cannon" weapon="cannon" barrels="2" turn-rate="140" role="defense"/>
  <turret id="scatter-turret" name="Scatter turret" weapon="scatter" turn-rate="160" role="defense"/>
  <turret id="lance-turret" name="Lance turret" weapon="lance" turn-rate="60" role="offense" priority="corvette frigate destroyer cruiser"/>
  <turret id="great-lance-turret" name="Great lance turret" weapon="great-lance" turn-rate="30" role="offense"/>
  <turret id="driver-turret" name="Driver battery" weapon="driver" barrels="2" turn-rate="40" role="offense"/>
</definitions>
