import { describeLeftOut } from '../../../core/content/mod-errors';
import { checkScenario } from '../../../core/scenario/checks';
import { requiredMods, viewScenario, type ScenarioView } from '../../../core/scenario/view';
import { originOf } from '../../../core/sim/setup';
import { isError } from '../../../core/xml/diagnostic';
import { useApp } from '../../services/app-store';
import { notify } from '../../ui/notices';
import { busyWith } from '../../ui/busy';
import { fetchBattleMods } from '../../services/catalog/battle-mods';
import { libraryCaughtUp } from '../../services/catalog/library';
import type { PlayOptions } from '../../services/scenario/editor';
import { acceptsMisreadings } from './misreadings';
import { sceneNow, useEditor } from './store';
import { openBattle, whenceNow } from '../../services/battle/open';

/** The editor also shows the sound parts of mods that have errors, which no battle uses. */
async function withBattleMods(view: ScenarioView): Promise<ScenarioView> {
  if (!useApp.getState().library.diagnostics.some(isError)) return view;
  const { document, home } = view;
  const { file } = useEditor.getState();
  const { catalog, leftOut, fault } = await fetchBattleMods({ file, requires: requiredMods(document) });
  const played = viewScenario(document, { catalog, home });
  const error = fault ?? checkScenario(played).find(isError)?.message;
  if (leftOut.length > 0) notify(describeLeftOut(leftOut));
  if (error === undefined) return played;
  useEditor.setState({ panel: 'problems' });
  throw new Error(`This battle cannot be played. ${error}`);
}

/** Sends the scenario into the simulation, unless it or a mod that it needs has errors. The document is not touched. */
export function playScenario(
  whence = whenceNow(),
  { debug = false, galleryKey }: PlayOptions = {},
): Promise<void> {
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
    else if (await acceptsMisreadings(findings))
      await openBattle(
        { ...originOf(await withBattleMods(view)), galleryKey },
        { fromEditor: true, whence, debug },
      );
  });
}
