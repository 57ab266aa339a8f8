import type { Diagnostic } from '../../xml/diagnostic';
import { fieldOf, type Merged } from '../layers/merged';
import type { Families } from '../layers/families';
import type { Stack } from '../layers/stacks';
import { settledIn, warnAt } from './check';

const MOST_STEPS_SHOWN = 8;

/** A `<hangar>` or a `<launch>`, and the definition in which it stands. */
interface Launcher {
  root: Merged;
  node: Merged;
}

function launchersOf(carrier: Stack, stackOf: Families['stackOf']): Launcher[] {
  const ship = settledIn(carrier).node;
  const abilities = (fieldOf(ship, 'abilities') as string[]).flatMap((key) => stackOf('ability', key) ?? []);
  return [ship, ...abilities.map((ability) => settledIn(ability).node)].flatMap((root) =>
    root.children.flatMap((node) =>
      node.layer.tag === 'hangar' || node.layer.tag === 'launch' ? { root, node } : [],
    ),
  );
}

/** Finds the carriers whose craft, or their craft's craft, are that carrier again. */
export function findHangarLoops(carriers: readonly Stack[], { stackOf }: Families): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  /** A carrier's place on the path that is being followed, or -1 once all that it launches is explored. */
  const depths = new Map<Stack, number>();
  const path: { carrier: Stack; launchers: Launcher[] }[] = [];
  const enter = (carrier: Stack): void => {
    depths.set(carrier, path.length);
    path.push({ carrier, launchers: launchersOf(carrier, stackOf) });
  };

  for (const start of carriers) {
    if (!depths.has(start)) enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const launcher = step.launchers.shift();
      if (!launcher) {
        depths.set(step.carrier, -1);
        path.pop();
        continue;
      }
      const craft = stackOf('ship', fieldOf(launcher.node, 'ship') as string);
      const depth = craft && depths.get(craft);
      if (craft && depth === undefined) enter(craft);
      if (!craft || depth === undefined || depth < 0) continue;
      const ids = path.slice(depth, depth + MOST_STEPS_SHOWN).map(({ carrier }) => carrier.entry.id);
      if (path.length - depth > MOST_STEPS_SHOWN) ids.push('others, and at last');
      const message = `these ${launcher.node.layer.tag === 'hangar' ? 'hangars' : 'ships'} launch without end: ${[...ids, craft.entry.id].join(' launches ')}`;
      const mend = 'only the limit on live units stops them; if that is meant, add ignore="hangar-loop"';
      diagnostics.push(...warnAt(launcher.root, launcher.node, 'ship', 'hangar-loop', message, mend));
    }
  }
  return diagnostics;
}
