import { differing, type Explained } from './code';

const ENEMY = '<unit id="fang" type="wasp" faction="red" x="3000"/>';

function scenario(...lines: string[]): string {
  const all = [
    '<requires mod="core"/>',
    '<faction id="blue" player="true"/>',
    '<faction id="red"/>',
    ...lines,
    ENEMY,
  ];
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
  'small-deploy-zone': {
    severity: 'warning',
    explanation:
      'A deployment zone has a radius under 100 m, or the ships that start in it cover more than a quarter of it.',
    ...differing(scenario(PICKET, '<deploy faction="blue" radius="?"/>'), '80', '800'),
  },
  'enemy-in-deploy-zone': {
    severity: 'warning',
    explanation: 'A deployment zone overlaps an enemy, so the player could start at point-blank range.',
    ...differing(scenario(PICKET, '<deploy faction="blue" radius="?"/>'), '8000', '800'),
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
    ...differing(scenario('<faction id="gold"?/>', PICKET), ' player="true"', ''),
  },
  'no-enemies': {
    severity: 'warning',
    explanation:
      'No two factions with units are hostile, nobody is ordered to attack, no primary objective is to be reached, and no trigger changes a relation or a faction, so the battle ends on its first tick.',
    ...differing(scenario('<relation between="blue red" stance="?"/>', PICKET), 'neutral', 'hostile'),
  },
  'foreign-base': {
    severity: 'warning',
    explanation:
      "A station is linked to another faction's base, so it will not change hands when that base does.",
    ...differing(
      scenario(
        PICKET,
        '<unit id="home" type="rock-base" faction="red" y="2000"/>',
        '<unit type="platform" faction="?" base="home" y="1500"/>',
      ),
      'blue',
      'red',
    ),
  },
  'friendly-target': {
    severity: 'warning',
    explanation: 'A unit or a mount is told to attack a unit of its own side. The order is dropped.',
    ...differing(scenario(PICKET, '<unit type="dart" faction="blue" y="300" target="?"/>'), 'vigil', 'fang'),
  },
  'never-happens': {
    severity: 'warning',
    explanation:
      'A condition cannot hold in any battle of this scenario, a trigger is never enabled, or a mission is never started. What only waits for such a one is not listed again.',
    ...differing(
      scenario(PICKET, '<trigger><when><time after="?"/></when><do><message text="Go."/></do></trigger>'),
      '3000',
      '30',
    ),
  },
  'circular-wait': {
    severity: 'warning',
    explanation:
      'Triggers or objectives each wait for something that only the next brings about, so none of them starts.',
    ...differing(
      scenario(
        PICKET,
        '<trigger id="a"><when><time after="5"?/></when><do><set variable="go"/></do></trigger>',
        '<trigger id="b"><when><variable name="go"/></when><do><message text="Go."/></do></trigger>',
      ),
      ' since="b"',
      '',
    ),
  },
  unwinnable: {
    severity: 'warning',
    explanation: 'A primary objective cannot be completed, by its conditions or by any action that can run.',
    ...differing(scenario(PICKET, '<objective><? unit="fang"/></objective>'), 'captured', 'destroyed'),
  },
  'too-few-boarders': {
    severity: 'warning',
    explanation:
      'The units that are ordered to capture a ship or a station have nobody to send across, or a unit that must be captured has far more crew than could board it.',
    ...differing(
      scenario(
        '<unit id="eye" type="?" faction="blue" x="0" y="500"><orders><capture target="fang"/></orders></unit>',
        PICKET,
      ),
      'wasp',
      'warden',
    ),
  },
  'unknown-prompt': {
    severity: 'warning',
    explanation:
      'A key prompt in a briefing, a message or an objective names no key or mode, or is not whole. The player would see it as it is written.',
    ...differing(
      scenario(PICKET, '<objective text="Fire with {key:?}"><defeated faction="red"/></objective>'),
      'space',
      'guns',
    ),
  },
  'broken-definition': {
    severity: 'error',
    explanation:
      "A scenario uses a type that has errors, or that uses one that has. The editor shows this code; the command line shows the type's own errors in its place.",
    wrong: { ...WITH_SKIFF, 'a/ships.xml': '<ship id="skiff" cost="lots"/>' },
    right: { ...WITH_SKIFF, 'a/ships.xml': '<ship id="skiff" cost="90"/>' },
  },
} satisfies Record<string, Explained>;
