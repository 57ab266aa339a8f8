import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, nativeTheme, protocol } from 'electron';
import { realPath } from '../host/folders';
import { createHandler } from '../host/handler';
import { placesOf } from '../host/places';
import { openSession } from '../host/session';
import { SCHEME } from './channels';
import { failToStart } from './dialogs';
import { introduceApp } from './identity';
import { launchSchema, readLaunch } from './launch';
import { reveal } from './reveal';
import { lockDown } from './security';
import { Shell } from './shell';

function start(): void {
  const launch = readLaunch(process.argv, process.defaultApp === true);
  const places = placesOf(
    app.getAppPath(),
    app.isPackaged ? process.resourcesPath : app.getAppPath(),
    launch.mods,
  );
  // The single-instance lock belongs to this folder, so a separate SANDTABLE_HOME is a separate app.
  const profile = join(places.userData, 'chromium');
  mkdirSync(profile, { recursive: true });
  app.setPath('userData', profile);
  // The launch goes along as data, because Chromium reorders the second instance's arguments.
  if (!app.requestSingleInstanceLock(launch)) {
    app.quit();
    return;
  }

  // These must all be in place before `ready`.
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // An AppImage passes this switch where the system allows no sandbox. To insist then leaves a blank window.
  if (!app.commandLine.hasSwitch('no-sandbox')) app.enableSandbox();
  let shell: Shell | undefined;
  let startFile = launch.file;
  const open = (file: string): void => {
    if (shell) shell.open(file);
    else startFile = file;
  };
  app.on('open-file', (event, file) => {
    event.preventDefault();
    open(file);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const second = launchSchema.safeParse(data).data;
    places.extraMods.push(...(second?.mods ?? []).map(realPath));
    shell?.bringToFront();
    if (second?.file) open(second.file);
  });
  app.on('window-all-closed', () => app.quit());

  app
    .whenReady()
    .then(() => {
      const session = openSession(places, { file: startFile, reveal });
      nativeTheme.themeSource = 'dark';
      introduceApp();
      lockDown();
      protocol.handle(SCHEME, createHandler(session));
      shell = new Shell(session);
    })
    .catch(failToStart);
}

start();
