import { differing, type Explained } from './code';

/** A weapon with some attributes, on a ship that uses it. */
function mounted(attributes: string, more = ''): string {
  return `${more}<weapon id="gun" ${attributes}/>\n<ship id="a"><mount id="nose" weapon="gun"/></ship>`;
}

export const WEAPON_CODES = {
  'fuse-without-blast': {
    severity: 'warning',
    explanation:
      'A shell has a fuse but no `blast-radius`. It deals all its damage from the distance of the fuse, and to one target only.',
    ...differing(mounted('fuse="40"?'), '', ' blast-radius="80"'),
  },
  'fuse-beyond-blast': {
    severity: 'warning',
    explanation:
      'A shell or a mine bursts as soon as an enemy is within its fuse, and there its blast has faded to nothing.',
    ...differing(mounted('fuse="?" blast-radius="80"'), '100', '40'),
  },
  'min-range-beyond-range': {
    severity: 'warning',
    explanation: "A weapon's minimum range is not less than its range, so nothing is ever in reach.",
    ...differing(mounted('min-range="?" range="1200"'), '3000', '300'),
  },
  'energy-over-capacity': {
    severity: 'warning',
    explanation:
      'One shot takes more energy than the ship can hold, which is 100 unless it has an `<energy>`. The gun never fires.',
    ...differing(
      '<weapon id="gun" energy="150"/>\n<ship id="a">?<mount id="nose" weapon="gun"/></ship>',
      '',
      '<energy capacity="300" recharge="50"/>',
    ),
  },
  'duration-without-beam': {
    severity: 'warning',
    explanation:
      'Only a beam deals its damage over a `duration`. How long a missile or a mine lasts is its `lifetime`.',
    ...differing(mounted('kind="?" duration="2"'), 'energy', 'beam'),
  },
  'not-for-beams': {
    severity: 'warning',
    explanation: 'A beam has a `fuse` or a `<split>`. Both need a projectile that flies.',
    ...differing(mounted('kind="?" fuse="40" blast-radius="80"'), 'beam', 'energy'),
  },
  'delay-without-burst': {
    severity: 'warning',
    explanation: 'A weapon has a `burst-delay`, but fires one shot at a time.',
    ...differing(mounted('?burst-delay="0.2"'), '', 'burst="3" '),
  },
  'chance-without-perk': {
    severity: 'warning',
    explanation: 'A weapon has a `perk-chance`, but no `perk`.',
    wrong: mounted('perk-chance="0.3"'),
    right: mounted('perk="emp" perk-chance="0.3"', '<perk id="emp" harmful="true" stuns="true"/>\n'),
  },
  'mine-never-arms': {
    severity: 'warning',
    explanation: 'A mine takes a second to arm, and its `lifetime` is over by then.',
    ...differing(mounted('kind="mine" lifetime="?"'), '1', '60'),
  },
  'hurts-no-layer': {
    severity: 'warning',
    explanation:
      'The factors against shield, armor and hull are all 0, and the weapon has no perk and no push.',
    ...differing(mounted('vs-shield="?" vs-armor="0" vs-hull="0"'), '0', '3'),
  },
  'death-blast-too-small': {
    severity: 'warning',
    explanation:
      "A death blast's radius is measured from the centre of the hull. This one ends inside the hull, so it reaches hardly anything.",
    ...differing('<ship id="a"><hull radius="40" death-blast="500" blast-radius="?"/></ship>', '30', '300'),
  },
  'radius-without-death-blast': {
    severity: 'warning',
    explanation: 'A hull has a `blast-radius`, but no `death-blast` to give it damage.',
    ...differing('<ship id="a"><hull ?blast-radius="300"/></ship>', '', 'death-blast="500" '),
  },
  'unknown-priority': {
    severity: 'warning',
    explanation:
      "A word in a `priority` is neither a class nor a tag of any loaded ship. For a turret or a ship's tactics, it is reported only when it looks like a misspelling.",
    ...differing(mounted('priority="? carrier"'), 'cruisers', 'cruiser'),
  },
  'split-loop': {
    severity: 'error',
    explanation:
      "A weapon's shots split into that weapon again, directly or through others, and so would never stop.",
    ...differing(
      '<weapon id="frag"/>\n<weapon id="shell"><split weapon="?"/></weapon>\n<ship id="a"><mount id="fore" weapon="shell"/><mount id="aft" weapon="frag"/></ship>',
      'shell',
      'frag',
    ),
  },
} satisfies Record<string, Explained>;
