import { differing, type Explained } from './code';

function scenario(...lines: string[]): string {
  const all = ['<requires mod="core"/>', '<faction id="blue" player="true"/>', ...lines];
  return `<scenario>\n${all.map((line) => `  ${line}\n`).join('')}</scenario>`;
}

const PICKET = '<unit id="vigil" type="picket" faction="blue" x="0" y="0"/>';

const WITH_SKIFF = {
  'a/mod.xml': '<mod id="a"/>',
  'a/battle.xml': scenario('<unit id="vigil" type="skiff" faction="blue" x="0" y="0"/>'),
};

export const SCENARIO_CODES = {
  overlap: {
    severity: 'error',
    explanation: 'Two solid bodies start inside each other. They are compared as circles of their radius.',
    ...differing(scenario(PICKET, '<prop type="rock" x="?" y="0"/>'), '50', '500'),
  },
  'no-playable-ship': {
    severity: 'error',
    explanation:
      'A scenario needs a playable ship in the faction of the player, or `spectate="true"` on its root.',
    ...differing(scenario('<unit id="vigil" type="?" faction="blue" x="0" y="0"/>'), 'platform', 'picket'),
  },
  'two-players': {
    severity: 'error',
    explanation: "Only one faction can be the player's. Allies share a `team`.",
    ...differing(scenario('<faction id="red"?/>', PICKET), ' player="true"', ''),
  },
  'broken-definition': {
    severity: 'error',
    explanation:
      "A scenario uses a type that has errors, or that uses one that has. The editor shows this code; the command line shows the type's own errors in its place.",
    wrong: { ...WITH_SKIFF, 'a/ships.xml': '<ship id="skiff" cost="lots"/>' },
    right: { ...WITH_SKIFF, 'a/ships.xml': '<ship id="skiff" cost="90"/>' },
  },
} satisfies Record<string, Explained>;
