import { newElement } from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import type { UnitBody } from '../bodies';
import { defineTemplate, type TemplateStage } from './stage';

const BEARINGS = { first: 0, second: 50, third: -50 };

/** A trigger that sends three growing waves at a unit, and the conditions that hold once all are beaten. */
export function wavesAt(
  stage: TemplateStage,
  ward: UnitBody,
  target?: string,
): { trigger: XmlElement; beaten: XmlElement[] } {
  const spawns = Object.entries(BEARINGS).map(([ordinal, bearing], index) =>
    stage.spawn(`${ordinal}-wave`, index + 2, stage.from(ward, 3000, bearing), () =>
      target ? { target } : {},
    ),
  );
  return {
    trigger: stage.trigger(
      'waves',
      [newElement('time', { after: 5 })],
      [
        newElement('message', { text: 'Enemy ships inbound.' }),
        newElement(
          'waves',
          {},
          spawns.map(({ element }) => element),
        ),
      ],
    ),
    beaten: spawns.map(({ id }) => newElement('defeated', { spawn: id })),
  };
}

export const waves = defineTemplate('waves', 'Waves of enemies', (stage) => {
  const { trigger, beaten } = wavesAt(stage, stage.friends[0]);
  return [trigger, stage.objective('outlast', 'Beat all three waves', beaten)];
});
