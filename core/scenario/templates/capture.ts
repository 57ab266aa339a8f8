import { entriesIn } from '../../content/catalog';
import { newElement } from '../../xml/edit';
import type { UnitBody } from '../bodies';
import { defineTemplate, nameOf, type TemplateStage } from './stage';

function newBase(stage: TemplateStage): UnitBody {
  const entry = [...entriesIn(stage.view.catalog, 'ship').values()].find(
    ({ value }) => value?.tag === 'base',
  );
  if (!entry) throw new Error('No mod has a base to capture.');
  return stage.place(entry, 1, stage.from(stage.friends[0], 3500))[0];
}

export const capture = defineTemplate('capture', 'Capture a base', (stage) => {
  const base = stage.foes.find(({ type }) => type?.tag === 'base') ?? newBase(stage);
  const unit = stage.name(base);
  const relief = stage.spawn('relief', 2, stage.from(base, 2500, 120));
  const assault = newElement('orders', { faction: stage.own.id }, [newElement('capture', { target: unit })]);
  return [
    stage.trigger('assault', [newElement('time', { after: 0 })], [assault]),
    stage.trigger(
      'relief',
      [newElement('attacked', { unit })],
      [relief.element, newElement('message', { text: `${nameOf(base)} has called for help.` })],
    ),
    stage.objective(
      'capture',
      `Capture ${nameOf(base)}`,
      [newElement('captured', { unit })],
      newElement('destroyed', { unit }),
    ),
  ];
});
