export const SCHEME = 'app';
export const APP_URL = `${SCHEME}://sandtable/`;

/** The IPC channels between the preload and the main process. */
export const CHANNEL = {
  chooseFileToOpen: 'choose-file-to-open',
  chooseFileToSave: 'choose-file-to-save',
  chooseFolder: 'choose-folder',
  download: 'download',
  askToSave: 'ask-to-save',
  paste: 'paste',
  setMenu: 'set-menu',
  setUnsaved: 'set-unsaved',
  finishClosing: 'finish-closing',
  ready: 'ready',
  command: 'command',
  openFile: 'open-file',
  askingToClose: 'asking-to-close',
  saveBeforeClose: 'save-before-close',
} as const;
