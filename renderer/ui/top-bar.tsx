import { Menubar } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import type { MenuName } from '../../host/desktop-bridge';
import { desktop } from '../api';
import icon from '../assets/icon.svg';
import { COMMANDS, runCommand } from '../commands/list';
import { shownKeys } from '../commands/shortcuts';

const MENUS: MenuName[] = ['File', 'Edit', 'View', 'Battle'];

function MenuItems({ menu }: { menu: MenuName }): ReactNode {
  const commands = COMMANDS.filter((command) => command.menu === menu);
  return commands.map(({ id, label, keys, group, enabled }, index) => (
    <Fragment key={id}>
      {index > 0 && commands[index - 1].group !== group && <Menubar.Separator className="menu-line" />}
      {/* The menu must have closed before a command opens a dialog, or the two fight over the focus. */}
      <Menubar.Item
        className="menu-item"
        disabled={enabled?.() === false}
        onSelect={() => setTimeout(() => runCommand(id))}
      >
        {label}
        {keys && <kbd aria-hidden>{shownKeys(keys[0])}</kbd>}
      </Menubar.Item>
    </Fragment>
  ));
}

/** The bar at the top of every screen. In a browser it also holds the menus that the desktop has natively. */
export function TopBar({ children }: { children?: ReactNode }): ReactNode {
  return (
    <header className="top-bar">
      <button
        className="icon"
        aria-label="Start screen"
        title="Start screen"
        onClick={() => runCommand('start-screen')}
      >
        <img src={icon} alt="" width={24} height={24} />
      </button>
      {!desktop && (
        <Menubar.Root className="menubar">
          {MENUS.map((menu) => (
            <Menubar.Menu key={menu}>
              <Menubar.Trigger className="quiet">{menu}</Menubar.Trigger>
              <Menubar.Portal>
                <Menubar.Content
                  className="menu"
                  sideOffset={4}
                  onCloseAutoFocus={(event) => event.preventDefault()}
                >
                  <MenuItems menu={menu} />
                </Menubar.Content>
              </Menubar.Portal>
            </Menubar.Menu>
          ))}
        </Menubar.Root>
      )}
      {children}
    </header>
  );
}
