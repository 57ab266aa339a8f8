import { onRenaming } from '../../services/definitions/renamings';
import { onDiskChange } from '../../services/files/disk';
import { registerFileKind } from '../../services/files/open';
import { scenarioEditor } from '../../services/scenario/editor';
import { useOpenScenario } from '../../services/scenario/open-scenario';
import { registerWork } from '../../services/unsaved';
import { keepChecking } from './checked';
import { followDisk } from './document/follow-disk';
import { followLibrary } from './document/follow-library';
import { openNewScenario, openScenarioFile, putOnTable } from './document/opening';
import { EDITOR_FOLLOWER } from './document/renaming';
import { SCENARIO_WORK } from './document/scenario-work';
import { placeUnit } from './edits/place-unit';
import { keepHandCurrent } from './gestures/hand';
import { playScenario } from './play';
import { sceneNow, useEditor } from './store';
import { keepToolsCurrent } from './tools';

function publishOpenScenario(): void {
  useEditor.subscribe(({ inUse, document, file }, before) => {
    if (inUse !== before.inUse || document !== before.document || file !== before.file)
      useOpenScenario.setState({ inUse, document, file });
  });
}

/** Ties the editor's stores to each other and to the services. It needs no window and no host. */
export function connectEditor(): void {
  keepToolsCurrent();
  keepHandCurrent();
  keepChecking();
  publishOpenScenario();
  followLibrary();
  registerWork(SCENARIO_WORK);
  registerFileKind({ open: openScenarioFile });
  onDiskChange(followDisk);
  onRenaming(EDITOR_FOLLOWER);
  scenarioEditor.provide({
    putOnTable,
    newScenario: openNewScenario,
    play: playScenario,
    placeUnit,
    bodyCount: () => sceneNow().bodies.length,
    versions() {
      const { inUse, document, saved } = useEditor.getState();
      return inUse ? [...new Set([document, saved])] : [];
    },
  });
}
