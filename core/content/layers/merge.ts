import type { Code } from '../../codes';
import { advised, type Advice, type Problem } from '../../xml/diagnostic';
import { isReplacedWhole, type ElementSchema, type Space, type Tagged } from '../fields/declare';
import { MOST_CHILDREN_SEARCHED, adviseOnName } from '../fields/nearest';
import { defaultsOf, type Fields } from '../fields/read';
import { specOf, type AttributeSpec, type ChildSpec, type ElementSpec } from '../fields/spec';
import { BadValue, type Value } from '../fields/values';
import { applyChange, isRelativeValue, type RelativeValue } from './change';
import { identityOf, type Layer } from './layer';
import { fieldOf, type Author, type Merged, type Spot } from './merged';

/** What merging needs from its caller. Names are resolved in the mod that wrote them. */
export interface Merging {
  author: Author;
  /** False when what should lie underneath is lost, so that nothing is blamed for missing it. */
  grounded: boolean;
  report(spot: Spot, problem: Problem): void;
  /** The key of a definition or an asset. Nothing, once reported, when the name means none. */
  resolve(space: Space | 'asset', name: string, spot: Spot, orFit?: true): string | undefined;
}

function fail(
  merging: Merging,
  layer: Layer,
  key: string,
  code: Code,
  message: string,
  advice: Advice,
): void {
  if (!merging.grounded) return;
  merging.report(
    { layer, author: merging.author, key },
    { severity: 'error', code, message, ...advised(advice) },
  );
}

function resolveNames(
  { type, key }: AttributeSpec,
  written: Value,
  layer: Layer,
  merging: Merging,
): Value | undefined {
  if (type.kind !== 'reference' && type.kind !== 'asset') return written;
  if (type.kind === 'reference' && type.builtIn?.includes(written as string)) return written;
  const space = type.kind === 'reference' ? type.space : 'asset';
  const spot = { layer, author: merging.author, key };
  const orFit = type.kind === 'reference' ? type.orFit : undefined;
  if (typeof written === 'string') return merging.resolve(space, written, spot, orFit);
  const keys = (written as string[]).map((name) => merging.resolve(space, name, spot, orFit));
  return keys.every((each) => each !== undefined) ? keys : undefined;
}

function changed(
  attribute: AttributeSpec,
  under: unknown,
  change: RelativeValue,
  layer: Layer,
  merging: Merging,
): Value | undefined {
  const operand = resolveNames(attribute, change.operand, layer, merging) as
    RelativeValue['operand'] | undefined;
  if (operand === undefined) return undefined;
  const result = applyChange(under as Value | undefined, { ...change, operand }, attribute.type);
  if (!(result instanceof BadValue)) return result;
  fail(merging, layer, attribute.key, result.code, `${attribute.name}: ${result.message}`, result.advice);
  return undefined;
}

const NONE: readonly never[] = [];

function mergeAttributes(node: Merged, spec: ElementSpec, merging: Merging): void {
  const { layer, under } = node;
  const fields = node.value as unknown as Fields;
  let unreadableFields = under?.unreadableFields;
  for (const key of layer.controls?.unset ?? NONE)
    fields[key] = (defaultsOf(node.schema) as unknown as Fields)[key];
  for (const key in layer.values) {
    const attribute = spec.byKey.get(key) as AttributeSpec;
    const written = layer.values[key];
    const isDeferred = attribute.type.deferred;
    if (isRelativeValue(written) && !isDeferred && unreadableFields?.includes(key)) continue;
    const value = isRelativeValue(written)
      ? isDeferred
        ? written
        : changed(attribute, fields[key], written, layer, merging)
      : resolveNames(attribute, written, layer, merging);
    if (value === undefined) unreadableFields = [...(unreadableFields ?? NONE), key];
    else {
      fields[key] = value;
      unreadableFields = unreadableFields?.filter((each) => each !== key);
    }
  }
  node.unreadableFields = layer.unreadableFields
    ? [...new Set([...(unreadableFields ?? NONE), ...layer.unreadableFields])]
    : unreadableFields;
}

/** Two mods may both remove a child. The second then finds it gone, which is no fault. */
function wasEverThere(node: Merged | undefined, tag: string, id: string | undefined): boolean {
  for (; node; node = node.under)
    if (node.children.some((child) => child.layer.tag === tag && fieldOf(child, 'id') === id)) return true;
  return false;
}

/** A child that removes or changes what is not there most often has a misspelt id. Returns whether it may stay. */
function checkNewChild(
  parent: Merged,
  slot: ChildSpec,
  layer: Layer,
  id: string,
  before: Merged[],
  merging: Merging,
): boolean {
  const { controls, tag, values } = layer;
  const { attributes, byKey } = specOf(slot.schemas[0]);
  const isImplied = before.length === 0 && id === attributes.get('id')?.fallback;
  const isChange = (key: string): boolean => isRelativeValue(values[key]) && !byKey.get(key)?.type.deferred;
  const changes = parent.under && !isImplied && (controls?.unset || Object.keys(values).some(isChange));
  if (controls?.remove ? wasEverThere(parent.under, tag, id) : !changes) return true;

  const message = `there is no ${tag} "${id}" to ${controls?.remove ? 'remove' : 'change'}`;
  const ids = before.slice(0, MOST_CHILDREN_SEARCHED).map((child) => fieldOf(child, 'id') as string);
  fail(merging, layer, 'id', 'unknown-reference', message, adviseOnName(id, ids));
  return !merging.grounded;
}

/** The children in one slot: those with one id, or of a kind that occurs once, merge. Others replace as a set. */
function mergeSlot(
  parent: Merged,
  spec: ElementSpec,
  slot: ChildSpec,
  before: Merged[],
  layers: Layer[],
  merging: Merging,
): Merged[] {
  const schemaOf = (layer: Layer): ElementSchema => spec.children.get(layer.tag)?.schema as ElementSchema;
  if (slot.count === 'one' || !specOf(slot.schemas[0]).attributes.has('id')) {
    const under = slot.count === 'one' ? before.at(0) : undefined;
    return layers
      .filter((layer) => !layer.controls?.remove)
      .map((layer) => merge(schemaOf(layer), layer, under, merging));
  }
  const byId = new Map<unknown, Merged>(
    before.map((child) => [identityOf(child.layer, child.schema) ?? child, child]),
  );
  for (const layer of layers) {
    const id = identityOf(layer, schemaOf(layer));
    const under = byId.get(id);
    const isNew = id && !under && (parent.under || layer.controls);
    if (isNew && !checkNewChild(parent, slot, layer, id, before, merging)) continue;
    const schema = schemaOf(layer);
    if (layer.controls?.remove) byId.delete(id);
    else byId.set(id ?? layer, merge(schema, layer, isReplacedWhole(schema) ? undefined : under, merging));
  }
  return [...byId.values()];
}

function mergeChildren(node: Merged, spec: ElementSpec, layers: Layer[], merging: Merging): void {
  const fields = node.value as unknown as Fields;
  const slotOf = ({ tag }: Layer): ChildSpec | undefined => spec.children.get(tag)?.slot;
  const slots = layers.map(slotOf);
  const children: Merged[] = [];
  for (const slot of spec.slots) {
    let merged = node.children.filter((child) => slotOf(child.layer) === slot);
    if (slots.includes(slot)) {
      merged = mergeSlot(
        node,
        spec,
        slot,
        merged,
        layers.filter((_, i) => slots[i] === slot),
        // A misspelt child may be the one that these change.
        node.unreadableFields?.includes(slot.key) ? { ...merging, grounded: false } : merging,
      );
      const values = merged.map((child) => child.value);
      fields[slot.key] = slot.count === 'one' ? (values.at(0) ?? defaultsOf(slot.schemas[0])) : values;
    }
    for (const child of merged) children.push(child);
  }
  node.children = children;
}

/** Lays one element over what is underneath, or over the defaults. `extends` and `<patch>` both come here. */
export function merge<Value extends Tagged>(
  schema: ElementSchema<Value>,
  layer: Layer,
  under: Merged | undefined,
  merging: Merging,
): Merged<Value> {
  const spec = specOf(schema);
  const value = defaultsOf(schema);
  if (under) Object.assign(value, under.value, { tag: spec.name });
  const node = {
    schema,
    value,
    children: under?.children ?? NONE,
    layer,
    author: merging.author,
    under,
    unreadableFields: undefined,
  };
  mergeAttributes(node, spec, merging);
  if (layer.children) mergeChildren(node, spec, layer.children, merging);
  return node;
}
