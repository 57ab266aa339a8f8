import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '../host/desktop-bridge';
import { CHANNEL } from './channels';

// Listeners get the message alone. The event would hand the page the whole of ipcRenderer.
const bridge: DesktopBridge = {
  chooseFileToOpen: () => ipcRenderer.invoke(CHANNEL.chooseFileToOpen),
  chooseFileToSave: (kind, suggestion) => ipcRenderer.invoke(CHANNEL.chooseFileToSave, kind, suggestion),
  chooseFolder: () => ipcRenderer.invoke(CHANNEL.chooseFolder),
  download: (name, bytes) => ipcRenderer.invoke(CHANNEL.download, name, bytes),
  askToSave: (name) => ipcRenderer.invoke(CHANNEL.askToSave, name),
  paste: () => ipcRenderer.send(CHANNEL.paste),
  setMenu: (commands) => ipcRenderer.send(CHANNEL.setMenu, commands),
  setUnsaved: (name) => ipcRenderer.send(CHANNEL.setUnsaved, name),
  finishClosing: (saved) => ipcRenderer.send(CHANNEL.finishClosing, saved),
  ready: () => ipcRenderer.send(CHANNEL.ready),
  onCommand: (listener) => void ipcRenderer.on(CHANNEL.command, (_, id: string) => listener(id)),
  onOpenFile: (listener) => void ipcRenderer.on(CHANNEL.openFile, (_, path: string) => listener(path)),
  onAskingToClose: (listener) => void ipcRenderer.on(CHANNEL.askingToClose, () => listener()),
  onSaveBeforeClose: (listener) => void ipcRenderer.on(CHANNEL.saveBeforeClose, () => listener()),
};

contextBridge.exposeInMainWorld('desktop', bridge);
