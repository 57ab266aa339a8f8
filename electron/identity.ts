import { join } from 'node:path';
import { app } from 'electron';

/** `appId` in electron-builder.yml, by which Windows ties the window to its shortcut and its recent files. */
const APP_ID = 'app.sandtable.Sandtable';

const iconPath = (): string => join(app.getAppPath(), 'dist', 'electron', 'icon.png');

/** A packaged app on Windows or macOS has its icon in more sizes, in its executable. */
export function windowIcon(): string | undefined {
  return process.platform === 'linux' || !app.isPackaged ? iconPath() : undefined;
}

/** Tells the system what the app is. Call it once ready. */
export function introduceApp(): void {
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  if (!app.isPackaged) app.dock?.setIcon(iconPath());
  // Linux shows only what is set here.
  app.setAboutPanelOptions({
    applicationName: 'Sandtable',
    applicationVersion: app.getVersion(),
    copyright: 'MIT licence. THIRD-PARTY-NOTICES.txt has the licences of its libraries.',
    iconPath: iconPath(),
  });
}
