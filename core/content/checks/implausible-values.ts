import type { Diagnostic } from '../../xml/diagnostic';
import type { Definition } from '../definitions/kinds';
import { classOf } from '../definitions/ship';
import { isChange } from '../layers/change';
import { fieldOf, nameOfKey, setterOf, walk, type Merged } from '../layers/merged';
import { warnAt, type Field, type Survey } from './check';
import { USUAL_FOR_CLASS, USUAL_FOR_TURRET, USUAL_FOR_WEAPON, type Span, type Usual } from './usual-values';

/** One written number. Definitions that inherit it share its `setter`, so it counts once. */
interface Sample extends Field {
  root: Merged;
  setter: Merged;
  value: number;
  /** A class or a kind of weapon. */
  group: string;
  sensible: Span;
}

const FEWEST_PEERS = 3;
/** How many times too large or too small a value must be, for both its class and its peers. */
const FAR = 2;
/** A value that is unusual for its class at all is suspect this many times beyond its peers. */
const FAR_FROM_PEERS = 4;

/** How many times beyond a span a value lies. At most 1 inside it. */
function excess(value: number, [least, most]: Span): number {
  return Math.max(least / value, value / most);
}

function standardOf(definition: Definition): [group: string, usual: Usual] | undefined {
  if ('hull' in definition) return [classOf(definition), USUAL_FOR_CLASS[classOf(definition)]];
  if (definition.tag === 'weapon') return [`${definition.kind} weapon`, USUAL_FOR_WEAPON[definition.kind]];
  return definition.tag === 'turret' ? ['turret', USUAL_FOR_TURRET] : undefined;
}

/** A relative value over one that is already unusual is not the cause. */
function causeOf(node: Merged, key: string, sensible: Span): Merged | undefined {
  let setter = setterOf(node, key);
  while (setter && isChange(setter.layer.values[key])) {
    const under = setterOf(setter.under, key);
    if (!under || excess(fieldOf(under, key) as number, sensible) <= FAR) break;
    setter = under;
  }
  return setter;
}

const JUDGED_CHILDREN = ['hull', 'engine', 'section'];
const sampled = new WeakMap<Merged, Sample[]>();

function samplesOf(root: Merged<Definition>): Sample[] {
  const known = sampled.get(root);
  if (known) return known;
  const samples: Sample[] = [];
  const isSure = !root.doubts?.some((key) => ['extends', 'class', 'kind'].includes(key));
  const [group, usual] = (isSure ? standardOf(root.value) : undefined) ?? ['', {}];
  walk(root, (node) => {
    if (node !== root && (!JUDGED_CHILDREN.includes(node.layer.tag) || fieldOf(node, 'vital') === false))
      return;
    for (const key in usual) {
      const sensible = usual[key] as Span;
      // Zero is a choice, not a slipped digit.
      const setter =
        fieldOf(node, key) && !node.doubts?.includes(key) ? causeOf(node, key, sensible) : undefined;
      if (setter)
        samples.push({
          root,
          part: node.value,
          key,
          setter,
          value: fieldOf(setter, key) as number,
          group,
          sensible,
        });
    }
  });
  sampled.set(root, samples);
  return samples;
}

/** Where the other values lie, without the eighth at either end. `sorted` includes the value itself. */
function spanOfPeers(sorted: Float64Array, value: number): Span | undefined {
  const others = sorted.length - 1;
  if (others < FEWEST_PEERS) return undefined;
  const other = (rank: number): number => (sorted[rank] < value ? sorted[rank] : sorted[rank + 1]);
  return [other(others >> 3), other(others - 1 - (others >> 3))];
}

const SLIPS = [
  { factor: 0.001, words: 'a thousandth of' },
  { factor: 0.01, words: 'a hundredth of' },
  { factor: 0.1, words: 'a tenth of' },
  { factor: 10, words: 'ten times' },
  { factor: 100, words: 'a hundred times' },
  { factor: 1000, words: 'a thousand times' },
];

function judge({ root, setter, key, value, group, sensible }: Sample, peers: Span | undefined): Diagnostic[] {
  const beyondPeers = peers ? excess(value, peers) : undefined;
  const isFar = excess(value, sensible) > FAR && (beyondPeers ?? Infinity) > FAR;
  if (!isFar && (beyondPeers ?? 0) <= FAR_FROM_PEERS) return [];
  const usual = peers ?? sensible;
  const offBy = (factor: number): number => excess(value / factor, usual);
  const slip = SLIPS.reduce((best, each) => (offBy(each.factor) < offBy(best.factor) ? each : best));
  const isSlip = offBy(slip.factor) <= 1.5 && !isChange(setter.layer.values[key]);
  const meant = Number((value / slip.factor).toPrecision(10));
  const how = isSlip ? slip.words : value > usual[1] ? 'far above' : 'far below';
  const span = usual[0] === usual[1] ? usual[0] : usual.join(' to ');
  const message = `${nameOfKey(setter.schema, key)} ${value} is ${how} the usual for ${/^[aeiou]/.test(group) ? 'an' : 'a'} ${group} (${span})`;
  const suggestion = isSlip ? `did you mean ${meant}?` : 'if that is meant, add ignore="implausible-value"';
  return warnAt(root, setter, key, 'implausible-value', message, suggestion);
}

/**
 * Finds slipped digits. A value is judged against the sensible span for its class and against its
 * peers in its own mod, so a mod that keeps to a scale of its own is left in peace.
 */
export function findImplausibleValues({ subjects }: Survey): {
  diagnostics: Diagnostic[];
  suspects: Field[];
} {
  const byMod = new Map<string, Map<Span, Sample[]>>();
  for (const { entry, node } of subjects) {
    if (entry.abstract) continue;
    const groups = byMod.get(entry.mod) ?? new Map<Span, Sample[]>();
    byMod.set(entry.mod, groups);
    for (const sample of samplesOf(node)) {
      const group = groups.get(sample.sensible);
      if (group) group.push(sample);
      else groups.set(sample.sensible, [sample]);
    }
  }

  const diagnostics: Diagnostic[] = [];
  const suspects: Field[] = [];
  for (const group of [...byMod.values()].flatMap((groups) => [...groups.values()])) {
    const unusual = group.filter(({ value, sensible }) => excess(value, sensible) > 1);
    if (unusual.length === 0) continue;
    const sorted = Float64Array.from(
      new Map(group.map(({ setter, value }) => [setter, value])).values(),
    ).sort();
    for (const sample of unusual) {
      const found = judge(sample, spanOfPeers(sorted, sample.value));
      diagnostics.push(...found);
      if (found.length > 0) suspects.push(sample);
    }
  }
  return { diagnostics, suspects };
}
