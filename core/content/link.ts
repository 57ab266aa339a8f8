import { inOrder, isError, type Diagnostic } from '../xml/diagnostic';
import type { Catalog, Entry, ModInfo } from './catalog';
import type { Subject, Survey } from './checks/check';
import { review } from './checks/review';
import type { Applied } from './layers/apply';
import { settle } from './layers/settle';
import { gatherStacks, type Stack } from './layers/stacks';
import type { Mod } from './mod';
import { withdrawDependents } from './uses';

export interface Linked {
  catalog: Catalog;
  diagnostics: Diagnostic[];
  /** A definition with its history. */
  subjectOf: Survey['subjectOf'];
}

const entries = new WeakMap<Applied, Entry>();

/** An unchanged definition keeps its entry from one run to the next. */
function entryOf(stack: Stack, result: Applied): Entry {
  if (!result.sound && !result.abstract) return stack.entry;
  let entry = entries.get(result);
  if (entry?.key !== stack.entry.key) {
    entry = { ...stack.entry, ...(result.abstract ? { abstract: true } : { value: result.node.value }) };
    entries.set(result, entry);
  }
  return entry;
}

/**
 * Merges the definitions of some mods, given in load order, resolves their references and checks them.
 * Work on files that are the same objects as in an earlier call is not done again.
 */
export function linkMods(mods: readonly Mod[], findable: readonly ModInfo[] = mods): Linked {
  const diagnostics: Diagnostic[] = [];
  const modsWithErrors = new Set<string>();
  for (const mod of mods) {
    for (const part of [mod, ...mod.files]) {
      for (const diagnostic of part.diagnostics) {
        diagnostics.push(diagnostic);
        if (isError(diagnostic)) modsWithErrors.add(mod.manifest.id);
      }
    }
  }

  const all = gatherStacks(
    mods,
    findable.map(({ manifest, folder }) => ({ manifest, folder })),
    diagnostics,
  );
  const { results, named, misnamed } = settle(all, diagnostics);
  const subjects = all.stacks.map((stack): Subject => {
    const result = results[stack.index] as Applied;
    return { stack, node: result.node, entry: entryOf(stack, result) };
  });
  const subjectOf: Survey['subjectOf'] = (space, key) => subjects[all.stackOf(space, key)?.index ?? -1];
  const survey = { subjects, named, misnamed, subjectOf };
  const later = [...withdrawDependents(survey), ...review(survey, modsWithErrors)];
  const catalog = { ...all.catalog, entries: subjects.map(({ entry }) => entry) };
  return { catalog, diagnostics: inOrder([...diagnostics, ...later]), subjectOf };
}
