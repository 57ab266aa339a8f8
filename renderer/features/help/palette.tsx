import { Command as Palette } from 'cmdk';
import { ask } from '../../ui/dialog';
import type { Command } from '../../services/commands/command';
import { CommandFace } from '../../services/commands/command-face';
import { Modal } from '../../ui/modal';

/** Lets the user find a command by a few of its letters. */
export function choosePaletteCommand(commands: readonly Command[]): Promise<Command | undefined> {
  const byLabel = new Map(commands.map((command) => [command.label, command]));
  return ask<Command>((answer) => (
    <Modal title="Commands" className="palette" onCancel={() => answer()}>
      <Palette label="Search the commands" loop vimBindings={false}>
        <Palette.Input placeholder="Type what you want to do" />
        <Palette.List label="Commands">
          {[...byLabel].map(([label, command]) => (
            <Palette.Item key={label} value={label} className="menu-item" onSelect={() => answer(command)}>
              <CommandFace command={command} />
            </Palette.Item>
          ))}
        </Palette.List>
        <Palette.Empty className="empty">Nothing matches. Some commands need a selection.</Palette.Empty>
      </Palette>
    </Modal>
  ));
}
