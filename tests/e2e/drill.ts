/** The editor's tests have ships of their own, so that the shipped ones can be rebalanced freely. */
export const DRILL_DEFINITIONS = `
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
  <scenery id="pebble" name="Pebble" radius="100" solid="true"/>`;

export const DRILL_MOD = {
  'home/mods/drill/mod.xml': '<mod id="drill" name="Drill" version="1.0.0" format="1"/>',
  'home/mods/drill/hulls.xml': `<definitions>${DRILL_DEFINITIONS}</definitions>`,
};

export const DUEL = `<scenario name="Duel" format="1" seed="1">
  <requires mod="drill"/>
  <faction id="blue" name="Guard" player="true"/>
  <faction id="red" name="Raiders"/>
  <!-- One against one. -->
  <unit id="hero" type="lancer" faction='blue' x="-600" y="0"/>
  <unit id="foe"  type="skiff"  faction='red'  x="600"  y="0" heading="180"/>
</scenario>
`;

/** The files of a mod that requires the drill mod and patches its Lancer's engine on line 2. */
export function tuningMod(id: string, speed: string, folder = `home/mods/${id}`) {
  const name = id[0].toUpperCase() + id.slice(1);
  return {
    [`${folder}/mod.xml`]: `<mod id="${id}" name="${name}" version="2.1.0"><requires mod="drill" version="^1.0"/></mod>`,
    [`${folder}/tune.xml`]: `<patch>\n  <ship id="lancer"><engine speed="${speed}"/></ship>\n</patch>`,
  };
}
