import { originOf } from '../../core/sim/setup';
import { isError } from '../../core/xml/diagnostic';
import { notify } from '../app-store';
import { busyWith } from '../busy';
import { openBattle, whenceNow } from '../battle/playback';
import { libraryCaughtUp } from '../mods/library';
import { sceneNow, useEditor } from './store';

/** Sends the scenario into the simulation, unless it has errors. The document is not touched. */
export function playScenario(whence = whenceNow()): Promise<void> {
  return busyWith('Starting the battle', async () => {
    await libraryCaughtUp();
    const { view, findings } = sceneNow();
    const errors = findings.filter(isError).length;
    useEditor.setState({ armed: undefined, ...(errors > 0 && { panel: 'problems' }) });
    if (errors > 0)
      notify(
        errors === 1
          ? 'Mend the error under Problems first. Click it to see its cause.'
          : `Mend the ${errors} errors under Problems first. Click one to see its cause.`,
      );
    else await openBattle(originOf(view), true, whence);
  });
}
