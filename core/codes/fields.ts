import type { Explained } from './code';

export const FIELD_CODES = {
  'unknown-element': {
    severity: 'error',
    explanation: 'No such element belongs here. Elements of your own start with `x-`.',
    wrong: '<ship id="a"><engin speed="140"/></ship>',
    right: '<ship id="a"><engine speed="140"/></ship>',
  },
  'unknown-attribute': {
    severity: 'error',
    explanation: 'The element has no such attribute. Attributes of your own start with `x-`.',
    wrong: '<ship id="a"><engine turnrate="50"/></ship>',
    right: '<ship id="a"><engine turn-rate="50"/></ship>',
  },
  'wrong-case': {
    severity: 'warning',
    explanation: 'Names are in lower case. Sandtable reads this one as if it were, but the XSDs reject it.',
    wrong: '<ship id="a" class="Frigate"/>',
    right: '<ship id="a" class="frigate"/>',
  },
  'ambiguous-number': {
    severity: 'warning',
    explanation:
      'A dot marks decimals, but this one stands where a thousands separator would. Write the number without the dot, or without its last zeros. `run` prints this warning, and the app asks before Play.',
    wrong: '<ship id="a"><hull mass="1.800"/></ship>',
    right: '<ship id="a"><hull mass="1800"/></ship>',
  },
  missing: {
    severity: 'error',
    explanation: 'Something that has no default is neither written nor inherited.',
    wrong: '<ship name="Picket"/>',
    right: '<ship id="picket" name="Picket"/>',
  },
  repeated: {
    severity: 'error',
    explanation: 'Something that can occur only once occurs twice.',
    wrong: '<ship id="a"><engine speed="140"/><engine turn-rate="50"/></ship>',
    right: '<ship id="a"><engine speed="140" turn-rate="50"/></ship>',
  },
  'stray-text': {
    severity: 'error',
    explanation: 'There is text between the tags, where it means nothing. Values go in attributes.',
    wrong: '<ship id="a"><engine>140</engine></ship>',
    right: '<ship id="a"><engine speed="140"/></ship>',
  },
  'invalid-value': {
    severity: 'error',
    explanation:
      'The text is not a value of the kind that the attribute takes. A number is never cut short or replaced by a default.',
    wrong: '<ship id="a"><engine speed="14O"/></ship>',
    right: '<ship id="a"><engine speed="140"/></ship>',
  },
  'out-of-range': {
    severity: 'error',
    explanation: 'The number, as written or after a relative change, is outside what the attribute allows.',
    wrong: '<ship id="a"><hull radius="-30"/></ship>',
    right: '<ship id="a"><hull radius="30"/></ship>',
  },
  'duplicate-id': {
    severity: 'error',
    explanation:
      'Two definitions in a mod, two children of an element, two things in a scenario or two mods in a folder share an id. Ships, stations and bases share one id space. Or a file of patches lies beside a copy of itself.',
    wrong: '<ship id="keep"/>\n<station id="keep"/>',
    right: '<ship id="keeper"/>\n<station id="keep"/>',
  },
  'mount-weapon': {
    severity: 'error',
    explanation: 'A mount holds either a turret or a fixed weapon, never both and never nothing.',
    wrong: '<ship id="a"><mount id="nose"/></ship>',
    right: '<weapon id="gun"/>\n<ship id="a"><mount id="nose" weapon="gun"/></ship>',
  },
} satisfies Record<string, Explained>;
