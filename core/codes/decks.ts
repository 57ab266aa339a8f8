import { differing, type Explained } from './code';

function ship(deck: string, fittings = ''): string {
  return `<ship id="a">${fittings}\n  <deck>\n    ${deck.replaceAll('\n', '\n    ')}\n  </deck>\n</ship>`;
}

function armed(deck: string): string {
  return `<weapon id="gun"/>\n${ship(deck, '\n  <mount id="nose" weapon="gun"/>')}`;
}

export const DECK_CODES = {
  'ragged-deck': {
    severity: 'error',
    explanation:
      "A deck's rows are not all of one length, or one `<row>` holds several lines. White space at the ends of a row does not count, so cells outside the hull are written as `#`.",
    ...differing(ship('<row>.....</row>\n<row>?</row>\n<row>.....</row>'), '.##.', '.###.'),
  },
  'unknown-mark': {
    severity: 'error',
    explanation:
      'A row has a character that is neither `#`, `.`, nor the mark of a `<post>` or a `<floor>`. Capital and small letters are different marks.',
    ...differing(ship('<row>....?</row>\n<post mark="C" kind="cockpit"/>'), 'c', 'C'),
  },
  'invalid-mark': {
    severity: 'error',
    explanation:
      "A post's mark is not one letter, a floor's is not one character other than `#`, or two of them have the same mark.",
    ...differing(ship('<row>....C</row>\n<post mark="?" kind="cockpit"/>'), 'Cockpit', 'C'),
  },
  'post-mount': {
    severity: 'error',
    explanation:
      'A weapon post names no mount, or a post of another kind names one. A post with no `kind` is a weapon post.',
    ...differing(
      armed('<row>S...G</row>\n<post mark="S" kind="supply"/>\n<post mark="G"?/>'),
      '',
      ' mount="nose"',
    ),
  },
  'unplaced-post': {
    severity: 'warning',
    explanation: "No row has a post's letter, so the post is left out, and what it would work needs nobody.",
    ...differing(ship('<row>....?</row>\n<post mark="C" kind="cockpit"/>'), '.', 'C'),
  },
  'unreachable-post': {
    severity: 'warning',
    explanation:
      'Walls cut a post off from the part of the deck that has the most posts, so nobody can relieve its crew or bring it ammunition. People do not walk diagonally.',
    ...differing(
      ship('<row>T..?C</row>\n<post mark="T" kind="thruster"/>\n<post mark="C" kind="cockpit"/>'),
      '#',
      '.',
    ),
  },
  'no-supply': {
    severity: 'warning',
    explanation:
      'A weapon post fires only the rounds that are carried to it, and the deck has no supply post, or nobody is spare to carry. The gun never fires.',
    ...differing(
      armed('<row>S...G</row>\n<post mark="S" kind="?"/>\n<post mark="G" mount="nose"/>'),
      'thruster',
      'supply',
    ),
  },
  'short-handed': {
    severity: 'warning',
    explanation:
      "Fewer people are aboard than the posts need, so some post is never fully manned. Those aboard are the hull's `crew`, or those who start at posts if they are more.",
    ...differing(ship('<row>....C</row>\n<post mark="C" kind="cockpit" crew="3" start="?"/>'), '2', '3'),
  },
} satisfies Record<string, Explained>;
