import { newElement, withValues } from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import { defineTemplate } from './stage';

const REWARD = 1000;

export const bounty = defineTemplate('bounty', 'Bounty on a fleet', (stage) => {
  const name = stage.foes.find((foe) => stage.isSelected(foe))?.part.value.name ?? 'The Outlaw';
  const gang = stage.spawn('wanted', 3, stage.from(stage.friends[0], 4000), (index) =>
    index === 0 ? { name } : {},
  );
  // With no subject, it means the mission's watch list.
  const beaten = (): XmlElement[] => [newElement('defeated')];
  return [
    newElement(
      'mission',
      { id: stage.freeId('mission', 'bounty'), name: `Bounty on ${name}`, repeatable: true },
      [
        stage.trigger(
          'sighting',
          [newElement('time', { after: 2 })],
          [
            withValues(gang.element, { unique: true }),
            newElement('message', { text: `${name} has been sighted. The bounty is ${REWARD} credits.` }),
          ],
        ),
        stage.trigger('reward', beaten(), [newElement('pay', { faction: stage.own.id, amount: REWARD })]),
        stage.objective('hunt', `Hunt down ${name} and the escort`, beaten()),
      ],
    ),
  ];
});
