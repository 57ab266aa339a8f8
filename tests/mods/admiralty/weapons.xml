<?xml version="1.0" encoding="UTF-8"?>
<definitions>
  <!-- Kinetic rounds break shields, and explosive ones break armor. -->
  <weapon id="kinetic" abstract="true" vs-shield="2" vs-armor="0.5"/>
  <weapon id="explosive" abstract="true" vs-shield="0.5" vs-armor="2"/>

  <weapon id="needler" name="Needler" extends="kinetic" damage="14" range="900" speed="1200" reload="5"
          burst="15" burst-delay="0.05" spread="3" size="medium" cost="15"/>
  <weapon id="autocannon" name="Autocannon" extends="kinetic" damage="25" range="800" speed="900" reload="0.6"
          size="small" cost="6"/>
  <weapon id="mauler" name="Mauler" extends="explosive" damage="70" range="1100" speed="700" reload="1.8"
          size="medium" cost="14"/>
  <weapon id="flak" name="Flak" damage="20" range="500" reload="0.4" blast-radius="80" fuse="40" vs-armor="0.25"
          size="small" cost="8"/>
  <weapon id="siege-mortar" name="Siege mortar" extends="explosive" damage="600" range="6000" min-range="700"
          speed="180" reload="18" blast-radius="220" size="large" cost="40"/>

  <perk id="emp" name="Overloaded" duration="1.5" harmful="true" stuns="true"/>
  <weapon id="ion" name="Ion cannon" kind="energy" damage="5" reload="6" vs-shield="3" vs-hull="0" perk="emp"
          perk-chance="0.3" energy="10" burst="3" burst-delay="0.1" size="small" cost="10"/>
  <weapon id="lance" name="Spinal lance" kind="beam" damage="900" range="4500" reload="14" charge="3" duration="2"
          pierce="2" min-range="500" energy="250" priority="battleship cruiser" size="large" cost="90"/>
  <weapon id="tractor" name="Tractor beam" kind="beam" damage="0" range="700" reload="0.1" duration="1" push="-6000"
          size="small" cost="5"/>

  <weapon id="warhead" kind="missile" extends="explosive" damage="60" range="450" speed="1900" lifetime="2" health="4"/>
  <weapon id="mirv" name="MIRV" kind="missile" damage="0" range="3500" speed="260" reload="30" ammo="4" health="60"
          size="medium" cost="20">
    <split weapon="warhead" count="7" distance="450" spread="120"/>
  </weapon>
  <weapon id="limpet" name="Limpet mine" kind="mine" damage="400" range="60" speed="1" reload="3" blast-radius="150"
          fuse="100" lifetime="120" ammo="6" size="small" cost="10"/>

  <turret id="needler" weapon="needler" turn-rate="45"/>
  <turret id="autocannon" weapon="autocannon" turn-rate="90"/>
  <turret id="mauler" weapon="mauler" barrels="2" turn-rate="40" cost="26"/>
  <turret id="flak" weapon="flak" barrels="2" turn-rate="180" role="point-defense" cost="12"/>
  <turret id="siege-mortar" weapon="siege-mortar" turn-rate="5"/>
  <turret id="ion" weapon="ion" turn-rate="120"/>
  <turret id="tractor" weapon="tractor" turn-rate="120"/>
</definitions>
