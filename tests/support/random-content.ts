import fc from 'fast-check';

/** Replaces each `{a|b}` in a text with one of its choices. */
function choosing(template) {
  const parts = template.split(/[{}]/).map((part) => fc.constantFrom(...part.split('|')));
  return fc.tuple(...parts).map((chosen) => chosen.join(''));
}

const SHIP = '{s|t|u|v|base:s}';
const GUN = '{gun|gun|laser|base:gun}';
const CONTROLS = '{||||| abstract="true"| replaces="true"}';
const FITTINGS = [
  '{|<engine speed="140"/>|<engine speed="14"/>|<engine speed="*=1.5"/>|<engine speed="1300"/>}',
  '{||||<mount id="m" weapon="gun"/>|<mount id="m" weapon="laser"/>|<mount id="n" turret="top"/>|<mount id="m" remove="true"/>}',
  '{|||||<hangar id="h" ship="s"/>|<hangar id="h" ship="t"/>}',
  '{||<tactics range="1500"/>}',
].join('');

/** Few ids, so that definitions often meet: as parents, users, duplicates and rivals. */
const definition = fc.oneof(
  ...[
    `<weapon id="{gun|laser}"${CONTROLS} range="{1000|2000|100|far}"/>`,
    `<turret id="top"${CONTROLS} weapon="${GUN}"/>`,
    `<ship id="{s|t|u|v}"${CONTROLS}>${FITTINGS}</ship>`,
    `<ship id="{s|t|u|v}">${FITTINGS}</ship>`,
    `<ship id="{s|t|u|v}"${CONTROLS} extends="${SHIP}">${FITTINGS}</ship>`,
    `<patch><ship id="${SHIP}" cost="{1|2|+=1}">${FITTINGS}</ship></patch>`,
    `<patch><weapon id="${GUN}" range="{900|*=2}"/></patch>`,
    `<faction id="f" roster="${SHIP} ${SHIP}"/>`,
  ].map(choosing),
);

/** The text of a mod's file, which now and then is cut short. */
export const fileOfDefinitions = fc
  .tuple(fc.array(definition, { minLength: 1, maxLength: 4 }), fc.nat(15))
  .map(([lines, luck]) => `<definitions>\n${lines.join('\n')}\n${luck === 7 ? '' : '</definitions>'}`);

const SCRAPS = [
  '',
  '<',
  '>',
  '"',
  '&',
  '/',
  '=',
  ':',
  ' ',
  '\r',
  '\0',
  '<!--',
  '<![CDATA[',
  '<?',
  '&#0;',
  '-=',
  '1e999',
  '<patch>',
  '<constructor/>',
  ' __proto__="1"',
  '😀',
];

/** Bytes with a few stretches lost or overwritten. */
export function damaged(whole) {
  const scrap = fc.oneof(fc.constantFrom(...SCRAPS), fc.uint8Array({ maxLength: 4 }));
  const hurts = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.option(fc.nat(12), { freq: 2 }), scrap), {
    minLength: 1,
    maxLength: 3,
  });
  return fc.tuple(whole, hurts).map(([start, all]) =>
    all.reduce((bytes, [place, lost, written]) => {
      const at = place % (bytes.length + 1);
      const put = Buffer.from(written);
      return Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + (lost ?? put.length))]);
    }, Buffer.from(start)),
  );
}
