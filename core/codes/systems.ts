import { differing, type Explained } from './code';

/** Shields, sensors, cloaks, launches, tactics and classes. */
export const SYSTEM_CODES = {
  'idle-shield-arc': {
    severity: 'warning',
    explanation:
      'A shield has an arc but no capacity, a facing but no arc, or an arc so narrow that it looks like radians. Arcs are in degrees.',
    ...differing('<ship id="a"><shield ?arc="120"/></ship>', '', 'capacity="500" '),
  },
  'short-sensors': {
    severity: 'warning',
    explanation:
      'Sensors reach less than half as far as the longest weapon, on a ship whose role is not `artillery`, or less far than they see through a cloak.',
    ...differing(
      '<weapon id="gun" range="1000"/>\n<ship id="a"><sensors range="?"/><mount id="nose" weapon="gun"/></ship>',
      '400',
      '4000',
    ),
  },
  'harmful-cloak': {
    severity: 'warning',
    explanation: 'A perk both cloaks and is harmful, so captains give it to their enemies and hide them.',
    ...differing(
      '<perk id="cloak" cloaks="true"?/>\n<ability id="hide"><add-perk perk="cloak"/></ability>\n<ship id="a" abilities="hide"/>',
      ' harmful="true"',
      '',
    ),
  },
  'launch-over-limit': {
    severity: 'warning',
    explanation: 'A `<launch>` has a `count` above its `max-active`, so it never launches that many.',
    ...differing(
      '<ship id="drone"/>\n<ability id="swarm"><launch ship="drone" count="4" max-active="?"/></ability>\n<ship id="a" abilities="swarm"/>',
      '2',
      '8',
    ),
  },
  'idle-tactics': {
    severity: 'warning',
    explanation:
      'A ship that never retreats has a `surrender-below`, or an unarmed one has the role `strike` or `artillery`.',
    ...differing('<ship id="a"><tactics retreats="false"?/></ship>', ' surrender-below="0.3"', ''),
  },
  'built-in-class': {
    severity: 'error',
    explanation:
      'A `<class>` has the name of a built-in class, or `station` or `base`. Those mean the same in every mod.',
    ...differing('<class id="?" like="cruiser"/>', 'carrier', 'battleship'),
  },
  'circular-class': {
    severity: 'error',
    explanation:
      'Following `like` from a class comes back to it, or does not come to a built-in class in 16 steps.',
    ...differing(
      '<class id="battleship" like="?"/>\n<class id="dreadnought" like="battleship"/>',
      'dreadnought',
      'cruiser',
    ),
  },
} satisfies Record<string, Explained>;
