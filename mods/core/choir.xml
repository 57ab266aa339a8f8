<?xml version="1.0" encoding="UTF-8"?>
<!-- The Choir's warships: crescents and petals, with green light. Deep shields over thin hulls, and they keep their distance. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <faction id="choir" name="Choir" color="#5ff0b4" description="Recluses who strike from afar, and share their shields."
           roster="quaver descant chime cantor psalm anthem requiem cathedral pilgrim prism belfry cloister
                   quaver-dissonant quaver-harrier descant-dissonant descant-searing chime-usher chime-searing
                   cantor-precentor cantor-dissonant psalm-searing psalm-hermit anthem-precentor anthem-searing
                   requiem-searing requiem-dissonant cathedral-precentor cathedral-hermit"/>

  <ship id="quaver" name="Quaver" class="fighter" tags="choir" cost="36" description="More shield than ship. Let it rest, and it is as good as new.">
    <hull radius="16" mass="18" shape="14,0 10,2 6.5,3.5 3,3.5 2,8.5 -2,11.5 -8,13.5 -5,10 -4.5,6.5 -6,3 -12,0 -6,-3 -4.5,-6.5 -5,-10 -8,-13.5 -2,-11.5 2,-8.5 3,-3.5 6.5,-3.5 10,-2"/>
    <engine speed="245" acceleration="150" turn-rate="170"/>
    <shield capacity="300" recharge="30" delay="4"/>
    <section id="main" health="260"/>
    <mount id="nose" size="small" weapon="spark" x="9" y="0"/>
    <tactics range="400"/>
  </ship>

  <ship id="descant" name="Descant" extends="quaver" class="bomber" cost="52" description="Looses motes that no gun can stop, and never has to rearm.">
    <hull radius="22" mass="45" shape="10,0 8.5,3.5 6,5.5 3,6 7,10 11.5,12 17,12 8.5,17.5 0,17 -8,10 -10.5,6 -14.5,3 -21,0 -14.5,-3 -10.5,-6 -8,-10 0,-17 8.5,-17.5 17,-12 11.5,-12 7,-10 3,-6 6,-5.5 8.5,-3.5"/>
    <engine speed="180" acceleration="100" turn-rate="110"/>
    <shield capacity="380"/>
    <mount id="nose" size="medium" weapon="mote" x="5"/>
    <tactics style="circles" range="800" priority="carrier cruiser base destroyer"/>
  </ship>

  <ship id="chime" name="Chime" class="corvette" tags="choir escort" cost="118" upgrade-slots="1" abilities="dirge" description="Slows whatever rushes the Choir, and picks it apart.">
    <hull radius="34" mass="280" shape="30,0 25,3 20,6 15,7 10,7 8,15 3,22 -6,26 -18,28 -12,23 -10,18 -9,12 -12,7 -16,6 -20,5 -24,3 -28,0 -24,-3 -20,-5 -16,-6 -12,-7 -9,-12 -10,-18 -12,-23 -18,-28 -6,-26 3,-22 8,-15 10,-7 15,-7 20,-6 25,-3"/>
    <engine speed="155" acceleration="70" turn-rate="75"/>
    <shield capacity="850" recharge="45" delay="4"/>
    <section id="main" health="650"/>
    <mount id="top" size="small" turret="halo-turret" x="-4" y="0"/>
    <mount id="fore" size="medium" turret="bolt-turret" x="14" y="0"/>
    <tactics prefers="armed" range="620"/>
  </ship>

  <ship id="cantor" name="Cantor" class="frigate" tags="choir" cost="247" upgrade-slots="2" abilities="harmony dirge" description="Pours its own power into the shields around it.">
    <hull radius="56" mass="1200" crew="24" shape="30,0 28,5 24,10 19,12 12,14 18,22 26,26 36,27 48,24 36,38 22,44 7,45 -10,38 -17,33 -22,26 -26,20 -28,12 -35,10 -42,8 -48,4 -54,0 -48,-4 -42,-8 -35,-10 -28,-12 -26,-20 -22,-26 -17,-33 -10,-38 7,-45 22,-44 36,-38 48,-24 36,-27 26,-26 18,-22 12,-14 19,-12 24,-10 28,-5"/>
    <engine speed="115" acceleration="42" turn-rate="44"/>
    <shield capacity="1400" recharge="50" delay="4"/>
    <energy capacity="140" recharge="4"/>
    <section id="main" health="1200"/>
    <mount id="port" size="medium" turret="bolt-turret" x="2" y="-30"/>
    <mount id="starboard" size="medium" turret="bolt-turret" x="2" y="30"/>
    <mount id="aft" size="small" turret="halo-turret" x="-24" y="0"/>
    <tactics prefers="armed" range="760"/>
  </ship>

  <ship id="psalm" name="Psalm" class="frigate" tags="choir" cost="211" upgrade-slots="1" abilities="dirge" description="A tuning fork round one long ray. It must face what it fires on.">
    <hull radius="64" mass="1300" crew="24" shape="4,0 6,4 10,7 16,8 24,9 63,7 46,15 29,20 12,21 -6,18 -12,25 -20,30 -31,34 -44,36 -38,29 -34,22 -34,16 -36,10 -42,9 -48,6 -53,4 -58,0 -53,-4 -48,-6 -42,-9 -36,-10 -34,-16 -34,-22 -38,-29 -44,-36 -31,-34 -20,-30 -12,-25 -6,-18 12,-21 29,-20 46,-15 63,-7 24,-9 16,-8 10,-7 6,-4"/>
    <engine speed="105" acceleration="40" turn-rate="50"/>
    <shield capacity="1700" recharge="55" delay="4"/>
    <section id="main" health="1100"/>
    <mount id="fork" size="large" weapon="long-ray" x="2" y="0"/>
    <mount id="aft" size="small" turret="halo-turret" x="-22" y="0"/>
    <tactics prefers="armed" range="1200" priority="destroyer cruiser frigate"/>
  </ship>

  <ship id="anthem" name="Anthem" class="destroyer" tags="choir" cost="326" upgrade-slots="2" abilities="dirge blind-jump" description="Fills the sky with motes from far behind the line.">
    <hull radius="88" mass="3600" crew="50" shape="84,0 73,8 60,12 48,15 34,14 32,32 24,46 12,58 -6,66 1,53 4,41 2,31 -4,22 -13,35 -26,44 -42,50 -62,52 -51,43 -45,34 -43,24 -46,14 -56,12 -65,10 -74,5 -82,0 -74,-5 -65,-10 -56,-12 -46,-14 -43,-24 -45,-34 -51,-43 -62,-52 -42,-50 -26,-44 -13,-35 -4,-22 2,-31 4,-41 1,-53 -6,-66 12,-58 24,-46 32,-32 34,-14 48,-15 60,-12 73,-8"/>
    <engine speed="90" acceleration="28" turn-rate="30"/>
    <shield capacity="2800" recharge="80" delay="4"/>
    <section id="command" health="1100">
      <module id="bridge" kind="bridge" health="800"/>
    </section>
    <section id="main" health="1400">
      <module id="drive" kind="drive" health="900"/>
    </section>
    <mount id="port" size="medium" turret="mote-turret" x="18" y="-36"/>
    <mount id="starboard" size="medium" turret="mote-turret" x="18" y="36"/>
    <mount id="fore" size="medium" turret="bolt-turret" x="48" y="0"/>
    <mount id="aft" size="small" turret="halo-turret" x="-34" y="0"/>
    <tactics prefers="armed" range="1000"/>
  </ship>

  <ship id="requiem" name="Requiem" class="cruiser" tags="choir" cost="525" upgrade-slots="2" abilities="crescendo dirge" description="Three rays under one great shield. When that falls, there is little left.">
    <hull radius="122" mass="9000" crew="70" shape="92,0 82,10 70,18 55,22 38,24 48,40 62,52 81,58 104,60 72,81 40,88 7,84 -26,66 -36,58 -44,50 -49,41 -52,32 -64,38 -78,42 -92,42 -108,40 -98,34 -91,28 -88,21 -88,14 -96,12 -104,8 -112,5 -120,0 -112,-5 -104,-8 -96,-12 -88,-14 -88,-21 -91,-28 -98,-34 -108,-40 -92,-42 -78,-42 -64,-38 -52,-32 -49,-41 -44,-50 -36,-58 -26,-66 7,-84 40,-88 72,-81 104,-60 81,-58 62,-52 48,-40 38,-24 55,-22 70,-18 82,-10"/>
    <engine speed="72" acceleration="20" turn-rate="20"/>
    <shield capacity="7500" recharge="130" delay="4"/>
    <section id="command" health="1900">
      <module id="bridge" kind="bridge" health="1400"/>
    </section>
    <section id="main" health="2400">
      <module id="reactor" kind="reactor" health="1900"/>
      <module id="drive" kind="drive" health="1200"/>
    </section>
    <mount id="fore" size="large" turret="ray-turret" x="46" y="0"/>
    <mount id="port" size="large" turret="ray-turret" x="22" y="-60" facing="-45" arc="300"/>
    <mount id="starboard" size="large" turret="ray-turret" x="22" y="60" facing="45" arc="300"/>
    <mount id="top" size="small" turret="halo-turret" x="-14" y="0"/>
    <mount id="aft" size="small" turret="halo-turret" x="-64" y="0"/>
    <tactics prefers="armed" range="1000"/>
  </ship>

  <ship id="cathedral" name="Cathedral" class="carrier" tags="choir" cost="987" upgrade-slots="2" abilities="harmony crescendo dirge"
        description="Quavers and Descants roost under its wings.">
    <hull radius="156" mass="16000" crew="48" shape="132,0 123,15 111,27 97,36 81,42 62,46 69,60 78,72 90,81 105,88 122,92 94,106 67,112 41,112 16,104 -8,88 -22,100 -38,109 -56,114 -77,115 -100,112 -88,100 -80,88 -77,76 -78,62 -84,48 -100,42 -115,35 -129,25 -141,13 -152,0 -141,-13 -129,-25 -115,-35 -100,-42 -84,-48 -78,-62 -77,-76 -80,-88 -88,-100 -100,-112 -77,-115 -56,-114 -38,-109 -22,-100 -8,-88 16,-104 41,-112 67,-112 94,-106 122,-92 105,-88 90,-81 78,-72 69,-60 62,-46 81,-42 97,-36 111,-27 123,-15"/>
    <engine speed="55" acceleration="14" turn-rate="14"/>
    <shield capacity="6500" recharge="130" delay="4"/>
    <energy capacity="160" recharge="4"/>
    <section id="command" health="2200">
      <module id="bridge" kind="bridge" health="1700"/>
    </section>
    <section id="main" health="2800">
      <module id="hangar" kind="hangar" health="1800"/>
      <module id="drive" kind="drive" health="1400"/>
    </section>
    <mount id="fore" size="large" turret="ray-turret" x="66" y="0"/>
    <mount id="aft" size="medium" turret="mote-turret" x="-72" y="0"/>
    <mount id="port" size="small" turret="halo-turret" x="20" y="-72" facing="-90" arc="260"/>
    <mount id="starboard" size="small" turret="halo-turret" x="20" y="72" facing="90" arc="260"/>
    <hangar id="quavers" ship="quaver" stock="8" max-active="5" interval="2.5"/>
    <hangar id="descants" ship="descant" stock="5" max-active="3" interval="4"/>
    <!-- A ring of moving floor round one supply. Only the two heavy guns need their charges carried. -->
    <deck>
      <row>#############PP##########</row>
      <row>#############..##########</row>
      <row>#########=======#########</row>
      <row>####TT.===##.##===#######</row>
      <row>###TT#==###...###==######</row>
      <row>##.#AA=###.SSS.###=FF#C##</row>
      <row>#...AA=....SSS....=FF.CC#</row>
      <row>##.#AA=###.SSS.###=FF#C##</row>
      <row>###TT#==###...###==######</row>
      <row>####TT.===##.##===#######</row>
      <row>#########=======#########</row>
      <row>#############..##########</row>
      <row>#############RR##########</row>
      <floor mark="=" speed="7"/>
      <post mark="C" kind="cockpit" crew="3"/>
      <post mark="T" kind="thruster" crew="2"/>
      <post mark="F" mount="fore" crew="2"/>
      <post mark="A" mount="aft" crew="2"/>
      <post mark="P" mount="port" supplied="false"/>
      <post mark="R" mount="starboard" supplied="false"/>
      <post mark="S" kind="supply" crew="8"/>
    </deck>
    <tactics prefers="armed" range="1000"/>
  </ship>
</definitions>
