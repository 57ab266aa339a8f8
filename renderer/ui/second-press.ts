/**
 * A second click or a held key never does more than the first press did. It reaches nothing that has appeared,
 * moved or taken the focus under it, and presses no button again but a toggle or one marked `data-repeats`.
 */
import { distance, type Point } from '../../core/math/vector';

/** Most systems' defaults for a double-click. Only mouse events carry the system's own count. */
const QUICK_MILLISECONDS = 500;
const NEAR_PIXELS = 4;

const BUTTON = 'button, a, summary, [role=button], [role=link], [role^=menuitem]';
const CONTROL = `${BUTTON}, label, input, select, textarea, [role=treeitem], [tabindex], [contenteditable]`;
const REPEATS = '[data-repeats], [aria-pressed], [aria-expanded], [aria-checked], [aria-selected], summary';
/** These keys move the focus themselves, and go on while they are held. */
const MOVES_FOCUS = /^(Tab|Arrow|Page)/;

function controlAt({ target }: Event): Element | undefined {
  return target instanceof Element ? (target.closest(CONTROL) ?? target) : undefined;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function hear<Name extends keyof WindowEventMap>(
  names: Name[],
  listener: (event: WindowEventMap[Name]) => void,
): void {
  for (const name of names) window.addEventListener(name, listener, { capture: true });
}

function guardClicks(): void {
  let last: (Point & { time: number; button: number }) | undefined;
  /** What the first click of a run was on. */
  let first: Element | undefined;
  let isStrayPointer = false;
  let isStrayClick = false;

  hear(['pointerdown'], (event) => {
    const now = { x: event.clientX, y: event.clientY, time: event.timeStamp, button: event.button };
    const isSecond =
      last?.button === now.button &&
      now.time - last.time < QUICK_MILLISECONDS &&
      distance(last, now) <= NEAR_PIXELS;
    last = now;
    isStrayPointer = isSecond && controlAt(event) !== first;
  });
  hear(['pointerdown', 'pointerup'], (event) => isStrayPointer && event.stopImmediatePropagation());
  // A control that cancels `pointerdown`, as a menu does, gets no `mousedown`.
  hear(['pointerdown'], (event) => {
    isStrayClick = controlAt(event) !== first;
    first = controlAt(event);
  });
  hear(['mousedown', 'click', 'dblclick'], (event) => {
    if (event.detail < 2) return;
    const control = controlAt(event);
    const isOnceOnly = event.type === 'click' && control?.matches(BUTTON) && !control.matches(REPEATS);
    if (isStrayClick || isStrayPointer || isOnceOnly) swallow(event);
  });
  // With a key between them, two clicks are two things that the user meant.
  hear(['keydown'], ({ repeat }) => repeat || (last = undefined));
}

/** Whether a key would press a button or send a form. */
function presses({ key }: KeyboardEvent, control: Element | undefined): boolean {
  if (key === 'Enter' && control instanceof HTMLInputElement) return control.form !== null;
  return (key === 'Enter' || key === ' ') && control?.matches(BUTTON) === true;
}

function guardKeys(screenNow: () => string | undefined): void {
  /** By key: where it went down. */
  const origins = new Map<string, { control?: Element; screen?: string }>();
  let last: { code: string; time: number } | undefined;
  const swallowed = new Set<string>();

  hear(['keydown'], (event) => {
    const { code, repeat, timeStamp: time } = event;
    const here = { control: controlAt(event), screen: screenNow() };
    const origin = origins.get(code);
    const isElsewhere = origin?.control !== here.control || origin?.screen !== here.screen;
    const isAgain = repeat || (last?.code === code && time - last.time < QUICK_MILLISECONDS);
    last = { code, time };
    // Enter opens a menu, and Enter takes its first item. A toggle that is held would flicker.
    const mayRepeat = isElsewhere
      ? !repeat && here.control?.matches('[role^=menuitem]')
      : here.control?.matches(repeat ? '[data-repeats]' : REPEATS);
    const isStray = presses(event, here.control)
      ? isAgain && !mayRepeat
      : repeat && isElsewhere && !MOVES_FOCUS.test(event.key);
    if (isStray) {
      swallow(event);
      swallowed.add(code);
    } else if (!repeat) origins.set(code, here);
  });
  // Space presses a button as it comes up.
  hear(['keyup'], (event) => {
    const isOwn = origins.get(event.code)?.control === controlAt(event);
    if (swallowed.delete(event.code) && !isOwn) event.preventDefault();
    // A key that was held and is tapped at once is as hasty as one that is tapped twice.
    if (last?.code === event.code) last.time = event.timeStamp;
  });
  hear(['input', 'pointerdown'], () => (last = undefined));
}

/** Must come before every other listener of the window's. */
export function guardSecondPresses(screenNow: () => string | undefined): void {
  guardClicks();
  guardKeys(screenNow);
}
