import type { PickedDesign } from '../../../core/scenario/generators/skirmish-terms';
import { designKeyOf } from '../../../core/scenario/resolve-unit';
import { refitScreen } from '../../services/refit';
import { pickerStore, replacePick } from './store';

/** Opens the refit screen. The fit that it comes back with takes the old design's place in a side's fleet. */
export async function refit(side: number, old: PickedDesign, color?: string): Promise<void> {
  const { ship, fit } = old;
  const made = await refitScreen.get().open({ ship, fit, color, useLabel: 'Use in the fleet' });
  if (!made) return;
  replacePick(side, old, made);
  const key = designKeyOf({ type: made.ship, fit: made.fit });
  pickerStore.setState(({ shown }) => ({ shown: { ...shown, [made.ship]: key } }));
}
