import { newElement } from '../../xml/edit';
import { defineTemplate } from './stage';

export const ambush = defineTemplate('ambush', 'Ambush in a region', (stage) => {
  const [leader] = stage.friends;
  const region = stage.region(stage.from(leader, 1500), 600);
  const pirates = stage.spawn('ambushers', 3, { x: region.x, y: region.y - 1200, heading: 90 });
  const sprung = newElement('any', {}, [
    newElement('time', { after: 30 }),
    newElement('in-region', { region: region.id, faction: leader.part.value.faction }),
  ]);
  return [
    stage.trigger('ambush', [sprung], [pirates.element, newElement('message', { text: 'It is an ambush!' })]),
    stage.objective('survive', 'Beat the ambushers', [newElement('defeated', { spawn: pirates.id })]),
  ];
});
