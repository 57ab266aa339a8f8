<?xml version="1.0" encoding="UTF-8"?>
<!-- What cannot move and can shoot: two stations and an asteroid base for each navy. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <!-- Concord -->
  <station id="platform" name="Gun platform" cost="150" description="Holds one spot with a lance and a cannon.">
    <hull radius="48" mass="3000"/>
    <section id="main" health="1950" armor="600"/>
    <mount id="lance" turret="lance-turret" x="18" y="0"/>
    <mount id="cannon" turret="flak" x="-18" y="0"/>
  </station>

  <station id="battery" name="Missile battery" extends="platform" cost="150" description="Reaches far, and shoots down what is fired back.">
    <hull shape="31,-11 31,11 39,21 34,34 21,39 11,31 -11,31 -21,39 -34,34 -39,21 -31,11 -31,-11 -39,-21 -34,-34 -21,-39 -11,-31 11,-31 21,-39 34,-34 39,-21"/>
    <mount id="lance" remove="true"/>
    <mount id="rack" turret="javelin-rack" x="18" y="0"/>
    <mount id="cannon" turret="shredder"/>
  </station>

  <base id="rock-base" name="Asteroid base" cost="700" description="A harbour dug into a rock, with guns on its rim.">
    <hull radius="220" mass="800000"/>
    <section id="main" health="5600" armor="1450"/>
    <mount id="east" turret="great-lance-turret" x="165" y="0" facing="0" arc="220"/>
    <mount id="north" turret="flak" x="-80" y="-145" facing="-120" arc="220"/>
    <mount id="south" turret="flak" x="-80" y="145" facing="120" arc="220"/>
  </base>

  <!-- Reavers -->
  <station id="snare" name="Snare" tags="reaver" cost="170" abilities="firebomb" description="Barbs for what keeps away, and a ripper for what does not.">
    <hull radius="56" mass="3200" shape="55,0 33,6 21,15 21,29 17,52 5,34 -8,25 -21,29 -44,32 -31,15 -26,0 -34,-11 -44,-32 -24,-24 -8,-25 0,-36 17,-52 16,-30 21,-15 34,-11"/>
    <section id="main" health="2000" armor="900"/>
    <mount id="ripper" turret="ripper-turret" x="14" y="0"/>
    <mount id="rack" turret="barb-rack" x="-14" y="0"/>
  </station>

  <station id="nest" name="Nest" tags="reaver" cost="260" description="A hollow wreck that hums with Wasps.">
    <hull radius="78" mass="7000" shape="77,0 51,11 58,31 34,31 17,29 10,45 -2,66 -16,49 -38,67 -35,39 -56,35 -44,14 -34,0 -44,-14 -56,-35 -35,-39 -39,-67 -16,-49 -2,-66 10,-45 17,-29 34,-31 58,-31 51,-11"/>
    <section id="main" health="2600" armor="600"/>
    <mount id="top" turret="flak" x="0" y="0"/>
    <hangar id="wasps" ship="wasp" stock="6" max-active="4" interval="3"/>
  </station>

  <base id="warren" name="Warren" tags="reaver" cost="700" description="A rock full of tunnels, and every tunnel full of Hornets.">
    <hull radius="230" mass="850000"/>
    <section id="main" health="5600" armor="1800"/>
    <mount id="east" turret="driver-turret" x="160" y="0" facing="0" arc="260"/>
    <mount id="north" turret="flak" x="-80" y="-145" facing="-120" arc="220"/>
    <mount id="south" turret="flak" x="-80" y="145" facing="120" arc="220"/>
    <hangar id="hornets" ship="hornet" stock="4" max-active="2" interval="5"/>
  </base>

  <!-- Choir -->
  <station id="prism" name="Prism" tags="choir" cost="150" description="One ray, and a long view.">
    <hull radius="50" mass="2000" shape="49,0 39,8 25,14 11,19 0,29 -12,38 -24,42 -27,30 -25,14 -22,0 -25,-15 -27,-30 -25,-42 -12,-38 0,-29 11,-19 25,-15 39,-8"/>
    <shield capacity="1500" recharge="55" delay="4"/>
    <section id="main" health="900"/>
    <mount id="ray" turret="ray-turret" x="0" y="0"/>
  </station>

  <station id="belfry" name="Belfry" extends="prism" cost="220" abilities="harmony dirge" description="Keeps its friends' shields up, and its enemies slow.">
    <hull radius="62" shape="61,0 53,9 41,15 28,16 34,28 35,41 31,53 18,51 8,43 0,32 -8,43 -18,51 -30,53 -35,41 -34,28 -28,16 -41,15 -53,9 -61,0 -53,-9 -41,-15 -28,-16 -34,-28 -35,-41 -31,-53 -18,-51 -8,-43 0,-32 8,-43 18,-51 31,-53 35,-41 34,-28 28,-16 41,-15 53,-9"/>
    <shield capacity="2000"/>
    <mount id="ray" remove="true"/>
    <mount id="motes" turret="mote-turret" x="16" y="0"/>
    <mount id="halo" turret="halo-turret" x="-16" y="0"/>
  </station>

  <base id="cloister" name="Cloister" tags="choir" cost="700" abilities="harmony" description="A monastery in a rock, under a shield that hums.">
    <hull radius="210" mass="700000"/>
    <shield capacity="3500" recharge="80" delay="4"/>
    <section id="main" health="3800"/>
    <mount id="east" turret="ray-turret" x="150" y="0" facing="0" arc="260"/>
    <mount id="heart" turret="mote-turret" x="0" y="0"/>
    <mount id="north" turret="halo-turret" x="-75" y="-130" facing="-120" arc="220"/>
    <mount id="south" turret="halo-turret" x="-75" y="130" facing="120" arc="220"/>
  </base>
</definitions>
