import { quickSkirmish } from '../../../core/scenario/generators/skirmish';
import { busyWith } from '../../ui/busy';
import { flyNow } from '../battle/pilot/modes';
import { freshSeed, openGenerated } from './generating';
import { fetchBattleMods } from '../../services/catalog/battle-mods';

export function quickFight(): Promise<void> {
  return busyWith('Drawing up a fight', async () => {
    const { catalog } = await fetchBattleMods();
    const { document } = quickSkirmish(catalog, Number(freshSeed()));
    if (await openGenerated(document, true)) flyNow();
  });
}
