import { quickSkirmish } from '../../core/scenario/generators/skirmish';
import { soundPartOf } from '../../core/scenario/generators/sound-mods';
import { useApp } from '../app-store';
import { busyWith } from '../busy';
import { flyNow } from '../battle/pilot/modes';
import { freshSeed, openGenerated } from '../generators/drafting';
import { libraryCaughtUp } from '../mods/library';

export function quickFight(): Promise<void> {
  return busyWith('Drawing up a fight', async () => {
    await libraryCaughtUp();
    const { document } = quickSkirmish(soundPartOf(useApp.getState().library).catalog, Number(freshSeed()));
    if (await openGenerated(document, true)) flyNow();
  });
}
