<?xml version="1.0" encoding="UTF-8"?>
<!-- The Reavers' warships: jaws and barbs, with orange shot. They have no shields, so they close in and end it fast. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <faction id="reavers" name="Reavers" color="#ff7a45" description="Raiders who close in, set things alight and leave with the cargo."
           roster="wasp hornet marauder firefly mantis ravager scorpion stag hive scarab snare nest warren
                   wasp-stinger wasp-ember hornet-hammer hornet-gnasher marauder-sower marauder-stinger
                   firefly-fireship firefly-ghost mantis-ambusher mantis-stinger ravager-hammer ravager-ambusher
                   scorpion-sower scorpion-stinger stag-butcher stag-hammer hive-sower hive-hammer"/>

  <ship id="wasp" name="Wasp" class="fighter" tags="reaver" cost="41" description="Gets close, and makes up for its aim with a scattergun.">
    <hull radius="16" mass="22" shape="9,0 3,3.5 4,7 13,9 1,13 -8,9 -7,4 -13,0 -7,-4 -8,-9 1,-13 13,-9 4,-7 3,-3.5"/>
    <engine speed="235" acceleration="140" turn-rate="160"/>
    <section id="main" health="750"/>
    <mount id="nose" size="small" weapon="scatter" x="5" y="0"/>
    <mount id="chin" size="small" weapon="needle" x="0" y="0"/>
    <tactics range="240"/>
  </ship>

  <ship id="hornet" name="Hornet" extends="wasp" class="bomber" cost="56" description="Dives on large ships with a pod of rockets.">
    <hull radius="21" mass="55" shape="13,0 8,4 6,8 19,8 8,15 -2,20 -1,13 -12,15 -8,6 -13,4 -20,0 -13,-4 -8,-6 -12,-15 -1,-13 -2,-20 8,-15 19,-8 6,-8 8,-4"/>
    <engine speed="185" acceleration="95" turn-rate="110"/>
    <mount id="nose" size="medium" weapon="rocket"/>
    <mount id="chin" remove="true"/>
    <tactics range="450" priority="carrier cruiser transport destroyer"/>
  </ship>

  <ship id="marauder" name="Marauder" class="corvette" tags="reaver" cost="106" upgrade-slots="1" abilities="firebomb" description="A raider that hunts haulers first.">
    <hull radius="34" mass="420" shape="22,0 15,6 13,11 30,15 8,23 -8,17 -22,24 -18,11 -30,7 -25,0 -30,-7 -18,-11 -22,-24 -8,-17 8,-23 30,-15 13,-11 15,-6"/>
    <engine speed="160" acceleration="65" turn-rate="70"/>
    <section id="main" health="1550" armor="200"/>
    <mount id="top" size="medium" turret="flak" x="0" y="0"/>
    <mount id="aft" size="small" turret="scatter-turret" x="-15" y="0"/>
    <tactics prefers="unarmed" range="380" surrender-below="0.2"/>
  </ship>

  <ship id="firefly" name="Firefly" class="corvette" tags="reaver" cost="107" upgrade-slots="1" abilities="firebomb" description="Two rocket racks on an engine. It makes runs like a bomber.">
    <hull radius="33" mass="300" shape="18,0 12,4 14,8 31,9 16,16 4,13 -4,26 -8,12 -14,9 -22,14 -25,6 -32,0 -25,-6 -22,-14 -14,-9 -8,-12 -4,-26 4,-13 16,-16 31,-9 14,-8 12,-4"/>
    <engine speed="185" acceleration="90" turn-rate="90"/>
    <section id="main" health="1350" armor="150"/>
    <mount id="port" size="small" weapon="cinder" x="16" y="-12"/>
    <mount id="starboard" size="small" weapon="cinder" x="16" y="12"/>
    <mount id="top" size="small" turret="scatter-turret" x="-4" y="0"/>
    <tactics style="runs" range="420" priority="frigate destroyer cruiser"/>
  </ship>

  <ship id="mantis" name="Mantis" class="frigate" tags="reaver" cost="208" upgrade-slots="2" abilities="blood-up firebomb" description="Runs its prey down, and opens it at arm's length.">
    <hull radius="62" mass="1700" crew="45" shape="34,0 28,7 14,9 20,20 38,22 58,12 48,31 16,35 2,17 -10,15 -22,34 -26,17 -42,22 -44,11 -60,6 -54,0 -60,-6 -44,-11 -42,-22 -26,-17 -22,-34 -10,-15 2,-17 16,-35 48,-31 58,-12 38,-22 20,-20 14,-9 28,-7"/>
    <engine speed="145" acceleration="55" turn-rate="50"/>
    <section id="prow" health="1500" armor="600"/>
    <section id="engine" health="1400" armor="250">
      <module id="drive" kind="drive" health="900"/>
    </section>
    <mount id="port" size="medium" turret="ripper-turret" x="30" y="-27"/>
    <mount id="starboard" size="medium" turret="ripper-turret" x="30" y="27"/>
    <mount id="aft" size="medium" turret="flak" x="-26" y="0"/>
    <tactics prefers="armed" range="300"/>
  </ship>

  <ship id="ravager" name="Ravager" class="destroyer" tags="reaver" cost="301" upgrade-slots="2" abilities="breaching-charge blind-jump" description="Two driver batteries with a hull bolted round them.">
    <hull radius="88" mass="5200" crew="90" shape="62,0 54,8 86,15 50,27 26,22 12,34 22,46 -22,42 -38,27 -62,39 -58,21 -80,15 -70,0 -80,-15 -58,-21 -62,-39 -38,-27 -22,-42 22,-46 12,-34 26,-22 50,-27 86,-15 54,-8"/>
    <engine speed="85" acceleration="24" turn-rate="24"/>
    <section id="prow" health="1600" armor="400">
      <module id="bridge" kind="bridge" health="1300"/>
    </section>
    <section id="main" health="2150" armor="300">
      <module id="reactor" kind="reactor" health="1450"/>
    </section>
    <section id="engine" health="1500" armor="150">
      <module id="drive" kind="drive" health="800"/>
    </section>
    <mount id="fore" size="large" turret="driver-turret" x="20" y="0" arc="280"/>
    <mount id="aft" size="large" turret="driver-turret" x="-32" y="0"/>
    <mount id="port" size="small" turret="flak" x="-6" y="-29" facing="-90" arc="220"/>
    <mount id="starboard" size="small" turret="flak" x="-6" y="29" facing="90" arc="220"/>
    <mount id="jaw" size="medium" turret="ripper-turret" x="46" y="0" arc="240"/>
    <tactics prefers="armed" range="500"/>
  </ship>

  <ship id="scorpion" name="Scorpion" class="destroyer" tags="reaver" cost="345" upgrade-slots="2" abilities="chaff blind-jump"
        description="Missiles in its claws, and a torpedo in its tail.">
    <hull radius="90" mass="4800" crew="80" shape="44,0 38,10 24,15 32,26 56,24 84,14 68,34 80,36 46,50 18,40 4,25 -8,38 -16,23 -30,33 -34,17 -52,11 -62,18 -72,8 -89,0 -72,-8 -62,-18 -52,-11 -34,-17 -30,-33 -16,-23 -8,-38 4,-25 18,-40 46,-50 80,-36 68,-34 84,-14 56,-24 32,-26 24,-15 38,-10"/>
    <engine speed="90" acceleration="26" turn-rate="28"/>
    <section id="prow" health="1600" armor="550">
      <module id="magazine" kind="weapon" health="1000"/>
    </section>
    <section id="main" health="2000" armor="550">
      <module id="bridge" kind="bridge" health="900"/>
      <module id="reactor" kind="reactor" health="750"/>
    </section>
    <section id="engine" health="1500" armor="350">
      <module id="drive" kind="drive" health="750"/>
    </section>
    <mount id="port" size="medium" turret="barb-rack" x="44" y="-36" section="prow"/>
    <mount id="starboard" size="medium" turret="barb-rack" x="44" y="36" section="prow"/>
    <mount id="sting" size="large" turret="harpoon-tube" x="-58" y="0"/>
    <mount id="top" size="medium" turret="flak" x="14" y="0"/>
    <mount id="aft" size="small" turret="shredder" x="-20" y="0"/>
    <tactics prefers="armed" range="850" surrender-below="0.2"/>
  </ship>

  <ship id="stag" name="Stag" class="cruiser" tags="reaver" cost="597" upgrade-slots="2" abilities="blood-up breaching-charge"
        description="A wall of scrap with antlers. It wades in, and every gun is short.">
    <hull radius="126" mass="14000" crew="140" shape="62,0 54,14 62,26 84,20 88,30 122,22 102,44 106,60 76,52 40,50 26,40 14,66 -4,52 -30,72 -40,52 -72,62 -72,42 -108,40 -96,22 -118,12 -106,0 -118,-12 -96,-22 -108,-40 -72,-42 -72,-62 -40,-52 -30,-72 -4,-52 14,-66 26,-40 40,-50 76,-52 106,-60 102,-44 122,-22 88,-30 84,-20 62,-26 54,-14"/>
    <engine speed="90" acceleration="22" turn-rate="20"/>
    <section id="prow" health="3750" armor="1800">
      <module id="bridge" kind="bridge" health="3000"/>
    </section>
    <section id="main" health="4500" armor="1200">
      <module id="reactor" kind="reactor" health="3500"/>
    </section>
    <section id="engine" health="3500" armor="800">
      <module id="drive" kind="drive" health="2250"/>
    </section>
    <mount id="port" size="medium" turret="ripper-turret" x="68" y="-39"/>
    <mount id="starboard" size="medium" turret="ripper-turret" x="68" y="39"/>
    <mount id="fore" size="large" turret="driver-turret" x="16" y="0"/>
    <mount id="aft" size="large" turret="driver-turret" x="-66" y="0"/>
    <mount id="port-quarter" size="small" turret="scatter-turret" x="-24" y="-42"/>
    <mount id="starboard-quarter" size="small" turret="scatter-turret" x="-24" y="42"/>
    <tactics prefers="armed" range="380"/>
  </ship>

  <ship id="hive" name="Hive" class="carrier" tags="reaver" cost="1019" upgrade-slots="2" abilities="repair-drones breaching-charge"
        description="An ore barge, gutted and filled with Wasps and Hornets.">
    <hull radius="152" mass="22000" crew="60" shape="96,0 86,14 98,26 148,22 112,52 70,60 78,82 34,70 16,58 6,92 -26,72 -42,58 -62,86 -78,54 -96,42 -132,56 -116,26 -144,14 -128,0 -144,-14 -116,-26 -132,-56 -96,-42 -78,-54 -62,-86 -42,-58 -26,-72 6,-92 16,-58 34,-70 78,-82 70,-60 112,-52 148,-22 98,-26 86,-14"/>
    <engine speed="50" acceleration="12" turn-rate="12"/>
    <section id="prow" health="2600" armor="1000">
      <module id="bridge" kind="bridge" health="2200"/>
    </section>
    <section id="main" health="3400" armor="1200">
      <module id="hangar" kind="hangar" health="2400"/>
    </section>
    <section id="engine" health="2600" armor="800">
      <module id="drive" kind="drive" health="1000"/>
      <module id="reactor" kind="reactor" health="1600"/>
    </section>
    <mount id="fore" size="large" turret="driver-turret" x="52" y="0" arc="300"/>
    <mount id="top" size="medium" turret="barb-rack" x="-14" y="0"/>
    <mount id="aft" size="medium" turret="flak" x="-84" y="0" facing="180" arc="300"/>
    <mount id="port" size="small" turret="shredder" x="-6" y="-52" facing="-90" arc="240"/>
    <mount id="starboard" size="small" turret="shredder" x="-6" y="52" facing="90" arc="240"/>
    <hangar id="wasps" ship="wasp" stock="9" max-active="6" interval="2.5"/>
    <hangar id="hornets" ship="hornet" stock="5" max-active="3" interval="4"/>
    <deck>
      <row>#########################</row>
      <row>#########################</row>
      <row>##########.PPS....#######</row>
      <row>#####~~~~~.PP###.....~~##</row>
      <row>#TT##~####.#####.###~####</row>
      <row>#TT...............#..####</row>
      <row>###AAS#.#BB#..#.FF#CC####</row>
      <row>###AAS#.SBB#..#SFF.CC####</row>
      <row>###AAS#.#BB#..#.FF#CC####</row>
      <row>#TT...............#..####</row>
      <row>#TT##~####.#####.###~####</row>
      <row>#####~~~~~.RR###.....~~##</row>
      <row>##########.RRS....#######</row>
      <row>#########################</row>
      <row>#########################</row>
      <floor mark="~" speed="1.5"/>
      <post mark="C" kind="cockpit" crew="2"/>
      <post mark="T" kind="thruster" crew="2"/>
      <post mark="F" mount="fore" crew="2"/>
      <post mark="B" mount="top" crew="2"/>
      <post mark="A" mount="aft"/>
      <post mark="P" mount="port"/>
      <post mark="R" mount="starboard"/>
      <post mark="S" kind="supply" crew="3"/>
    </deck>
    <tactics prefers="armed" range="800"/>
  </ship>
</definitions>
