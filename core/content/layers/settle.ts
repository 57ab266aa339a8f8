import type { Code } from '../../codes';
import type { OwnClass } from '../definitions/ship-class';
import type { Applied, Built, LayerBase } from './applied';
import { apply, type Classes } from './apply';
import type { Families } from './families';
import { cite, diagnose } from './merged';
import { inLoadOrder, spotIn, type Contribution, type Family, type Stack } from './stacks';

const MOST_STEPS_SHOWN = 12;

function fail(
  contribution: Contribution,
  key: string | undefined,
  code: Code,
  message: string,
  suggestion: string,
): void {
  contribution.family.diagnostics.push(
    diagnose(spotIn(contribution, key), { severity: 'error', code, message, suggestion }),
  );
}

function layOn(contribution: Contribution, under: LayerBase, classes: Classes): Applied {
  const { family } = contribution;
  const result = apply(contribution, under, classes);
  for (const diagnostic of result.diagnostics) family.diagnostics.push(diagnostic);
  for (const lookup of result.lookups) family.lookups.push(lookup);
  return result;
}

/** One definition on the way from a child up to its ancestors, and its version that waits for the next. */
interface Step {
  stack: Stack;
  version: Contribution;
}

function reportCycle(cycle: Step[]): void {
  const { stack, version } = cycle[cycle.length - 1];
  const steps = cycle
    .slice(0, MOST_STEPS_SHOWN)
    .map((each) => `${each.stack.entry.id} (${cite(spotIn(each.version, 'extends'), version.author.mod)})`);
  if (cycle.length > MOST_STEPS_SHOWN)
    steps.push(`${cycle.length - MOST_STEPS_SHOWN} more, the last of which`);
  const namesake = cycle.length === 1 && version.names.requiredKeyOf(stack.entry.space, stack.entry.id);
  const mend = namesake ? `write extends="${namesake}"` : 'remove one extends';
  const message = `these extend each other in a circle: ${[...steps, cycle[0].stack.entry.id].join(' extends ')}`;
  fail(version, 'extends', 'circular-extends', message, mend);
}

/** Builds each definition of some families: its parent, then itself or what replaces it, then its patches. */
export function settle(stale: ReadonlySet<Family>, { stackOf }: Families): Stack[] {
  /** The definitions that wait for their parents. A chain may be too long to recurse on. */
  const path: Step[] = [];
  const depths = new Map<Stack, number>();

  const classes: Classes = (key) => stackOf('class', key)?.result?.node.value as OwnClass | undefined;
  const lay = (contribution: Contribution, under: LayerBase): Applied => layOn(contribution, under, classes);

  const parentOf = ({ author, kind: { space }, names }: Contribution): Stack | undefined => {
    const name = author.parsedDefinition.layer.controls?.extends;
    const key = name && names.keyOf(space, name);
    return key ? stackOf(space, key) : undefined;
  };

  /** A replacement may extend what it replaces, which is then `replaced`. */
  const underVersion = (stack: Stack | undefined, version: Contribution, replaced?: Built): LayerBase => {
    const { family, author, names } = version;
    const { tag, controls } = author.parsedDefinition.layer;
    const name = controls?.extends;
    if (name === undefined) return 'nothing';
    const parent = parentOf(version);
    family.lookups.push({ space: family.space, name, key: parent?.entry.key });
    const built = parent === stack ? replaced : parent?.result;
    if (!parent) family.diagnostics.push(...names.explain(family.space, name, spotIn(version, 'extends')));
    else if (!built)
      reportCycle([...path.slice(depths.get(parent) ?? Infinity), { stack: stack ?? parent, version }]);
    else if (built.node.value.tag !== 'ship' || tag === 'ship') return built;
    else
      fail(
        version,
        'extends',
        'wrong-kind',
        `a ${tag} cannot extend the ship "${name}", because it has no engine`,
        'extend a station or a base',
      );
    return 'lost';
  };

  /** A replacement or a patch that has an error is left out, so that a broken mod breaks no other. */
  const finish = (stack: Stack): void => {
    let result = lay(stack.versions[0], underVersion(stack, stack.versions[0]));
    let parent = parentOf(stack.versions[0]);
    for (const version of stack.versions.slice(1)) {
      const replacement = lay(version, underVersion(stack, version, result));
      if (!replacement.sound) continue;
      result = replacement;
      if (parentOf(version) !== stack) parent = parentOf(version);
    }
    for (const patch of stack.patches) {
      const { tag } = result.node.value;
      const fits = patch.author.parsedDefinition.layer.tag === tag;
      if (!fits) fail(patch, undefined, 'wrong-kind', `"${stack.entry.id}" is a ${tag}`, `write <${tag}>`);
      const patched = lay(patch, fits ? result : 'lost');
      if (fits && !patched.faulty) result = patched;
    }
    stack.result = result;
    // An unchanged definition keeps its entry.
    if (result.entry?.key !== stack.entry.key || result.entry.file !== stack.entry.file) {
      const worth = result.abstract
        ? ({ abstract: true } as const)
        : result.sound
          ? { value: result.node.value }
          : {};
      result.entry = { ...stack.entry, ...worth, ...(parent && { parent: parent.entry.key }) };
    }
    stack.entry = result.entry;
  };

  // In load order, a cycle is reported at the same place whichever file changed last.
  const stacks = [...stale]
    .flatMap((family) => family.stacks)
    .sort((a, b) => inLoadOrder(a.versions[0], b.versions[0]));
  // Ships copy from their classes, so those come first.
  for (const start of [...stacks.filter(({ entry }) => entry.space === 'class'), ...stacks]) {
    for (let stack = start.result ? undefined : start; stack;) {
      const current: Stack = stack;
      const version = current.versions.find((each) => {
        const parent = parentOf(each);
        return parent && parent !== current && !parent.result && !depths.has(parent);
      });
      if (version) {
        depths.set(current, path.push({ stack: current, version }) - 1);
        stack = parentOf(version);
      } else {
        finish(current);
        stack = path.pop()?.stack;
        if (stack) depths.delete(stack);
      }
    }
  }
  for (const { strays } of stale)
    for (const stray of strays)
      lay(stray, stray.author.parsedDefinition.isPatch ? 'lost' : underVersion(undefined, stray));
  return stacks;
}
