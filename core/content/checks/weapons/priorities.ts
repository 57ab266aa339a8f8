import type { Diagnostic } from '../../../xml/diagnostic';
import { isUnitType } from '../../definitions/kinds';
import { labelsOf } from '../../definitions/ship';
import { BUILT_IN_LABELS } from '../../definitions/ship-class';
import { nearest, suggestInstead } from '../../fields/nearest';
import type { RelativeValue } from '../../layers/change';
import { fieldOf, type Merged } from '../../layers/merged';
import type { Stack } from '../../layers/stacks';
import { warnAt, type SettledDefinition } from '../check';

/** Each unknown word is compared with at most this many, since thousands may be misspelt. */
const MOST_COMPARED = 500;

function wordsOf(node: Merged): string[] {
  const list = (fieldOf(node, 'priority') as string[] | RelativeValue | undefined) ?? [];
  // In an upgrade or a fit, it may still be a change to the ship's list.
  return Array.isArray(list) ? list : (list.operand as string[]);
}

function labelsBy({ entry: { key, id }, node: { value } }: SettledDefinition): string[] {
  if (value.tag === 'class') return [id, key];
  return isUnitType(value) ? labelsOf(value) : [];
}

/** Finds the words of priority lists that are no class and no tag in any loaded mod. */
export class Priorities {
  private readonly labels = new Map<Stack, string[]>();
  /** How many definitions give each label. */
  private readonly counts = new Map(BUILT_IN_LABELS.map((label) => [label, Infinity]));
  private readonly lists = new Map<Stack, { root: Merged; node: Merged }>();

  private count(labels: readonly string[], change: number): void {
    for (const label of labels) {
      const count = (this.counts.get(label) ?? 0) + change;
      if (count > 0) this.counts.set(label, count);
      else this.counts.delete(label);
    }
  }

  add(subject: SettledDefinition): void {
    const { stack, node: root } = subject;
    const labels = labelsBy(subject);
    this.labels.set(stack, labels);
    this.count(labels, 1);
    const node = root.children.find(({ layer }) => layer.tag === 'tactics') ?? root;
    if (wordsOf(node).some((word) => !BUILT_IN_LABELS.includes(word))) this.lists.set(stack, { root, node });
  }

  remove(stack: Stack): void {
    this.count(this.labels.get(stack) ?? [], -1);
    this.labels.delete(stack);
    this.lists.delete(stack);
  }

  /** A word that matches nothing costs a turret or a captain little, and may be a tag of a mod that is not loaded. */
  findings(): Diagnostic[] {
    let known: string[] | undefined;
    return [...this.lists.values()].flatMap(({ root, node }) =>
      wordsOf(node).flatMap((word) => {
        if (this.counts.has(word)) return [];
        known ??= [...this.counts.keys()].sort().slice(0, MOST_COMPARED);
        const meant = nearest(word, [...BUILT_IN_LABELS, ...known]);
        if (meant === undefined && root.layer.tag !== 'weapon') return [];
        const advice = meant
          ? suggestInstead(word, meant)
          : `use a class such as cruiser, or give some ships tags="${word}"`;
        return warnAt(
          root,
          node,
          'priority',
          'unknown-priority',
          `no ship has the class or tag "${word}"`,
          advice,
        );
      }),
    );
  }
}
