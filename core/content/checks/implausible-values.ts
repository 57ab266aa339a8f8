import { idOf } from '../catalog';
import { toSignificant } from '../../math/round';
import { didYouMean, type Diagnostic } from '../../xml/diagnostic';
import { isUnitType, type Definition } from '../definitions/kinds';
import { classOf, type UnitType } from '../definitions/ship';
import { isRelativeValue } from '../layers/change';
import { fieldOf, nameOfKey, setsOrUnsets, walk, type Merged } from '../layers/merged';
import type { Stack } from '../layers/stacks';
import { warnAt, type PartAttribute, type SettledDefinition } from './check';
import { USUAL_FOR_CLASS, USUAL_FOR_TURRET, type UsualRange, type Usual } from './usual-values';
import { usualFor } from './weapons/unusual-designs';

/** One written number. Definitions that inherit it share its `setter`, so it counts once. */
interface Sample extends PartAttribute {
  stack: Stack;
  root: Merged;
  setter: Merged;
  value: number;
  /** A class or a kind of weapon. */
  group: string;
  sensible: UsualRange;
}

const FEWEST_PEERS = 3;
/** How many times too large or too small a value must be, for both its class and its peers. */
const FAR = 2;
/** A value that is unusual for its class at all is suspect this many times beyond its peers. */
const FAR_FROM_PEERS = 4;

/** How many times beyond a span a value lies. At most 1 inside it. */
function excess(value: number, [least, most]: UsualRange): number {
  return Math.max(least / value, value / most);
}

/** How many times further either way a mod's own class may lie than the one that it is like. */
const OWN_CLASS_LEEWAY = 2;

/** A span is also what makes values peers, so each class has its own. */
const ownStandards = new Map<string, Usual>();

function classStandardOf(type: UnitType): [group: string, usual: Usual] {
  const like = classOf(type);
  if (type.tag !== 'ship' || !type.lineage) return [like, USUAL_FOR_CLASS[like]];
  const name = `${type.class} ${like}`;
  const widened = ([key, span]: [string, unknown]): [string, UsualRange] => {
    const [least, most] = span as UsualRange;
    return [key, [least / OWN_CLASS_LEEWAY, most * OWN_CLASS_LEEWAY]];
  };
  const usual =
    ownStandards.get(name) ?? Object.fromEntries(Object.entries(USUAL_FOR_CLASS[like]).map(widened));
  ownStandards.set(name, usual);
  return [idOf(type.class), usual];
}

function standardOf(definition: Definition): [group: string, usual: Usual] | undefined {
  if (isUnitType(definition)) return classStandardOf(definition);
  if (definition.tag === 'weapon') return [`${definition.kind} weapon`, usualFor(definition)];
  return definition.tag === 'turret' ? ['turret', USUAL_FOR_TURRET] : undefined;
}

/** Where the search for a cause ended, kept only for long chains of heirs. */
const causes = new WeakMap<Merged, Map<UsualRange, Merged>>();
const LONG_CHAIN = 16;

/** The layer that set a value. A relative value over one that is already unusual is not the cause. */
function causeOf(node: Merged, key: string, sensible: UsualRange): Merged | undefined {
  const passed: Merged[] = [];
  while (node.under) {
    const { values } = node.layer;
    const carriesOn =
      key in values &&
      isRelativeValue(values[key]) &&
      excess(fieldOf(node.under, key) as number, sensible) > FAR;
    if (setsOrUnsets(node, key) && !carriesOn) break;
    passed.push(node);
    node = causes.get(node)?.get(sensible) ?? node.under;
  }
  for (const each of passed.length > LONG_CHAIN ? passed : [])
    causes.set(each, (causes.get(each) ?? new Map<UsualRange, Merged>()).set(sensible, node));
  return key in node.layer.values ? node : undefined;
}

const JUDGED_CHILDREN = ['hull', 'engine', 'section'];

function samplesOf({ node: root, stack }: SettledDefinition): Sample[] {
  const samples: Sample[] = [];
  const isSure = !root.unreadableFields?.some((key) => ['extends', 'class', 'kind'].includes(key));
  const [group, usual] = (isSure ? standardOf(root.value) : undefined) ?? ['', {}];
  walk(root, (node) => {
    if (node !== root && (!JUDGED_CHILDREN.includes(node.layer.tag) || fieldOf(node, 'vital') === false))
      return;
    for (const key in usual) {
      const sensible = usual[key] as UsualRange;
      // Zero is a choice, not a slipped digit.
      const setter =
        fieldOf(node, key) && !node.unreadableFields?.includes(key)
          ? causeOf(node, key, sensible)
          : undefined;
      if (setter)
        samples.push({
          stack,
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

  return samples;
}

/** Where the other values lie, without the eighth at either end. `sorted` includes the value itself. */
function spanOfPeers(sorted: Float64Array, value: number): UsualRange | undefined {
  const others = sorted.length - 1;
  if (others < FEWEST_PEERS) return undefined;
  const other = (rank: number): number => (sorted[rank] < value ? sorted[rank] : sorted[rank + 1]);
  return [other(others >> 3), other(others - 1 - (others >> 3))];
}

/** The likeliest first. */
const SLIPS = [
  { factor: 0.1, words: 'a tenth of' },
  { factor: 10, words: 'ten times' },
  { factor: 0.01, words: 'a hundredth of' },
  { factor: 100, words: 'a hundred times' },
  { factor: 0.001, words: 'a thousandth of' },
  { factor: 1000, words: 'a thousand times' },
];

function judge(
  { root, setter, key, value, group, sensible }: Sample,
  peers: UsualRange | undefined,
): Diagnostic[] {
  const beyondPeers = peers ? excess(value, peers) : undefined;
  const isFar = excess(value, sensible) > FAR && (beyondPeers ?? Infinity) > FAR;
  if (!isFar && (beyondPeers ?? 0) <= FAR_FROM_PEERS) return [];
  const usual = peers ?? sensible;
  // A few peers span less than their class does, so either may tell what was meant.
  const spans =
    excess(usual[0], sensible) > FAR || excess(usual[1], sensible) > FAR ? [usual] : [usual, sensible];
  const slip = isRelativeValue(setter.layer.values[key])
    ? undefined
    : SLIPS.find(({ factor }) => spans.some((span) => excess(value / factor, span) <= FAR));
  const how = slip ? slip.words : value > usual[1] ? 'far above' : 'far below';
  const span = usual[0] === usual[1] ? usual[0] : usual.join(' to ');
  const message = `${nameOfKey(setter.schema, key)} ${value} is ${how} the usual for ${/^[aeiou]/.test(group) ? 'an' : 'a'} ${group} (${span})`;
  const suggestion = slip
    ? didYouMean(toSignificant(value / slip.factor, 10))
    : 'if that is meant, add ignore="implausible-value"';
  return warnAt(root, setter, key, 'implausible-value', message, suggestion);
}

type Implausible = Sample & { diagnostic: Diagnostic };

/** One attribute's values in one class in one mod. */
interface Peers {
  all: Set<Sample>;
  unusual: Set<Sample>;
  found?: Implausible[];
}

function judgeAll({ all, unusual }: Peers): Implausible[] {
  if (unusual.size === 0) return [];
  const values = new Map<Merged, number>();
  for (const { setter, value } of all) values.set(setter, value);
  const sorted = Float64Array.from(values.values()).sort();
  return [...unusual].flatMap((sample) =>
    judge(sample, spanOfPeers(sorted, sample.value)).map((diagnostic) => ({ ...sample, diagnostic })),
  );
}

/**
 * Finds slipped digits. A value is judged against the sensible span for its class and against its
 * peers in its own mod, so a mod that keeps to a scale of its own is left in peace.
 */
export class Plausibility {
  private readonly groups = new Map<string, Map<UsualRange, Peers>>();
  private readonly samples = new Map<Stack, Sample[]>();

  /** The group that a sample belongs to. It is about to change, so what was found in it is dropped. */
  private open({ stack, sensible }: Sample): Peers {
    const groups = this.groups.get(stack.entry.mod) ?? new Map<UsualRange, Peers>();
    const peers = groups.get(sensible) ?? { all: new Set(), unusual: new Set() };
    this.groups.set(stack.entry.mod, groups.set(sensible, peers));
    peers.found = undefined;
    return peers;
  }

  add(subject: SettledDefinition): void {
    const samples = samplesOf(subject);
    this.samples.set(subject.stack, samples);
    for (const sample of samples) {
      const { all, unusual } = this.open(sample);
      all.add(sample);
      if (excess(sample.value, sample.sensible) > 1) unusual.add(sample);
    }
  }

  remove(stack: Stack): void {
    for (const sample of this.samples.get(stack) ?? []) {
      const { all, unusual } = this.open(sample);
      all.delete(sample);
      unusual.delete(sample);
    }
    this.samples.delete(stack);
  }

  findings(): Implausible[] {
    return [...this.groups.values()].flatMap((groups) =>
      [...groups.values()].flatMap((peers) => (peers.found ??= judgeAll(peers))),
    );
  }
}
