import type { Code } from '../../codes';
import type { Diagnostic } from '../../xml/diagnostic';
import type { Space } from '../fields/declare';
import { apply, type Applied, type Built, type Underneath } from './apply';
import { cite, diagnose } from './merged';
import { spotIn, type Contribution, type Stack, type Stacks } from './stacks';

export interface Settled {
  /** By the index of the stack. */
  results: (Applied | undefined)[];
  /** The keys that any draft names, also one that was overridden or failed. */
  named: Map<Space, Set<string>>;
  /** The spaces in which some name meant nothing. */
  misnamed: Set<Space>;
}

const MOST_STEPS_SHOWN = 12;

function problemAt(
  contribution: Contribution,
  key: string | undefined,
  code: Code,
  message: string,
  suggestion: string,
): Diagnostic {
  return diagnose(spotIn(contribution, key), { severity: 'error', code, message, suggestion });
}

/** Builds each definition: its parent, then itself or what replaces it, then its patches. */
export function settle(all: Stacks, diagnostics: Diagnostic[]): Settled {
  const settled: Settled = {
    results: all.stacks.map(() => undefined),
    named: new Map(),
    misnamed: new Set(),
  };
  const { results, named, misnamed } = settled;
  /** The definitions that wait for their parents, each with the version that waits. A chain may be too long to recurse on. */
  const waiting = new Map<Stack, Contribution | undefined>();

  const note = (space: Space, key: string | undefined): void => {
    if (key === undefined) misnamed.add(space);
    else (named.get(space) ?? named.set(space, new Set()).get(space))?.add(key);
  };

  const lay = (contribution: Contribution, under: Underneath): Applied => {
    const result = apply(contribution, under);
    for (const diagnostic of result.diagnostics) diagnostics.push(diagnostic);
    for (const { space, key } of result.lookups) if (space !== 'asset') note(space, key);
    return result;
  };

  const parentOf = ({ author, kind: { space }, names }: Contribution): Stack | undefined => {
    const name = author.draft.layer.controls?.extends;
    const key = name && names.keyOf(space, name);
    return key ? all.stackOf(space, key) : undefined;
  };

  const reportCycle = (stack: Stack, version: Contribution, parent: Stack): void => {
    const chain = [...waiting.set(stack, version)];
    const steps = chain
      .slice(chain.findIndex(([each]) => each === parent))
      .map(([{ entry }, each = version]) => {
        return `${entry.id} (${cite(spotIn(each, 'extends'), version.author.mod)})`;
      });
    if (steps.length > MOST_STEPS_SHOWN)
      steps.splice(MOST_STEPS_SHOWN - 1, Infinity, `${steps.length - MOST_STEPS_SHOWN + 1} more`);
    const namesake = parent === stack && version.names.requiredKeyOf(stack.entry.space, stack.entry.id);
    const mend = namesake ? `write extends="${namesake}"` : 'remove one extends';
    const message = `these extend each other in a circle: ${[...steps, parent.entry.id].join(' extends ')}`;
    diagnostics.push(problemAt(version, 'extends', 'circular-extends', message, mend));
  };

  /** A replacement may extend what it replaces, which is then `replaced`. */
  const underVersion = (stack: Stack | undefined, version: Contribution, replaced?: Built): Underneath => {
    const { layer } = version.author.draft;
    const name = layer.controls?.extends;
    if (name === undefined) return 'nothing';
    const parent = parentOf(version);
    note(version.kind.space, parent?.entry.key);
    const built = parent && (parent === stack ? replaced : results[parent.index]);
    if (!parent)
      diagnostics.push(...version.names.explain(version.kind.space, name, spotIn(version, 'extends')));
    else if (!built) reportCycle(stack ?? parent, version, parent);
    else if (built.node.value.tag !== 'ship' || layer.tag === 'ship') return built;
    else {
      const message = `a ${layer.tag} cannot extend the ship "${name}", because it has no engine`;
      diagnostics.push(problemAt(version, 'extends', 'wrong-kind', message, 'extend a station or a base'));
    }
    return 'lost';
  };

  /** A replacement or a patch that has an error is left out, so that a broken mod breaks no other. */
  const finish = (stack: Stack): void => {
    let result = lay(stack.versions[0], underVersion(stack, stack.versions[0]));
    for (const version of stack.versions.slice(1)) {
      const replacement = lay(version, underVersion(stack, version, result));
      if (replacement.sound) result = replacement;
    }
    for (const patch of stack.patches) {
      const { tag } = result.node.value;
      const fits = patch.author.draft.layer.tag === tag;
      if (!fits)
        diagnostics.push(
          problemAt(patch, undefined, 'wrong-kind', `"${stack.entry.id}" is a ${tag}`, `write <${tag}>`),
        );
      const patched = lay(patch, fits ? result : 'lost');
      if (fits && !patched.faulty) result = patched;
    }
    results[stack.index] = result;
  };

  const isUnstarted = (stack: Stack | undefined): boolean =>
    stack !== undefined && !results[stack.index] && !waiting.has(stack);
  for (const start of all.stacks) {
    const path = results[start.index] ? [] : [start];
    for (let stack = path.at(-1); stack; stack = path.at(-1)) {
      const version = stack.versions.find((each) => parentOf(each) !== stack && isUnstarted(parentOf(each)));
      if (version) {
        waiting.set(stack, version);
        path.push(parentOf(version) as Stack);
      } else {
        finish(stack);
        waiting.delete(stack);
        path.pop();
      }
    }
  }
  for (const stray of all.strays)
    lay(stray, stray.author.draft.isPatch ? 'lost' : underVersion(undefined, stray));
  return settled;
}
