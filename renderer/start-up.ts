import { titleOf } from '../core/scenario/scenario';
import { desktop } from './api';
import { attempt, show, useApp } from './app-store';
import { useBattle } from './battle/store';
import { BATTLE_WORK } from './battle/time/battle-work';
import { menuCommands, runFromMenu } from './commands/native-menu';
import { sceneNow, useEditor } from './editor/store';
import { openFile, refreshSession } from './files/open';
import { keepAutosaving } from './files/autosave';
import { offerRecovery } from './files/recover';
import { SCENARIO_WORK } from './files/scenario-work';
import { listenForDrops } from './mods/installing';
import { followNeeds, refreshLibrary } from './mods/library';
import { followNews } from './mods/news';
import { loadPreferences, usePreferences } from './preferences';
import { commitTyping } from './typing';
import { watchCover } from './ui/keys';
import { registerWork, saveAllWork, unsavedNames, useUnsaved } from './unsaved';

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
