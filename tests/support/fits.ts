/** A small navy with sizes, costs, upgrades and a fit. */
export const YARD = `
  <weapon id="flak" damage="10" range="1000" size="small" cost="8"/>
  <weapon id="lance" kind="beam" damage="100" range="2000" size="medium" cost="30"/>
  <weapon id="siege" damage="300" range="3000" size="large" cost="90"/>
  <turret id="flak-turret" weapon="flak" cost="12"/>
  <turret id="lance-turret" name="Lance" weapon="lance"/>
  <turret id="siege-turret" weapon="siege" cost="95"/>
  <ship id="picket" name="Picket" cost="100" upgrade-slots="2">
    <engine speed="140"/>
    <section id="main" health="600" armor="100"/>
    <mount id="fore" turret="flak-turret" size="medium"/>
    <tactics range="600"/>
  </ship>
  <ship id="barge"><mount id="top" turret="flak-turret"/></ship>
  <upgrade id="plating" cost="20"><section id="main" armor="*=1.5"/><engine speed="*=0.9"/></upgrade>
  <fit id="lancer" name="Lancer" ship="picket" upgrades="plating"><mount id="fore" turret="lance-turret"/></fit>`;
