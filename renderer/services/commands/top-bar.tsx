import { Menubar } from 'radix-ui';
import type { ReactNode } from 'react';
import type { MenuName } from '../../../host/desktop-bridge';
import { desktop } from '../api';
import icon from '../../assets/icon.svg';
import { allCommands, runCommand } from './registry';
import { CommandItems } from './command-items';

const MENUS: MenuName[] = ['File', 'Edit', 'View', 'Battle', 'Help'];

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
                  <CommandItems
                    parts={Menubar}
                    commands={allCommands().filter((command) => command.menu === menu)}
                  />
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
