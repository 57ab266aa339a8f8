import { keysOf, shortcutOf } from './bound-keys';
import { isOn, isTyping } from './command';
import { COMMANDS, perform, TEXT_COMMANDS } from './list';

export function listenForShortcuts(): void {
  window.addEventListener('keydown', (event) => {
    const within = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    if (event.defaultPrevented || within('[role=dialog], [role=menu]')) return;
    const keys = shortcutOf(event);
    const command = COMMANDS.find(
      (each) => keysOf(each).includes(keys) && (!each.screen || isOn(each.screen)),
    );
    if (!command || command.takesKeys?.() === false) return;
    const isPlain = !keys.startsWith('Mod+');
    if (isPlain ? isTyping() || within('select, .cm-editor') : isTyping() && command.id in TEXT_COMMANDS)
      return;
    event.preventDefault();
    perform(command);
  });
}
