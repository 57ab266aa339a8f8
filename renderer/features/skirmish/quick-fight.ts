import { quickSkirmish } from '../../../core/scenario/generators/skirmish';
import { busyWith } from '../../ui/busy';
import { freshSeed, openGenerated } from './generating';
import { useSkirmish } from './store';
import { fetchBattleMods } from '../../services/catalog/battle-mods';
import { flyAfterCountdown } from '../../services/battle/open';

export function quickFight(): Promise<void> {
  return busyWith('Drawing up a fight', async () => {
    const { catalog } = await fetchBattleMods();
    const { document } = quickSkirmish(catalog, Number(freshSeed()), useSkirmish.getState().difficulty);
    if (await openGenerated(document, true)) flyAfterCountdown();
  });
}
