import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, nativeTheme, protocol } from 'electron';
import { realPath } from '../host/folders';
import { createHandler } from '../host/handler';
import { placesOf } from '../host/places';
import { fileRefusal } from '../host/refusal';
import { openSession } from '../host/session';
import { SCHEME } from './channels';
import { runCommandLine } from './command-line';
import { failToStart } from './dialogs';
import { introduceApp } from './identity';
import { launchSchema, readLaunch, type Launch } from './launch';
import { revealFolder } from './reveal';
import { lockDown } from './security';
import { Shell } from './shell';

/** Where it cannot write, Chromium gets no lock, and the app would take itself for a second instance and quit unseen. */
function makeProfile(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch (cause) {
    throw new Error(
      `${fileRefusal('write', folder, cause).message}. Set SANDTABLE_HOME to use another folder.`,
      { cause },
    );
  }
}

function start(launch: Launch): void {
  const places = placesOf(
    app.getAppPath(),
    app.isPackaged ? process.resourcesPath : app.getAppPath(),
    launch.mods,
  );
  // The single-instance lock belongs to this folder, so a separate SANDTABLE_HOME is a separate app.
  app.setPath('userData', makeProfile(join(places.userData, 'chromium')));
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
      const session = openSession(places, { file: startFile, reveal: revealFolder });
      nativeTheme.themeSource = 'dark';
      introduceApp();
      lockDown();
      protocol.handle(SCHEME, createHandler(session));
      shell = new Shell(session);
    })
    .catch(failToStart);
}

try {
  const launch = readLaunch(process.argv, process.defaultApp === true);
  if ('call' in launch) app.exit(runCommandLine(launch.call));
  else start(launch);
} catch (cause) {
  failToStart(cause);
}
