import { differing, type Explained } from './code';

export const MEANING_CODES = {
  'implausible-value': {
    severity: 'warning',
    explanation:
      'A speed, turn rate, mass, section health, range or reload looks like a slipped digit. It is over twice or under half the usual span for its class and, where its mod has at least three peers, for those too; or it is outside the usual span and four times beyond its peers. A mod that keeps to a scale of its own is left in peace. Siege guns, lances, tractors and other unusual weapons have much wider spans, and mines and the pieces of a split have none. A preferred range is suspect when it is under 100 m and a weapon reaches ten times as far.',
    ...differing('<ship id="a" class="corvette"><engine speed="?"/></ship>', '14', '140'),
  },
  'mount-outside-hull': {
    severity: 'warning',
    explanation:
      "A mount lies more than a tenth of the radius outside the hull's shape, or outside its radius when it has no shape.",
    ...differing(
      '<weapon id="gun"/>\n<ship id="a"><hull radius="30"/><mount id="nose" weapon="gun" x="?"/></ship>',
      '280',
      '28',
    ),
  },
  'crossed-outline': {
    severity: 'warning',
    explanation: 'Two edges of a shape cut each other, which most often means that two points are swapped.',
    ...differing('<ship id="a"><hull shape="20,10 ? -20,10"/></ship>', '-20,-10 20,-10', '20,-10 -20,-10'),
  },
  'range-beyond-weapons': {
    severity: 'warning',
    explanation:
      'A ship with no hangar prefers a range at which none of its weapons reaches, so it will hardly ever fire.',
    ...differing(
      '<weapon id="gun" range="1000"/>\n<ship id="a"><mount id="nose" weapon="gun"/><tactics range="?"/></ship>',
      '1500',
      '700',
    ),
  },
  'cannot-cover-range': {
    severity: 'warning',
    explanation: 'Launched from rest, a missile or torpedo burns out before it has flown its range.',
    ...differing(
      '<weapon id="harpoon" kind="torpedo" range="6000" speed="200" lifetime="?"/>\n<ship id="a"><mount id="tube" weapon="harpoon"/></ship>',
      '20',
      '40',
    ),
  },
  'slow-point-defense': {
    severity: 'warning',
    explanation:
      'A point-defense turret turns less than 60° a second, so it cannot come round before a missile arrives.',
    ...differing(
      '<weapon id="gun"/>\n<turret id="flak" weapon="gun" role="point-defense" turn-rate="?"/>\n<ship id="a"><mount id="top" turret="flak"/></ship>',
      '30',
      '120',
    ),
  },
  'hangar-loop': {
    severity: 'warning',
    explanation:
      'A carrier launches its own type, directly or through other carriers, from a hangar or by an ability. That is legal, and only the limit on live units stops it.',
    ...differing('<ship id="drone"/>\n<ship id="hive"><hangar id="bay" ship="?"/></ship>', 'hive', 'drone'),
  },
} satisfies Record<string, Explained>;
