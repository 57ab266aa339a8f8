<definitions>
  <weapon id="gun" kind="bullet" damage="10" range="900" speed="800" reload="0.5" spread="2"/>
  <weapon id="ray" kind="beam" damage="30" range="700" reload="2" accuracy="0.7"/>
  <turret id="gun-turret" weapon="gun" turn-rate="120"/>
  <turret id="ray-turret" weapon="ray" turn-rate="60"/>
  <ship id="lancer" name="Lancer" class="frigate" cost="200">
    <hull radius="50" mass="1500"/>
    <engine speed="90" acceleration="25" turn-rate="30"/>
    <section id="main" health="2400"/>
    <mount id="top" turret="ray-turret" x="0" y="0"/>
  </ship>
  <ship id="skiff" name="Skiff" class="corvette" cost="90">
    <hull radius="30" mass="400"/>
    <engine speed="150" acceleration="60" turn-rate="70"/>
    <section id="main" health="900"/>
    <mount id="top" turret="gun-turret" x="0" y="0"/>
  </ship>
  <scenery id="pebble" name="Pebble" radius="100" solid="true"/></definitions>