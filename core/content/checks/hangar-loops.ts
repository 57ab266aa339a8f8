import type { Diagnostic } from '../../xml/diagnostic';
import { fieldOf, type Merged } from '../layers/merged';
import type { Families } from '../layers/families';
import type { Stack } from '../layers/stacks';
import { settledIn, warnAt } from './check';

const MOST_STEPS_SHOWN = 8;

function hangarsOf(carrier: Stack): Merged[] {
  return settledIn(carrier).node.children.filter(({ layer }) => layer.tag === 'hangar');
}

/** Finds the carriers whose craft, or their craft's craft, are that carrier again. */
export function findHangarLoops(carriers: readonly Stack[], { stackOf }: Families): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  /** A carrier's place on the path that is being followed, or -1 once all that it launches is explored. */
  const depths = new Map<Stack, number>();
  const path: { carrier: Stack; hangars: Merged[] }[] = [];
  const enter = (carrier: Stack): void => {
    depths.set(carrier, path.length);
    path.push({ carrier, hangars: hangarsOf(carrier) });
  };

  for (const start of carriers) {
    if (!depths.has(start)) enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const hangar = step.hangars.shift();
      if (!hangar) {
        depths.set(step.carrier, -1);
        path.pop();
        continue;
      }
      const craft = stackOf('ship', fieldOf(hangar, 'ship') as string);
      const depth = craft && depths.get(craft);
      if (craft && depth === undefined) enter(craft);
      if (!craft || depth === undefined || depth < 0) continue;
      const ids = path.slice(depth, depth + MOST_STEPS_SHOWN).map(({ carrier }) => carrier.entry.id);
      if (path.length - depth > MOST_STEPS_SHOWN) ids.push('others, and at last');
      const message = `these hangars launch without end: ${[...ids, craft.entry.id].join(' launches ')}`;
      const mend = 'only the limit on live units stops them; if that is meant, add ignore="hangar-loop"';
      diagnostics.push(...warnAt(settledIn(step.carrier).node, hangar, 'ship', 'hangar-loop', message, mend));
    }
  }
  return diagnostics;
}
