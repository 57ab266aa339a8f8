<?xml version="1.0" encoding="UTF-8"?>
<!-- Ships and places with no guns. The last three ships are the transports of the three navies. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <faction id="civilians" name="Civilians" color="#f5e05a" description="Everybody who only wants to get there."
           roster="hauler courier tug tanker liner buoy trading-post colony"/>

  <ship id="hauler" name="Hauler" class="transport" tags="civilian" cost="60" description="Unarmed, and worth protecting.">
    <hull radius="54" mass="2600" cargo="400" shape="52,0 47,11 33,11 33,22 8,22 8,13 3,13 3,22 -22,22 -22,13 -32,13 -37,19 -50,17 -46,0 -50,-17 -37,-19 -32,-13 -22,-13 -22,-22 3,-22 3,-13 8,-13 8,-22 33,-22 33,-11 47,-11"/>
    <engine speed="70" acceleration="16" turn-rate="20"/>
    <section id="main" health="1800" armor="200"/>
  </ship>

  <ship id="courier" name="Courier" class="transport" tags="civilian" cost="40" abilities="chaff" description="A small hold, and the legs to keep it.">
    <hull radius="30" mass="500" cargo="40" shape="29,0 24,6 10,8 10,12 -8,12 -8,7 -14,7 -16,15 -25,15 -25,5 -22,0 -25,-5 -25,-15 -16,-15 -14,-7 -8,-7 -8,-12 10,-12 10,-8 24,-6"/>
    <engine speed="150" acceleration="60" turn-rate="60"/>
    <section id="main" health="700"/>
  </ship>

  <ship id="tug" name="Tug" class="transport" tags="civilian" cost="40" description="An engine with a pair of fenders.">
    <hull radius="36" mass="1800" cargo="80" shape="20,0 20,9 30,11 30,19 12,19 8,13 -6,13 -10,22 -27,22 -30,12 -24,8 -24,0 -24,-8 -30,-12 -27,-22 -10,-22 -6,-13 8,-13 12,-19 30,-19 30,-11 20,-9"/>
    <engine speed="80" acceleration="40" turn-rate="45"/>
    <section id="main" health="1200" armor="400"/>
  </ship>

  <ship id="tanker" name="Tanker" class="transport" tags="civilian" cost="110" description="Three tanks on a spine, and very slow.">
    <hull radius="92" mass="7500" cargo="1500" shape="90,0 85,9 68,9 62,23 52,28 42,28 32,23 27,10 22,23 12,28 2,28 -8,23 -13,10 -18,23 -28,28 -38,28 -48,23 -54,9 -66,9 -70,20 -88,18 -84,0 -88,-18 -70,-20 -66,-9 -54,-9 -48,-23 -38,-28 -28,-28 -18,-23 -13,-10 -8,-23 2,-28 12,-28 22,-23 27,-10 32,-23 42,-28 52,-28 62,-23 68,-9 85,-9"/>
    <engine speed="55" acceleration="10" turn-rate="12"/>
    <section id="tanks" health="2400" share="3"/>
    <section id="engine" health="1400" armor="200"/>
  </ship>

  <ship id="liner" name="Liner" class="transport" tags="civilian" cost="140" abilities="damage-control" description="Nine hundred berths and a ballroom.">
    <hull radius="80" mass="5000" crew="900" cargo="150" shape="79,0 74,10 58,17 20,20 18,34 10,38 2,34 0,20 -16,20 -18,34 -26,38 -34,34 -36,20 -60,16 -74,24 -72,8 -68,0 -72,-8 -74,-24 -60,-16 -36,-20 -34,-34 -26,-38 -18,-34 -16,-20 0,-20 2,-34 10,-38 18,-34 20,-20 58,-17 74,-10"/>
    <engine speed="90" acceleration="20" turn-rate="20"/>
    <shield capacity="600" recharge="20"/>
    <section id="main" health="2200"/>
  </ship>

  <station id="buoy" name="Buoy" tags="civilian" cost="0" description="Marks a spot.">
    <hull radius="22" mass="1000" shape="21,0 9,4 4,9 0,21 -4,9 -9,4 -21,0 -9,-4 -4,-9 0,-21 4,-9 9,-4"/>
    <section id="main" health="600"/>
  </station>

  <station id="trading-post" name="Trading post" tags="civilian" cost="200" description="Six berths round a market hall.">
    <hull radius="112" mass="30000" shape="63,-25 67,-8 92,-8 93,-21 108,-23 108,23 93,21 92,8 67,8 63,25 54,42 41,54 53,75 65,69 74,82 34,105 28,91 39,83 27,63 9,67 -9,67 -27,63 -39,83 -28,91 -34,105 -74,82 -65,69 -53,75 -41,54 -54,42 -63,25 -67,8 -92,8 -93,21 -108,23 -108,-23 -93,-21 -92,-8 -67,-8 -63,-25 -54,-42 -41,-54 -53,-75 -65,-69 -74,-82 -34,-105 -28,-91 -39,-83 -27,-63 -9,-67 9,-67 27,-63 39,-83 28,-91 34,-105 74,-82 65,-69 53,-75 41,-54 54,-42"/>
    <section id="main" health="4500" armor="500"/>
  </station>

  <base id="colony" name="Colony" tags="civilian" cost="400" description="Homes, a furnace and a market, with no guns.">
    <hull radius="260" mass="1000000"/>
    <section id="main" health="7000" armor="1000"/>
  </base>

  <ship id="armoured-hauler" name="Armoured hauler" extends="hauler" cost="160" abilities="damage-control chaff" description="For cargo that has to arrive.">
    <hull shape="53,0 46,15 34,19 30,27 -20,27 -26,19 -34,19 -38,24 -48,22 -50,10 -46,0 -50,-10 -48,-22 -38,-24 -34,-19 -26,-19 -20,-27 30,-27 34,-19 46,-15"/>
    <shield capacity="900" recharge="30"/>
    <section id="main" health="3600" armor="1200"/>
  </ship>

  <ship id="scarab" name="Scarab" extends="hauler" tags="reaver" cost="160" abilities="chaff" description="Carries the loot home under a shell of scrap.">
    <hull shape="36,0 32,7 51,13 30,20 22,17 20,36 8,28 -6,30 -14,42 -22,28 -40,32 -38,17 -50,8 -46,0 -50,-8 -38,-17 -40,-32 -22,-28 -14,-42 -6,-30 8,-28 20,-36 22,-17 30,-20 51,-13 32,-7"/>
    <engine speed="80"/>
    <section id="main" health="2500" armor="3400"/>
  </ship>

  <ship id="pilgrim" name="Pilgrim" extends="hauler" tags="choir" cost="160" abilities="harmony" description="A seed pod full of the faithful.">
    <hull shape="53,0 43,12 32,20 19,24 4,25 -12,22 -17,27 -23,30 -29,32 -35,33 -42,32 -37,28 -34,24 -32,19 -32,15 -34,10 -50,0 -34,-10 -32,-15 -32,-19 -34,-24 -37,-28 -42,-32 -35,-33 -29,-32 -23,-30 -17,-27 -12,-22 4,-25 19,-24 32,-20 43,-12"/>
    <shield capacity="3400" recharge="80" delay="4"/>
    <section id="main" health="1800" armor="0"/>
  </ship>
</definitions>
