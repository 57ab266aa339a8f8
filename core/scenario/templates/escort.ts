import { classOf } from '../../content/definitions/ship';
import { newElement } from '../../xml/edit';
import { defineTemplate, nameOf } from './stage';

export const escort = defineTemplate('escort', 'Escort a ship', (stage) => {
  const ships = stage.friends.filter(({ type }) => type?.tag === 'ship');
  const ward =
    ships.find(
      (body) => stage.isSelected(body) || (body.type?.tag === 'ship' && classOf(body.type) === 'transport'),
    ) ?? ships.at(0);
  if (!ward) throw new Error("Place a ship of the player's side to be escorted first.");
  const unit = stage.name(ward);
  const { id: region, x, y } = stage.region(stage.from(ward, 5000), 600);
  const raiders = stage.spawn('raiders', 2, stage.from(ward, 3500, 35), () => ({ target: unit }));
  return [
    stage.trigger(
      'set-out',
      [newElement('time', { after: 0 })],
      [newElement('orders', { unit }, [newElement('move', { x, y })])],
    ),
    stage.trigger(
      'raid',
      [newElement('time', { after: 15 })],
      [raiders.element, newElement('message', { text: `Raiders are closing on ${nameOf(ward)}.` })],
    ),
    stage.objective(
      'escort',
      `Bring ${nameOf(ward)} to safety`,
      [newElement('in-region', { region, unit })],
      newElement('defeated', { unit }),
    ),
  ];
});
