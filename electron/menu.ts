import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand, MenuName } from '../host/desktop-bridge';

export interface MenuSource {
  commands: MenuCommand[];
  recent: string[];
  run(id: string): void;
  open(file: string): void;
  clearRecent(): void;
}

const SEPARATOR: Item = { type: 'separator' };

function itemsOf(source: MenuSource, menu: MenuName): Item[] {
  const commands = source.commands.filter((command) => command.menu === menu);
  return commands.flatMap(({ id, label, group, accelerator, enabled }, index) => [
    ...(index > 0 && commands[index - 1].group !== group ? [SEPARATOR] : []),
    // The page handles the keys, as it does in a browser. macOS registers them regardless, and
    // sends the menu only those that the page leaves alone.
    { id, label, enabled, accelerator, registerAccelerator: false, click: () => source.run(id) },
  ]);
}

function recentItem(source: MenuSource): Item {
  // In a label, a single & would mark a mnemonic.
  const files = source.recent.map((file) => ({
    label: file.replaceAll('&', '&&'),
    click: () => source.open(file),
  }));
  const clear = { label: 'Clear recent files', click: () => source.clearRecent() };
  return { label: 'Open recent', enabled: files.length > 0, submenu: [...files, SEPARATOR, clear] };
}

/** The window's own commands, with the items that each system expects around them. */
export function installMenu(source: MenuSource): void {
  const isMac = process.platform === 'darwin';
  const file = itemsOf(source, 'File');
  file.splice(file.findIndex(({ id }) => id === 'open') + 1, 0, recentItem(source));
  const template: Item[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: [...file, SEPARATOR, { role: isMac ? 'close' : 'quit' }] },
    {
      label: '&Edit',
      submenu: [...itemsOf(source, 'Edit'), SEPARATOR, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }],
    },
    { label: '&View', submenu: [...itemsOf(source, 'View'), SEPARATOR, { role: 'togglefullscreen' }] },
    { label: '&Battle', submenu: itemsOf(source, 'Battle') },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    { label: '&Help', role: 'help', submenu: itemsOf(source, 'Help') },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
