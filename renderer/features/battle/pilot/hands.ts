import type { Point } from '../../../../core/math/vector';
import { takeKeys } from '../../../services/commands/routing';
import { comesFrom, isCovered } from '../../../ui/keys';
import { controlOf, controlPressed, type ControlId } from '../../../services/controls/controls';
import { isTilted, padOf, type Pad } from '../../../services/controls/gamepad';
import { useDevice } from '../../../services/controls/device';

const MOUSE_BITS = { Mouse0: 1, Mouse2: 2 };

/** The keyboard, the mouse and the gamepad of a player who has a seat. */
class Hands {
  /** What aims just now. It is the keys until the mouse moves, so that a ship does not swerve as it is taken. */
  aimsBy: 'keys' | 'mouse' | 'pad' = 'keys';
  /** The pointer's pixel on the table. */
  pixel?: Point;
  pad: Pad = padOf([]);
  private readonly down = new Set<string>();
  /** Pressed since the last frame. A tap that is over by then still counts. */
  private presses: ControlId[] = [];

  isHeld(id: ControlId): boolean {
    return [...this.down].some((input) => controlOf(input)?.id === id);
  }

  point(pixel: Point): void {
    this.pixel = pixel;
    this.aimsBy = 'mouse';
  }

  click(buttons: number): void {
    for (const [input, bit] of Object.entries(MOUSE_BITS)) this.set(input, (buttons & bit) !== 0);
  }

  /** Once a frame: reads the gamepad, and returns what has been pressed since the last time. */
  poll(): ControlId[] {
    const isAttended = document.hasFocus() && !isCovered();
    const before = this.pad.pressed;
    this.pad = padOf(isAttended ? navigator.getGamepads() : []);
    const { move, aim, pressed } = this.pad;
    for (const input of [...before, ...pressed]) this.set(input, pressed.includes(input));
    if (isTilted(move) || isTilted(aim)) this.aimsBy = 'pad';
    if (isTilted(move) || isTilted(aim) || pressed.length > 0) this.notePad(true);
    return this.presses.splice(0);
  }

  /** Takes the flying keys, also while a recording plays and they do nothing, until the function that it returns is called. */
  listen(onLetGo: () => void): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const letGo = (): void => {
      this.down.clear();
      this.presses = [];
      this.pad = padOf([]);
    };
    const take = (event: KeyboardEvent): boolean => {
      const pressesButton = ['Space', 'Enter'].includes(event.code) && comesFrom(event, 'button');
      if (pressesButton || !controlPressed(event)) return false;
      this.set(event.code, true);
      return true;
    };
    // macOS tells of no key that is released while Cmd is down.
    const onKeyUp = ({ key, code }: KeyboardEvent): void =>
      key === 'Meta' ? letGo() : this.set(code, false);
    const onBlur = (): void => {
      letGo();
      onLetGo();
    };
    takeKeys('controls', take, signal);
    window.addEventListener('keyup', onKeyUp, { signal, capture: true });
    window.addEventListener('blur', onBlur, { signal });
    return () => {
      listening.abort();
      letGo();
      this.aimsBy = 'keys';
    };
  }

  private notePad(isPad: boolean): void {
    if (useDevice.getState().isPad !== isPad) useDevice.setState({ isPad });
  }

  private set(input: string, isDown: boolean): void {
    if (!isDown) return void this.down.delete(input);
    const control = controlOf(input);
    if (!control || this.down.has(input)) return;
    this.down.add(input);
    this.presses.push(control.id);
    this.notePad(input.startsWith('Pad'));
  }
}

export const hands = new Hands();
