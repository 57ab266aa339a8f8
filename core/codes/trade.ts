import type { Example, Explained } from './code';

const BUYS = '<market><buys item="salt" price="5"/></market>';

function run({ amount = 40, order = 'sell="salt"', market = BUYS, owner = 'town', credits = 500 }): Example {
  const lines = [
    '<faction id="blue" player="true" credits="50"/>',
    `<faction id="town" neutral="true" credits="${credits}"/>`,
    `<unit id="quay" type="quay" faction="${owner}" x="900">${market}</unit>`,
    '<unit id="mule" type="mule" faction="blue">',
    `  <cargo item="salt" amount="${amount}"/>`,
    `  <orders><trade at="quay" ${order}/></orders>`,
    '</unit>',
    '<objective><time after="60"/></objective>',
  ];
  const types = [
    '<item id="salt" stackable="true"/>',
    '<ship id="mule"><hull cargo="50"/></ship>',
    '<station id="quay"/>',
  ];
  const file = (root: string, inside: string[]): string =>
    `<${root}>\n${inside.map((line) => `  ${line}\n`).join('')}</${root}>`;
  return {
    'a/mod.xml': '<mod id="a"/>',
    'a/types.xml': file('definitions', types),
    'a/run.xml': file('scenario', lines),
  };
}

const right = run({});

export const TRADE_CODES = {
  'overfull-hold': {
    severity: 'error',
    explanation:
      'A unit starts with more tonnes of cargo than its hull has room for. What its market sells counts too.',
    wrong: run({ amount: 400 }),
    right,
  },
  'unclear-trade': {
    severity: 'error',
    explanation: 'A `<trade>` has none of `sell`, `buy`, `rearm` and `repair`, or more than one.',
    wrong: run({ order: 'sell="salt" repair="true"' }),
    right,
  },
  'no-market': {
    severity: 'warning',
    explanation: 'A ship is ordered to trade at a unit that has no market.',
    wrong: run({ market: '' }),
    right,
  },
  'not-dealt-in': {
    severity: 'warning',
    explanation: 'A ship is ordered to sell what the market does not buy, or to buy what it does not offer.',
    wrong: run({ order: 'buy="salt"' }),
    right,
  },
  'refused-trade': {
    severity: 'warning',
    explanation:
      'A trade or a pickup is within one faction or between enemies, or a unit offers an item that it does not have or that no ship of the other faction can carry.',
    wrong: run({ owner: 'blue' }),
    right,
  },
  'cannot-pay': {
    severity: 'warning',
    explanation:
      'A faction starts with too few credits for anything that its market buys, or for a pickup that it is offered, and no trigger pays it. If it is meant to earn them by trade first, write `ignore="cannot-pay"` there.',
    wrong: run({ credits: 0 }),
    right,
  },
} satisfies Record<string, Explained>;
