import type { Diagnostic } from '../../xml/diagnostic';
import { isChange } from '../layers/change';
import {
  cite,
  diagnose,
  fieldOf,
  nameOfKey,
  touches,
  type Author,
  type Merged,
  type Spot,
} from '../layers/merged';
import { spotIn } from '../layers/stacks';
import type { Subject } from './check';

function conflict(loser: Spot, winner: Spot, what: string): Diagnostic[] {
  if (winner.layer.ignore?.includes('mod-conflict')) return [];
  const [first, second] = [loser.author.mod, winner.author.mod];
  const message = `${cite(loser)} and ${cite(winner)} both ${what}; ${second} wins`;
  const suggestion = `put the mods in the order that you want, or let ${second} require ${first}`;
  const problem = { severity: 'warning', code: 'mod-conflict', message, suggestion } as const;
  return [{ ...diagnose(winner, problem), between: [first, second] }];
}

/** Finds the values that two mods set, and the definitions that two replace, where neither requires the other. */
export function findConflicts({ entry, stack, node: top }: Subject): Diagnostic[] {
  if (stack.versions.length + stack.patches.length < 3) return [];
  const contributions = new Map([...stack.versions, ...stack.patches].map((each) => [each.author, each]));
  const requires = (a: Author, b: Author): boolean =>
    contributions.get(a)?.names.scope.tiers.some((tier) => tier.includes(b.mod)) === true;
  /** What a parent set is not in dispute: it belongs to another definition. */
  const areRivals = (a: Author, b: Author): boolean =>
    contributions.has(a) && !requires(a, b) && !requires(b, a);
  const diagnostics: Diagnostic[] = [];

  const compare = (node: Merged): void => {
    const { layer, author, under } = node;
    const title =
      node.value.tag === top.value.tag
        ? entry.id
        : `${entry.id}'s ${[layer.tag, layer.values.id as string | undefined].join(' ').trim()}`;
    for (const key of [...Object.keys(layer.values), ...(layer.controls?.unset ?? [])]) {
      // Relative values build on each other, and so lose nothing.
      if (key === 'id' || (key in layer.values && isChange(layer.values[key]))) continue;
      let rival = under;
      while (rival && !touches(rival, key)) rival = rival.under;
      if (
        !rival ||
        !areRivals(rival.author, author) ||
        String(fieldOf(rival, key)) === String(fieldOf(node, key))
      )
        continue;
      diagnostics.push(
        ...conflict(
          { ...rival, key },
          { layer, author, key },
          `set ${nameOfKey(node.schema, key)} of ${title}`,
        ),
      );
    }
    for (const removal of layer.children?.filter(({ controls }) => controls?.remove) ?? []) {
      const lost = under?.children.find(
        (child) => child.layer.tag === removal.tag && child.layer.values.id === removal.values.id,
      );
      if (!lost || !areRivals(lost.author, author)) continue;
      diagnostics.push(
        ...conflict(lost, { layer: removal, author, key: 'remove' }, `change a ${removal.tag} of ${title}`),
      );
    }
    for (const child of node.children) if (child.author === author) compare(child);
  };

  let node: Merged = top;
  for (; node.author.draft.isPatch && node.under; node = node.under) compare(node);
  const winner = node;
  for (const version of stack.versions.slice(
    1,
    stack.versions.findIndex(({ author }) => author === winner.author) + 1,
  )) {
    if (!areRivals(version.author, winner.author)) continue;
    diagnostics.push(...conflict(spotIn(version), { ...winner, key: 'replaces' }, `replace ${entry.key}`));
  }
  return diagnostics;
}
