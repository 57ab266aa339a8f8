<?xml version="1.0" encoding="UTF-8"?>
<!-- The Concord's warships: arrowheads and slabs, with blue lances. Shield over armor, and they fight in line. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <faction id="concord" name="Concord" color="#4da3ff" description="A navy that holds its line, behind shields and armor."
           roster="dart kestrel picket warden sentinel longbow bastion haven armoured-hauler platform battery rock-base
                   dart-breaker dart-lancer kestrel-hailstorm kestrel-opener picket-sweeper picket-breaker
                   warden-umbrella warden-opener sentinel-breaker sentinel-opener longbow-hailstorm longbow-marksman
                   bastion-siege bastion-citadel haven-umbrella haven-flagship"/>

  <ship id="dart" name="Dart" class="fighter" tags="concord" cost="41" description="A light interceptor with two fixed guns.">
    <hull radius="16" mass="25" shape="16,0 7,3 1,4 -6,13 -10,13 -7,5 -12,3.5 -10,0 -12,-3.5 -7,-5 -10,-13 -6,-13 1,-4 7,-3"/>
    <engine speed="220" acceleration="130" turn-rate="150"/>
    <shield capacity="100" recharge="8"/>
    <section id="main" health="600" armor="50"/>
    <mount id="port" size="small" weapon="needle" x="1" y="-3"/>
    <mount id="starboard" size="small" weapon="needle" x="1" y="3"/>
    <tactics range="320"/>
  </ship>

  <ship id="kestrel" name="Kestrel" extends="dart" class="bomber" cost="54" description="Carries six torpedoes to the largest enemy, and goes home for more.">
    <hull radius="21" mass="60" shape="20,0 16,3.5 7,4.5 4,9 11,10 11,13 1,14 -4,20 -8,19 -7,8 -12,5 -18,8 -16,0 -18,-8 -12,-5 -7,-8 -8,-19 -4,-20 1,-14 11,-13 11,-10 4,-9 7,-4.5 16,-3.5"/>
    <engine speed="175" acceleration="90" turn-rate="100"/>
    <mount id="port" remove="true"/>
    <mount id="starboard" remove="true"/>
    <mount id="bay" size="medium" weapon="short-harpoon" x="10" y="0"/>
    <tactics range="600" priority="carrier cruiser base destroyer"/>
  </ship>

  <ship id="picket" name="Picket" class="corvette" tags="concord escort" cost="103" upgrade-slots="1" abilities="chaff" description="An escort that swats whatever comes for it.">
    <hull radius="32" mass="400" shape="32,0 21,6 6,8 0,13 -14,20 -23,20 -19,10 -27,8 -24,0 -27,-8 -19,-10 -23,-20 -14,-20 0,-13 6,-8 21,-6"/>
    <engine speed="140" acceleration="55" turn-rate="60"/>
    <shield capacity="200" recharge="10"/>
    <section id="command" health="500" armor="50"/>
    <section id="main" health="650" armor="100"/>
    <mount id="top" size="medium" turret="flak" x="-7" y="0" section="main"/>
    <mount id="aft" size="small" turret="shredder" x="-18" y="0" section="main"/>
    <mount id="nose" size="medium" weapon="light-lance" x="24" y="0"/>
    <tactics prefers="armed" range="560"/>
  </ship>

  <ship id="warden" name="Warden" class="frigate" tags="concord escort" cost="251" upgrade-slots="1" abilities="repair-drones chaff"
        description="Clears the sky of small craft, and mends the line.">
    <hull radius="52" mass="1500" crew="40" shape="48,0 42,10 28,13 24,27 8,31 2,18 -10,18 -16,33 -34,33 -38,18 -48,14 -44,0 -48,-14 -38,-18 -34,-33 -16,-33 -10,-18 2,-18 8,-31 24,-27 28,-13 42,-10"/>
    <engine speed="110" acceleration="38" turn-rate="40"/>
    <shield capacity="350" recharge="20"/>
    <section id="command" health="950" armor="200"/>
    <section id="main" health="1300" armor="300"/>
    <mount id="port" size="medium" turret="burst-turret" x="15" y="-19"/>
    <mount id="starboard" size="medium" turret="burst-turret" x="15" y="19"/>
    <mount id="top" size="medium" turret="pulse-turret" x="-24" y="0"/>
    <tactics priority="bomber fighter" range="520"/>
  </ship>

  <ship id="sentinel" name="Sentinel" class="frigate" tags="concord" cost="294" upgrade-slots="2" abilities="damage-control brace" description="The line's workhorse, with two lances, a pulse turret and a cannon.">
    <hull radius="58" mass="1800" crew="60" shape="58,0 47,9 24,12 18,18 -6,18 -14,29 -38,31 -34,19 -52,15 -47,0 -52,-15 -34,-19 -38,-31 -14,-29 -6,-18 18,-18 24,-12 47,-9"/>
    <engine speed="100" acceleration="32" turn-rate="34"/>
    <shield capacity="500" recharge="20"/>
    <section id="command" health="1250" armor="250">
      <module id="bridge" kind="bridge" health="900"/>
    </section>
    <section id="main" health="1950" armor="350">
      <module id="reactor" kind="reactor" health="700"/>
      <module id="shield" kind="shield" health="350"/>
    </section>
    <section id="engine" health="1250" armor="200">
      <module id="drive" kind="drive" health="650"/>
    </section>
    <mount id="port" size="medium" turret="lance-turret" x="-22" y="-20" facing="-60" arc="260"/>
    <mount id="starboard" size="medium" turret="lance-turret" x="-22" y="20" facing="60" arc="260"/>
    <mount id="top" size="small" turret="flak" x="10" y="0"/>
    <mount id="bow" size="medium" turret="pulse-turret" x="34" y="0" arc="300"/>
    <tactics prefers="armed" range="640"/>
  </ship>

  <ship id="longbow" name="Longbow" class="destroyer" tags="concord" cost="385" upgrade-slots="2" abilities="damage-control shield-transfer"
        description="Stands off with missiles and torpedoes.">
    <hull radius="84" mass="4600" crew="110" shape="84,0 72,7 44,9 40,20 34,24 2,24 -2,14 -14,14 -24,36 -20,50 -34,47 -48,26 -58,20 -76,22 -72,9 -80,6 -78,0 -80,-6 -72,-9 -76,-22 -58,-20 -48,-26 -34,-47 -20,-50 -24,-36 -14,-14 -2,-14 2,-24 34,-24 40,-20 44,-9 72,-7"/>
    <engine speed="85" acceleration="24" turn-rate="26"/>
    <shield capacity="700" recharge="25"/>
    <section id="command" health="1400" armor="250">
      <module id="bridge" kind="bridge" health="1050"/>
    </section>
    <section id="main" health="1850" armor="350">
      <module id="magazine" kind="weapon" health="700"/>
      <module id="shield" kind="shield" health="450"/>
    </section>
    <section id="engine" health="1400" armor="200">
      <module id="drive" kind="drive" health="500"/>
      <module id="reactor" kind="reactor" health="700"/>
    </section>
    <mount id="tube" size="large" turret="harpoon-tube" x="54" y="0" section="command"/>
    <mount id="port" size="medium" turret="javelin-rack" x="20" y="-14" section="main"/>
    <mount id="starboard" size="medium" turret="javelin-rack" x="20" y="14" section="main"/>
    <mount id="top" size="medium" turret="pulse-turret" x="-30" y="0"/>
    <mount id="aft" size="small" turret="shredder" x="-56" y="0"/>
    <tactics prefers="armed" range="850" surrender-below="0.2"/>
  </ship>

  <ship id="bastion" name="Bastion" class="cruiser" tags="concord" cost="578" upgrade-slots="2" abilities="ion-burst brace" description="Slow and thickly plated. Its great lances go for the largest enemy.">
    <hull radius="118" mass="12000" crew="64" shape="118,0 104,13 66,19 58,29 14,33 4,47 -48,52 -62,38 -82,42 -106,32 -98,16 -110,12 -104,0 -110,-12 -98,-16 -106,-32 -82,-42 -62,-38 -48,-52 4,-47 14,-33 58,-29 66,-19 104,-13"/>
    <engine speed="65" acceleration="16" turn-rate="16"/>
    <shield capacity="1400" recharge="35"/>
    <section id="command" health="3250" armor="800">
      <module id="bridge" kind="bridge" health="2400"/>
    </section>
    <section id="main" health="5100" armor="1200">
      <module id="reactor" kind="reactor" health="2000"/>
      <module id="shield" kind="shield" health="900"/>
    </section>
    <section id="engine" health="3250" armor="700">
      <module id="drive" kind="drive" health="1800"/>
    </section>
    <mount id="fore" size="large" turret="great-lance-turret" x="42" y="0" arc="300"/>
    <mount id="aft" size="large" turret="great-lance-turret" x="-58" y="0" facing="180" arc="330"/>
    <mount id="top" size="medium" turret="lance-turret" x="-6" y="0"/>
    <mount id="port" size="small" turret="flak" x="-24" y="-36" facing="-90" arc="220"/>
    <mount id="starboard" size="small" turret="flak" x="-24" y="36" facing="90" arc="220"/>
    <mount id="bow" size="small" turret="shredder" x="80" y="0"/>
    <deck>
      <row>#########################</row>
      <row>#####...PPP...###########</row>
      <row>#TT##.###S###.###########</row>
      <row>#TT...=========.......###</row>
      <row>###AAS#.##LL#.#SFF#.#..C#</row>
      <row>###AAS#...LLS.#SFF#SBB.CC</row>
      <row>###AAS#.##LL#.#SFF#.#..C#</row>
      <row>#TT...=========.......###</row>
      <row>#TT##.###S###.###########</row>
      <row>#####...RRR...###########</row>
      <row>#########################</row>
      <floor mark="=" speed="6"/>
      <post mark="C" kind="cockpit" crew="3"/>
      <post mark="T" kind="thruster" crew="2"/>
      <post mark="F" mount="fore" crew="2"/>
      <post mark="A" mount="aft" crew="2"/>
      <post mark="L" mount="top" crew="2"/>
      <post mark="B" mount="bow"/>
      <post mark="P" mount="port"/>
      <post mark="R" mount="starboard"/>
      <post mark="S" kind="supply" crew="3"/>
    </deck>
    <tactics prefers="armed" range="760"/>
    <skills weaponry="0.2" tactics="0.5"/>
  </ship>

  <ship id="haven" name="Haven" class="carrier" tags="concord" cost="1085" upgrade-slots="2" abilities="repair-drones damage-control"
        description="Two flight decks of Darts and Kestrels, behind a deep shield.">
    <hull radius="150" mass="20000" crew="72" shape="112,0 104,12 70,15 70,25 142,27 134,48 84,58 30,58 22,68 -46,68 -58,54 -92,54 -104,62 -132,54 -126,34 -140,28 -136,12 -124,10 -124,0 -124,-10 -136,-12 -140,-28 -126,-34 -132,-54 -104,-62 -92,-54 -58,-54 -46,-68 22,-68 30,-58 84,-58 134,-48 142,-27 70,-25 70,-15 104,-12"/>
    <engine speed="50" acceleration="12" turn-rate="12"/>
    <shield capacity="1800" recharge="40"/>
    <energy capacity="160" recharge="3"/>
    <section id="command" health="3000" armor="700">
      <module id="bridge" kind="bridge" health="2400"/>
    </section>
    <section id="main" health="4200" armor="900">
      <module id="hangar" kind="hangar" health="1600"/>
      <module id="shield" kind="shield" health="900"/>
    </section>
    <section id="engine" health="3000" armor="600">
      <module id="drive" kind="drive" health="1000"/>
      <module id="reactor" kind="reactor" health="1600"/>
    </section>
    <mount id="top" size="large" turret="wisp-turret" x="10" y="0"/>
    <mount id="fore" size="medium" turret="pulse-turret" x="74" y="0" arc="300"/>
    <mount id="aft" size="medium" turret="pulse-turret" x="-84" y="0" facing="180" arc="300"/>
    <mount id="port" size="small" turret="shredder" x="-12" y="-52" facing="-90" arc="240"/>
    <mount id="starboard" size="small" turret="shredder" x="-12" y="52" facing="90" arc="240"/>
    <hangar id="darts" ship="dart" stock="8" max-active="5" interval="2.5"/>
    <hangar id="kestrels" ship="kestrel" stock="5" max-active="3" interval="4"/>
    <deck>
      <row>###########PP##############</row>
      <row>#TT###.....PPS...========.#</row>
      <row>#TT....###.###.#.########.#</row>
      <row>###.##.###.###.#.========.#</row>
      <row>###...============...######</row>
      <row>###AAS##.####WW#.##SFF#C###</row>
      <row>###AAS##....SWW#.##SFF.CC##</row>
      <row>###AAS##.####WW#.##SFF#C###</row>
      <row>###...============...######</row>
      <row>###.##.###.###.#.========.#</row>
      <row>#TT....###.###.#.########.#</row>
      <row>#TT###.....RRS...========.#</row>
      <row>###########RR##############</row>
      <floor mark="=" speed="6"/>
      <post mark="C" kind="cockpit" crew="3"/>
      <post mark="T" kind="thruster" crew="2"/>
      <post mark="W" mount="top" crew="2"/>
      <post mark="F" mount="fore" crew="2"/>
      <post mark="A" mount="aft" crew="2"/>
      <post mark="P" mount="port"/>
      <post mark="R" mount="starboard"/>
      <post mark="S" kind="supply" crew="3"/>
    </deck>
    <tactics prefers="armed" range="800"/>
  </ship>
</definitions>
