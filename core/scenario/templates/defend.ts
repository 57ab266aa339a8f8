import { newElement } from '../../xml/edit';
import { defineTemplate, nameOf } from './stage';
import { wavesAt } from './waves';

export const defend = defineTemplate('defend', 'Defend a unit', (stage) => {
  const { friends } = stage;
  const ward = friends.find((body) => stage.isSelected(body) || body.type?.tag !== 'ship') ?? friends[0];
  const unit = stage.name(ward);
  const { trigger, beaten } = wavesAt(stage, ward, unit);
  return [
    trigger,
    stage.objective('defend', `Defend ${nameOf(ward)}`, beaten, newElement('defeated', { unit })),
  ];
});
