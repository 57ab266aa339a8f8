/** The mission, triggers and objectives of a generated hunt. */
import { newElement as tag } from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import { remarked, triggerElement } from './writing';

export interface Contract {
  target: string;
  flagship: string;
  place: string;
  taunt: string;
  /** An even number of credits. */
  reward: number;
  hunts: number;
  /** The target and its escort. */
  gang: XmlElement[];
  /** Ships for hunters who have lost too many, and how few they must be down to. */
  relief: { units: XmlElement[]; atMost: number };
}

const say = (text: string, from?: string): XmlElement => tag('message', { from, text });
const targetEscaped = (): XmlElement => tag('status', { unit: 'target', is: 'escaped' });
const failWhen = (condition: XmlElement): XmlElement => tag('fail-when', {}, [condition]);

function missionOf({ target, place, taunt, reward, hunts, gang }: Contract): XmlElement {
  const pay = (amount: number): XmlElement[] => [
    tag('pay', { faction: 'hunters', amount }),
    ...(hunts > 1 ? [tag('add', { variable: 'earned', amount })] : []),
  ];
  const inAll = hunts > 1 ? ', and {earned} in all' : '';
  const targetDefeated = (): XmlElement => tag('defeated', { unit: 'target' });
  return tag('mission', { id: 'hunt', name: `The hunt for ${target}`, repeatable: true }, [
    triggerElement(
      { id: 'sighting', name: 'The sighting' },
      [tag('time', { after: 2 })],
      [
        tag('spawn', { id: 'gang', watch: true, unique: true, region: 'lair' }, gang),
        say(`There is ${target}, in the ${place}. All ships, close in.`),
        tag('wait', { seconds: 6 }),
        say(taunt, 'target'),
      ],
    ),
    triggerElement(
      { id: 'stopped', name: 'The target is stopped' },
      [targetDefeated(), tag('not', {}, [targetEscaped()])],
      [
        ...pay(reward),
        tag('disable', { trigger: 'driven-off' }),
        say(`${target} is finished. That is ${reward} credits${inAll}.`),
      ],
    ),
    triggerElement(
      { id: 'driven-off', name: 'The target gets away' },
      [targetEscaped()],
      [...pay(reward / 2), say(`${target} got away. That is only ${reward / 2} credits${inAll}.`)],
    ),
    remarked(
      'With no attribute, a condition means the watch list: the very ships of the gang.',
      triggerElement(
        { id: 'cleared', name: 'The gang is beaten' },
        [tag('defeated')],
        [
          tag('add', { variable: 'hunts' }),
          ...(hunts > 1 ? [say(`That was hunt {hunts} of ${hunts}.`)] : []),
          tag('end-mission'),
        ],
      ),
    ),
    tag(
      'objective',
      { id: 'no-escape', kind: 'secondary', text: `Do not let ${target} get away`, score: 300 },
      [targetDefeated(), failWhen(targetEscaped())],
    ),
    tag('objective', { id: 'brisk', kind: 'bonus', text: 'Beat the gang within two minutes', score: 100 }, [
      tag('defeated'),
      failWhen(tag('time', { after: 120 })),
    ]),
  ]);
}

function repeatsOf({ target, hunts, relief }: Contract): XmlElement[] {
  const lull = (): XmlElement[] => [
    tag('mission-is', { mission: 'hunt', state: 'ended' }),
    tag('variable', { name: 'hunts', 'at-most': hunts - 1 }),
  ];
  const repost = triggerElement({ id: 'repost', name: 'The bounty is posted again', repeat: true }, lull(), [
    tag('despawn', { id: 'gang' }),
    tag('repair', { faction: 'hunters' }),
    tag('orders', { faction: 'hunters' }, [tag('move', { x: 0, y: 0 })]),
    tag('wait', { seconds: 25 }),
    say(`${target} has a new hull and a new gang, and the bounty stands.`),
    tag('start-mission', { mission: 'hunt' }),
  ]);
  const reinforce = triggerElement(
    { id: 'reinforce', name: 'Losses are made good', repeat: true, interval: 30 },
    [...lull(), tag('count', { faction: 'hunters', 'at-most': relief.atMost })],
    [tag('spawn', { id: 'relief' }, relief.units), say('Fresh ships have joined the hunt.')],
  );
  return [
    remarked('A mission that has ended runs no triggers, so what starts it again lies outside it.', repost),
    ...(relief.units.length > 0 ? [reinforce] : []),
  ];
}

export function bountyLogic(contract: Contract): XmlElement[] {
  const { target, flagship, hunts } = contract;
  const text = `Beat ${target} and the gang${hunts > 1 ? ` ${hunts} times` : ''}`;
  return [
    missionOf(contract),
    ...(hunts > 1 ? repeatsOf(contract) : []),
    tag('objective', { id: 'collect', kind: 'primary', text, score: 500 }, [
      tag('variable', { name: 'hunts', 'at-least': hunts }),
    ]),
    tag('objective', { id: 'come-home', kind: 'bonus', text: `Bring ${flagship} home`, score: 200 }, [
      failWhen(tag('destroyed', { unit: 'flagship' })),
    ]),
  ];
}
