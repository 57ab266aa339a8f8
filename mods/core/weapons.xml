<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <weapon id="needle" name="Needle gun" kind="bullet" damage="2" range="650" speed="950" reload="0.25" spread="7"/>
  <weapon id="cannon" name="Cannon" kind="bullet" damage="6" range="950" speed="850" reload="0.6" spread="7"/>
  <weapon id="scatter" name="Scattergun" kind="bullet" pellets="6" spread="14" damage="3" range="560" speed="750" reload="1.1"/>
  <weapon id="driver" name="Mass driver" kind="bullet" damage="38" range="1250" speed="700" reload="2.6" spread="2" color="#ffd27a"/>
  <weapon id="lance" name="Lance" kind="beam" damage="45" range="900" reload="2" accuracy="0.75"/>
  <weapon id="great-lance" name="Great lance" kind="beam" damage="160" range="1150" reload="3.6" accuracy="0.8" color="#9fe8ff"/>
  <weapon id="pulse" name="Pulse gun" kind="energy" damage="14" range="900" speed="1100" reload="0.9" spread="3" color="#7df0ff"/>
  <weapon id="shredder" name="Shredder" kind="bullet" damage="2" range="520" speed="1300" reload="0.45" spread="5" color="#fff3c4"/>
  <weapon id="rocket" name="Rocket pod" kind="rocket" damage="55" range="700" speed="620" acceleration="520" reload="0.7" spread="4" ammo="8" color="#ffb35c"/>
  <weapon id="javelin" name="Javelin missile" kind="missile" damage="60" range="1900" speed="380" acceleration="300" turn-rate="170" lifetime="10" health="5" reload="4.5" ammo="40"/>
  <weapon id="barb" name="Barb missile" extends="javelin" damage="40" reload="2.8" ammo="64" color="#ff9d6b"/>
  <weapon id="wisp" name="Wisp" kind="energy-missile" damage="70" range="1600" speed="320" turn-rate="140" lifetime="9" reload="6" color="#c9a6ff"
          description="A guided knot of plasma, which point defense cannot stop."/>
  <weapon id="harpoon" name="Harpoon torpedo" kind="torpedo" damage="520" range="3600" speed="170" acceleration="55" turn-rate="35" lifetime="35" health="22" reload="16" ammo="10"/>
  <weapon id="short-harpoon" name="Short harpoon" extends="harpoon" damage="300" range="1200" health="12" reload="4" ammo="2" ignore="implausible-value"
          description="A bomber carries two, and goes home for more."/>

  <turret id="flak" name="Twin cannon" weapon="cannon" barrels="2" turn-rate="140" role="defense"/>
  <turret id="scatter-turret" name="Scatter turret" weapon="scatter" turn-rate="160" role="defense"/>
  <turret id="lance-turret" name="Lance turret" weapon="lance" turn-rate="60" role="offense" priority="corvette frigate destroyer cruiser"/>
  <turret id="great-lance-turret" name="Great lance turret" weapon="great-lance" turn-rate="30" role="offense"/>
  <turret id="driver-turret" name="Driver battery" weapon="driver" barrels="2" turn-rate="40" role="offense"/>
  <turret id="pulse-turret" name="Pulse turret" weapon="pulse" barrels="2" turn-rate="90"/>
  <turret id="shredder" name="Shredder mount" weapon="shredder" barrels="3" turn-rate="320" role="point-defense"/>
  <turret id="javelin-rack" name="Javelin rack" weapon="javelin" barrels="2" turn-rate="120" role="offense" priority="bomber corvette frigate"/>
  <turret id="barb-rack" name="Barb rack" extends="javelin-rack" weapon="barb"/>
  <turret id="wisp-turret" name="Wisp projector" weapon="wisp" turn-rate="90" role="offense"/>
  <turret id="harpoon-tube" name="Harpoon tube" weapon="harpoon" turn-rate="45" role="offense" priority="carrier cruiser base destroyer"/>
</definitions>
