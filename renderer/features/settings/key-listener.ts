import { padOf } from '../../services/controls/gamepad';
import { isChord } from '../../ui/keys';

interface Answers {
  /** A press on the keyboard, or the name of a mouse's or a gamepad's button. */
  take(input: KeyboardEvent | string): void;
  remove(): void;
  cancel(): void;
}

const PAD_POLL_MILLISECONDS = 30;
const MOUSE_BUTTONS = [0, 2];

/**
 * Waits for a new key until the function that it returns is called. A flying control takes keys by their
 * places, a gamepad's buttons, and the mouse's buttons on `target`.
 */
export function listenForKey(isControl: boolean, target: HTMLElement, answers: Answers): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') return answers.cancel();
    event.preventDefault();
    event.stopPropagation();
    const isModifier =
      ['Control', 'Meta', 'Alt', 'AltGraph'].includes(event.key) || (!isControl && event.key === 'Shift');
    if (event.repeat || isModifier) return;
    if (event.key === 'Escape') answers.cancel();
    else if (['Backspace', 'Delete'].includes(event.key) && !isChord(event) && !event.shiftKey)
      answers.remove();
    else answers.take(event);
  };
  const onButton = (event: MouseEvent): void => {
    // The second half of a double click was not meant as an answer.
    if (!isControl || event.target !== target || event.detail > 1 || !MOUSE_BUTTONS.includes(event.button))
      return;
    event.preventDefault();
    event.stopPropagation();
    answers.take(`Mouse${event.button}`);
  };
  window.addEventListener('keydown', onKey, options);
  for (const name of ['click', 'contextmenu'] as const) window.addEventListener(name, onButton, options);
  target.addEventListener('blur', () => answers.cancel(), options);
  const poll = setInterval(() => {
    const button = isControl && padOf(navigator.getGamepads()).pressed.at(0);
    if (button) answers.take(button);
  }, PAD_POLL_MILLISECONDS);
  return () => {
    listening.abort();
    clearInterval(poll);
  };
}
