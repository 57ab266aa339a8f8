/**
 * The one rule for which key goes where. A dialog or a menu keeps every key, and a field those that fill it in
 * (`reachesScreen`). Any other is offered to these in turn, until one takes it:
 *
 * 1. `controls`: what is held to steer by.
 * 2. The widget that has the focus, which takes a key by preventing its default.
 * 3. `rebound`: a command to which the user gave the key.
 * 4. `table`: keys that are held or come in rows, such as the arrows and the digits.
 * 5. `commands`: a command that has the key by default.
 */
import { reachesScreen } from '../../ui/keys';

type Rank = 'controls' | 'rebound' | 'table' | 'commands';

/** Acts on a key if it has a use for it, and returns whether it had. */
type Taker = (event: KeyboardEvent) => boolean;

const takers = new Set<{ rank: Rank; take: Taker }>();

export function takeKeys(rank: Rank, take: Taker, until?: AbortSignal): void {
  const taker = { rank, take };
  takers.add(taker);
  until?.addEventListener('abort', () => takers.delete(taker));
}

function offer(event: KeyboardEvent, ranks: Rank[]): boolean {
  const waiting = ranks.flatMap((rank) => [...takers].filter((taker) => taker.rank === rank));
  if (waiting.length === 0 || event.defaultPrevented || !reachesScreen(event)) return false;
  const isTaken = waiting.some(({ take }) => take(event));
  if (isTaken) event.preventDefault();
  return isTaken;
}

/** On Windows and Linux, Alt that comes up unheeded takes the focus to the menu bar, even after a drag with it. */
function keepAltOfPointer(): void {
  let isPressed = false;
  let wasUsed = false;
  const onPointer = ({ buttons, altKey }: PointerEvent): void => {
    isPressed = buttons !== 0;
    wasUsed ||= altKey;
  };
  for (const name of ['pointerdown', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(name, onPointer, { capture: true });
  window.addEventListener('keydown', ({ key, repeat }) => key === 'Alt' && !repeat && (wasUsed = isPressed));
  window.addEventListener('keyup', (event) => event.key === 'Alt' && wasUsed && event.preventDefault());
}

export function routeKeys(): void {
  window.addEventListener('keydown', (event) => offer(event, ['controls']) && event.stopPropagation(), {
    capture: true,
  });
  window.addEventListener('keydown', (event) => offer(event, ['rebound', 'table', 'commands']));
  keepAltOfPointer();
}
