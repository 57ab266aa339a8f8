<?xml version="1.0" encoding="UTF-8"?>
<!-- Weapons and their turrets, by who fires them. A weapon without a color fires in that of its faction. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <!-- Concord and Reavers alike -->
  <weapon id="needle" name="Needle gun" size="small" cost="8" for="concord reaver" kind="bullet" damage="2" range="650" speed="950" reload="0.25" spread="7"/>
  <weapon id="cannon" name="Cannon" size="small" cost="13" for="concord reaver" kind="bullet" damage="6" range="950" speed="850" reload="0.6" spread="7"/>
  <weapon id="shredder" name="Shredder" size="small" cost="6" for="concord reaver" kind="bullet" damage="2" range="520" speed="1300" reload="0.45" spread="5" color="#fff3c4"/>
  <weapon id="harpoon" name="Harpoon torpedo" size="large" cost="48" for="concord reaver" kind="torpedo" damage="520" range="3600" speed="170" acceleration="55" turn-rate="35" lifetime="35" health="22" reload="16" ammo="10"/>
  <turret id="flak" name="Twin cannon" size="small" cost="27" for="concord reaver" weapon="cannon" barrels="2" turn-rate="140" role="defense"/>
  <turret id="shredder" name="Shredder mount" size="small" cost="16" for="concord reaver" weapon="shredder" barrels="3" turn-rate="320" role="point-defense"/>
  <turret id="harpoon-tube" name="Harpoon tube" size="large" cost="51" for="concord reaver" weapon="harpoon" turn-rate="45" role="offense" priority="carrier cruiser base destroyer"/>

  <!-- Concord: beams and guided weapons, in blue -->
  <weapon id="lance" name="Lance" size="medium" cost="29" for="concord" kind="beam" damage="45" range="900" reload="2" accuracy="0.75"/>
  <weapon id="light-lance" name="Light lance" size="small" cost="15" for="concord" extends="lance" damage="26"/>
  <weapon id="great-lance" name="Great lance" size="large" cost="66" for="concord" kind="beam" damage="160" range="1150" reload="3.6" accuracy="0.8" color="#9fe8ff"/>
  <weapon id="pulse" name="Pulse gun" size="medium" cost="26" for="concord" kind="energy" damage="14" range="900" speed="1100" reload="0.9" spread="3" color="#7df0ff"/>
  <weapon id="burst" name="Burst cannon" size="small" cost="27" for="concord" kind="bullet" pellets="4" spread="6" damage="4" range="700" speed="1200" reload="0.8" color="#bfe0ff"/>
  <weapon id="javelin" name="Javelin missile" size="medium" cost="25" for="concord" kind="missile" damage="60" range="1900" speed="380" acceleration="300" turn-rate="170" lifetime="10" health="5" reload="4.5" ammo="40"/>
  <weapon id="wisp" name="Wisp" size="medium" cost="24" for="concord" kind="energy-missile" damage="70" range="1600" speed="320" turn-rate="140" lifetime="9" reload="6" color="#9db8ff"
          description="A guided knot of plasma, which point defense cannot stop."/>
  <weapon id="short-harpoon" name="Short harpoon" size="medium" cost="36" for="concord" extends="harpoon" damage="300" range="1200" health="18" reload="4" ammo="6" ignore="implausible-value"
          description="A bomber carries six, and goes home for more."/>
  <turret id="lance-turret" name="Lance turret" size="medium" cost="33" for="concord" weapon="lance" turn-rate="60" role="offense" priority="corvette frigate destroyer cruiser"/>
  <turret id="great-lance-turret" name="Great lance turret" size="large" cost="71" for="concord" weapon="great-lance" turn-rate="30" role="offense"/>
  <turret id="pulse-turret" name="Pulse turret" size="medium" cost="55" for="concord" weapon="pulse" barrels="2" turn-rate="90"/>
  <turret id="burst-turret" name="Burst turret" size="small" cost="30" for="concord" weapon="burst" turn-rate="180" role="offense" priority="bomber fighter"/>
  <turret id="javelin-rack" name="Javelin rack" size="medium" cost="51" for="concord" weapon="javelin" barrels="2" turn-rate="120" role="offense" priority="bomber corvette frigate"/>
  <turret id="wisp-turret" name="Wisp projector" size="medium" cost="25" for="concord" weapon="wisp" turn-rate="90" role="offense"/>

  <!-- Reavers: shot and rockets, in orange -->
  <weapon id="scatter" name="Scattergun" size="small" cost="16" for="reaver" kind="bullet" pellets="6" spread="14" damage="3" range="560" speed="750" reload="1.1"/>
  <weapon id="ripper" name="Ripper" size="medium" cost="32" for="reaver" kind="bullet" pellets="7" spread="12" damage="8" range="520" speed="700" reload="1.6" color="#ff6a3c"/>
  <weapon id="driver" name="Mass driver" size="medium" cost="18" for="reaver" kind="bullet" damage="38" range="1250" speed="900" reload="2.6" spread="2" color="#ffd27a"/>
  <weapon id="rocket" name="Rocket pod" size="medium" cost="45" for="reaver" kind="rocket" damage="55" range="700" speed="620" acceleration="520" reload="0.7" spread="4" ammo="24" color="#ffb35c"/>
  <weapon id="cinder" name="Cinder rocket" size="small" cost="24" for="reaver" extends="rocket" damage="30" reload="1.3" unset="ammo" color="#ff8a3c"/>
  <weapon id="barb" name="Barb missile" size="medium" cost="28" for="reaver" extends="javelin" damage="40" reload="2.8" ammo="64" color="#ff9d6b"/>
  <turret id="scatter-turret" name="Scatter turret" size="small" cost="16" for="reaver" weapon="scatter" turn-rate="160" role="defense"/>
  <turret id="ripper-turret" name="Ripper turret" size="medium" cost="38" for="reaver" weapon="ripper" turn-rate="110"/>
  <turret id="driver-turret" name="Driver battery" size="large" cost="31" for="reaver" weapon="driver" barrels="2" turn-rate="40" role="offense"/>
  <turret id="barb-rack" name="Barb rack" size="medium" cost="58" for="reaver" extends="javelin-rack" weapon="barb"/>

  <!-- Choir: light, in green. Nothing of theirs runs out, or can be shot down. -->
  <weapon id="spark" name="Spark" size="small" cost="13" for="choir" kind="energy" damage="5" range="680" speed="1300" reload="0.4" spread="4" color="#c4ffd9"/>
  <weapon id="halo" name="Halo" size="small" cost="22" for="choir" kind="beam" damage="16" range="460" reload="0.6" accuracy="0.9" color="#a8ffd8" description="Short, and it hardly misses."/>
  <weapon id="bolt" name="Bolt" size="medium" cost="30" for="choir" kind="energy" damage="26" range="1100" speed="1200" reload="1.3" spread="2" color="#5ff0b4"/>
  <weapon id="ray" name="Ray" size="large" cost="30" for="choir" kind="beam" damage="110" range="1350" reload="2.8" accuracy="0.75" color="#7dffb0"/>
  <weapon id="long-ray" name="Long ray" size="large" cost="81" for="choir" extends="ray" damage="230" range="1600" reload="4.2" color="#c8ff8a"/>
  <weapon id="mote" name="Mote" size="medium" cost="25" for="choir" kind="energy-missile" damage="55" range="1500" speed="300" turn-rate="120" lifetime="9" reload="3.6" color="#a6ff9e"/>
  <turret id="halo-turret" name="Halo turret" size="small" cost="24" for="choir" weapon="halo" turn-rate="200" role="defense"/>
  <turret id="bolt-turret" name="Bolt turret" size="medium" cost="33" for="choir" weapon="bolt" turn-rate="100"/>
  <turret id="ray-turret" name="Ray turret" size="large" cost="33" for="choir" weapon="ray" turn-rate="40" role="offense"/>
  <turret id="mote-turret" name="Mote font" size="medium" cost="59" for="choir" weapon="mote" barrels="2" turn-rate="120" role="offense"/>
</definitions>
