/** Boats that fight it out in a few seconds, so that hundreds of their battles fit into a test. */
export const BOATS = `
  <weapon id="gun" kind="beam" damage="25" range="5000" reload="0.2" accuracy="0.6"/>
  <turret id="top" weapon="gun" turn-rate="3600"/>
  <ship id="boat" cost="100"><section id="main" health="100"/><mount id="fore" turret="top"/><mount id="aft" turret="top"/></ship>
  <ship id="sloop" extends="boat"/><ship id="ketch" extends="boat"/>
  <faction id="navy" roster="boat sloop ketch"/>`;

/** The files of the mod `boats`, under some folder, with more definitions in `more.xml`. */
export function boatsMod(folder, more) {
  return {
    [`${folder}/mod.xml`]: '<mod id="boats"/>',
    [`${folder}/boats.xml`]: `<definitions>${BOATS}</definitions>`,
    [`${folder}/more.xml`]: more,
  };
}
