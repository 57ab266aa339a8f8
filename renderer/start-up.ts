import { titleOf } from '../core/scenario/scenario';
import { desktop } from './api';
import { attempt, show, useApp } from './app-store';
import { useBattle } from './battle/store';
import { menuCommands, runCommand } from './commands/list';
import { isUnsaved, sceneNow, useEditor } from './editor/store';
import { openFile, refreshSession } from './files/open';
import { keepAutosaving } from './files/autosave';
import { offerRecovery } from './files/recover';
import { saveScenario } from './files/save';
import { listenForDrops } from './mods/installing';
import { followNeeds, refreshLibrary } from './mods/library';
import { followNews } from './mods/news';
import { loadPreferences, usePreferences } from './preferences';
import { useUnsavedInWorkshop, workshop } from './workshop/presence';

/** Keeps the title, the native menu and the guard against closing in step with the app. */
function mirrorState(): void {
  let lastMenu = '';
  const update = (): void => {
    const { screen } = useApp.getState();
    const unsaved = isUnsaved(useEditor.getState());
    const name = titleOf(sceneNow().view.scenario);
    const shown = screen === 'editor' ? name : screen === 'battle' ? useBattle.getState().title : undefined;
    document.title = shown
      ? `${unsaved && screen === 'editor' ? '• ' : ''}${shown} – Sandtable`
      : 'Sandtable';
    if (!desktop) return;
    const menu = menuCommands();
    const atRisk = unsaved ? name : useUnsavedInWorkshop.getState().name;
    const state = JSON.stringify([menu, atRisk]);
    if (state === lastMenu) return;
    lastMenu = state;
    desktop.setMenu(menu);
    desktop.setUnsaved(atRisk);
  };
  for (const store of [useApp, useEditor, useBattle, usePreferences, useUnsavedInWorkshop])
    store.subscribe(update);
  update();
}

function guardClosing(): void {
  if (!desktop) {
    window.addEventListener('beforeunload', (event) => {
      if (isUnsaved(useEditor.getState()) || useUnsavedInWorkshop.getState().name) event.preventDefault();
    });
  }
  desktop?.onSaveBeforeClose(() =>
    attempt(async () => {
      if (useUnsavedInWorkshop.getState().name) await workshop.save();
      desktop?.finishClosing(!isUnsaved(useEditor.getState()) || (await saveScenario()));
    }),
  );
}

export async function startUp(): Promise<void> {
  mirrorState();
  guardClosing();
  listenForDrops();
  followNeeds();
  keepAutosaving();
  desktop?.onCommand(runCommand);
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
