import { differing, type Example, type Explained } from './code';

function placed(fit: string): Example {
  return {
    'a/mod.xml': '<mod id="a"/>',
    'a/types.xml':
      '<definitions>\n  <ship id="picket"/>\n  <ship id="barge"/>\n  <fit id="lancer" ship="picket"/>\n  <fit id="hauler" ship="barge"/>\n</definitions>',
    'a/fight.xml': `<scenario spectate="true">\n  <faction id="blue"/>\n  <faction id="red"/>\n  <unit type="picket" fit="${fit}" faction="blue"/>\n  <unit type="barge" faction="red" x="900"/>\n</scenario>`,
  };
}

export const FIT_CODES = {
  'too-large': {
    severity: 'error',
    explanation:
      "A turret or weapon is larger than its mount. A turret without a size has its weapon's. A mod may put anything on a mount of a ship that it extends or patches, unless it writes that mount's size itself.",
    ...differing(
      '<weapon id="lance" size="large"/>\n<ship id="a"><mount id="nose" weapon="lance" size="?"/></ship>',
      'small',
      'large',
    ),
  },
  'too-many-upgrades': {
    severity: 'error',
    explanation:
      'A fit has more upgrades than its ship has `upgrade-slots`. A ship has none unless it says so.',
    ...differing(
      '<ship id="a" upgrade-slots="?"/>\n<upgrade id="plating"><section armor="+=100"/></upgrade>\n<fit id="tough" ship="a" upgrades="plating"/>',
      '0',
      '1',
    ),
  },
  'wrong-fit': {
    severity: 'error',
    explanation:
      "A unit's fit is for another ship. A fit also serves a ship that extends its own, as long as all of it applies there.",
    wrong: placed('hauler'),
    right: placed('lancer'),
  },
} satisfies Record<string, Explained>;
