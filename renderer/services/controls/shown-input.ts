import { shownKeys } from '../commands/shown-keys';

const MOUSE = ['Left click', 'Middle click', 'Right click'];
const PAD = 'A B X Y LB RB LT RT Back Start LS RS ↑ ↓ ← → Home'.split(' ');

/** What is printed on the keys. Only Chromium tells, and elsewhere they go by the US layout. */
let layout: ReadonlyMap<string, string> | undefined;

export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  layout = await keyboard?.getLayoutMap();
}

/** A control's key or button, as the player knows it. */
export function shownInput(input: string): string {
  const [, device, number] = /^(Mouse|Pad)(\d+)$/.exec(input) ?? [];
  if (device === 'Mouse') return MOUSE[Number(number)];
  if (device === 'Pad') return `Pad ${PAD[Number(number)] ?? number}`;
  const name = input.replace(/^(Key|Digit)/, '').replace(/^(Shift|Control|Alt)(Left|Right)$/, '$2 $1');
  // The top row of a French keyboard has its digits printed on it too.
  return (!input.startsWith('Digit') && layout?.get(input)?.toUpperCase()) || shownKeys(name);
}
