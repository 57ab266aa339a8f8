import { titleOf } from '../../core/scenario/elements/scenario';
import { desktop } from '../services/api';
import { attempt, show, useApp } from '../services/app-store';
import { useBattle } from '../features/battle/store';
import { BATTLE_WORK } from '../features/battle/time/battle-work';
import { menuCommands, runFromMenu } from '../services/commands/native-menu';
import { sceneNow, useEditor } from '../features/editor/store';
import { openFile, refreshSession } from '../services/files/open';
import { keepAutosaving } from '../services/files/autosave';
import { offerRecovery } from '../services/files/recover';
import { SCENARIO_WORK } from '../features/editor/document/scenario-work';
import { listenForDrops } from '../features/mods/installing';
import { followNeeds, refreshLibrary } from '../services/catalog/library';
import { followNews } from '../services/catalog/news';
import { loadPreferences, usePreferences } from '../services/preferences';
import { commitTyping } from '../ui/typing';
import { watchCover } from '../ui/keys';
import { registerWork, saveAllWork, unsavedNames, useUnsaved } from '../services/unsaved';

/** Keeps the title, the native menu and the guard against closing in step with the app. */
function mirrorState(): void {
  let lastMenu = '';
  const update = (): void => {
    const { screen } = useApp.getState();
    const name = titleOf(sceneNow().view.scenario);
    const shown = screen === 'editor' ? name : screen === 'battle' ? useBattle.getState().title : undefined;
    const mark = screen && useUnsaved.getState()[screen] ? '• ' : '';
    document.title = mark + (shown ? `${shown} – Sandtable` : 'Sandtable');
    if (!desktop) return;
    const menu = menuCommands();
    const atRisk = unsavedNames().join('” and “') || undefined;
    const state = JSON.stringify([menu, atRisk]);
    if (state === lastMenu) return;
    lastMenu = state;
    desktop.setMenu(menu);
    desktop.setUnsaved(atRisk);
  };
  for (const store of [useApp, useEditor, useBattle, usePreferences, useUnsaved]) store.subscribe(update);
  if (desktop) watchCover(update);
  update();
}

function guardClosing(): void {
  if (desktop)
    desktop.onSaveBeforeClose(() => attempt(async () => desktop?.finishClosing(await saveAllWork())));
  else
    window.addEventListener('beforeunload', (event) => {
      commitTyping();
      if (unsavedNames().length > 0) event.preventDefault();
    });
}

export async function startUp(): Promise<void> {
  registerWork(SCENARIO_WORK);
  registerWork(BATTLE_WORK);
  mirrorState();
  guardClosing();
  listenForDrops();
  followNeeds();
  keepAutosaving();
  desktop?.onAskingToClose(() => useBattle.setState({ paused: true }));
  desktop?.onCommand(runFromMenu);
  desktop?.onOpenFile((path) => attempt(() => openFile(path)));
  try {
    await Promise.all([refreshSession(), loadPreferences()]);
    // The start screen needs no mod, so it does not wait for them.
    void followNews();
    attempt(refreshLibrary);
    const { startFile } = useApp.getState().session;
    if (startFile) await openFile(startFile);
  } finally {
    if (!useApp.getState().screen) show('start');
    desktop?.ready();
    attempt(offerRecovery);
  }
}
