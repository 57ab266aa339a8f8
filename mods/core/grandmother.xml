<?xml version="1.0" encoding="UTF-8"?>
<!-- A hangar can hold any ship, even one with hangars. She is in no roster, so instant action never draws her. -->
<definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/definitions.xsd">
  <ship id="grandmother" name="Grandmother" class="carrier" tags="reaver" cost="4500" abilities="repair-drones breaching-charge"
        description="A carrier that launches carriers. Nobody told the Reavers that it could not be done.">
    <hull radius="460" mass="50000" crew="900" shape="200,0 186,50 214,104 300,112 330,84 350,118 446,92 372,190 270,214 286,272 180,236 110,200 84,330 10,250 -40,206 -110,340 -160,236 -206,184 -320,262 -300,140 -420,130 -372,64 -446,34 -400,0 -446,-34 -372,-64 -420,-130 -300,-140 -320,-262 -206,-184 -160,-236 -110,-340 -40,-206 10,-250 84,-330 110,-200 180,-236 286,-272 270,-214 372,-190 446,-92 350,-118 330,-84 300,-112 214,-104 186,-50"/>
    <engine speed="32" acceleration="6" turn-rate="5"/>
    <section id="prow" health="8000" armor="4000"/>
    <section id="main" health="8000" armor="6000">
      <module id="hangar" kind="hangar" health="7000"/>
    </section>
    <section id="engine" health="8000" armor="3000"/>
    <mount id="port-jaw" turret="driver-turret" x="300" y="-160"/>
    <mount id="starboard-jaw" turret="driver-turret" x="300" y="160"/>
    <mount id="port" turret="barb-rack" x="60" y="-190"/>
    <mount id="starboard" turret="barb-rack" x="60" y="190"/>
    <mount id="port-quarter" turret="flak" x="-120" y="-200"/>
    <mount id="starboard-quarter" turret="flak" x="-120" y="200"/>
    <mount id="fore" turret="shredder" x="110" y="0"/>
    <mount id="aft" turret="shredder" x="-290" y="0"/>
    <hangar id="hives" ship="hive" stock="5" max-active="4" interval="9"/>
    <tactics prefers="armed" range="1100"/>
  </ship>
</definitions>
