import { desktop } from '../services/api';
import { show, useApp } from '../services/app-store';
import { attempt } from '../ui/notices';
import { menuCommands, runFromMenu } from '../services/commands/native-menu';
import { openFile, refreshSession } from '../services/files/open';
import { offerRecovery } from '../services/files/recover';
import { followNeeds, refreshLibrary } from '../services/catalog/library';
import { followNews } from '../services/catalog/news';
import { loadPreferences, usePreferences } from '../services/preferences';
import { commitTyping } from '../ui/typing';
import { watchCover } from '../ui/keys';
import { saveAllWork, unsavedNames, useUnsaved } from '../services/unsaved';
import { allCommands } from '../services/commands/registry';
import { allScreens, shownScreen } from '../services/screens';
import { watchAll } from '../ui/watched';
import { startFeatures } from './features';
import { followPictures } from '../services/catalog/pictures';

/** Keeps the title, the native menu and the guard against closing in step with the app. */
function mirrorState(): void {
  let lastMenu = '';
  const update = (): void => {
    const { screen } = useApp.getState();
    const shown = shownScreen()?.title?.text();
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
  const ofTitles = Object.values(allScreens()).flatMap(({ title }) => title?.stores ?? []);
  const ofMenus = desktop ? allCommands().flatMap(({ menu, stores = [] }) => (menu ? stores : [])) : [];
  watchAll([useApp, usePreferences, useUnsaved, ...ofTitles, ...ofMenus], update);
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
  startFeatures();
  mirrorState();
  guardClosing();
  followNeeds();
  followPictures();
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
