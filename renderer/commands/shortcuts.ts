import { comesFrom } from '../ui/keys';
import { keysOf, shortcutOf } from './bound-keys';
import { isOn, isTyping } from './command';
import { COMMANDS, perform, textCommandOf } from './list';

export function listenForShortcuts(): void {
  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || comesFrom(event, '[role=dialog], [role=menu]')) return;
    const keys = shortcutOf(event);
    const command = COMMANDS.find(
      (each) => keysOf(each).includes(keys) && (!each.screen || isOn(each.screen)),
    );
    if (!command || command.takesKeys?.() === false) return;
    const isPlain = !keys.startsWith('Mod+');
    if (isPlain ? isTyping() || comesFrom(event, 'select, .cm-editor') : textCommandOf(command)) return;
    event.preventDefault();
    perform(command);
  });
}
