/** Mods around one duel, which blue wins on every seed unless `tweak` is laid over it. */

const needsDuel = (id) => `<mod id="${id}" version="2.0.0"><requires mod="duel"/></mod>`;
const TOUGH_FOE = '<patch><ship id="foe"><section id="main" health="9000"/></ship></patch>';

export const DUEL_XML = `<scenario name="Duel"><faction id="blue" player="true"/><faction id="red"/>
  <unit type="hero" faction="blue"/><unit type="foe" faction="red" x="700" heading="180"/></scenario>`;

const MODS = {
  duel: {
    'mod.xml': '<mod id="duel" version="1.0.0"/>',
    'hulls.xml': `<definitions>
      <weapon id="gun" damage="20" range="800" speed="900" reload="0.5" spread="9"/><turret id="top" weapon="gun"/>
      <ship id="boat" abstract="true"><section id="main"/><mount id="fore" turret="top"/></ship>
      <ship id="foe" extends="boat"><section id="main" health="100"/></ship>
      <ship id="long-boat" extends="boat" abstract="true"><section id="tail" health="600"/></ship>
      <ship id="hero" extends="long-boat"><section id="main" health="600"/><mount id="aft" turret="top" section="tail"/></ship>
    </definitions>`,
    'duel.xml': DUEL_XML,
  },
  tweak: { 'mod.xml': needsDuel('tweak'), 'tough.xml': TOUGH_FOE },
  /** Its patch is sound, and another of its files is not. */
  torn: {
    'mod.xml': needsDuel('torn'),
    'tough.xml': TOUGH_FOE,
    'torn.xml': '<ship id="wreck" cost="much"/>',
  },
  heir: { 'mod.xml': '<mod id="heir"><requires mod="torn"/></mod>' },
  /** Its error shows in the duel's hero. */
  sly: {
    'mod.xml': needsDuel('sly'),
    'cut.xml': '<patch><ship id="long-boat"><section id="tail" remove="true"/></ship></patch>',
  },
};

/** The files of a data folder in which some of them are installed. */
export function installed(...ids: (keyof typeof MODS)[]): Record<string, string> {
  return Object.fromEntries(
    ids.flatMap((id) => Object.entries(MODS[id]).map(([name, text]) => [`mods/${id}/${name}`, text])),
  );
}
