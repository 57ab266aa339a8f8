import { memoize } from '../../memoize';
import { placesIn, stretchOf, type Diagnostic, type Place, type Problem } from '../../xml/diagnostic';
import { startTagAt } from '../../xml/parse';
import type { ElementSchema, Tagged } from '../fields/declare';
import { specOf } from '../fields/spec';
import type { ParsedDefinition, ModFile } from '../mod-file';
import type { Layer } from './layer';

/** Who laid a layer down. */
export interface Author {
  mod: string;
  source: ModFile;
  /** The file's path in its mod. */
  path: string;
  parsedDefinition: ParsedDefinition;
}

/**
 * An element after one more layer. It keeps what lay under it, so each value can tell where it came
 * from and what it overrode. Children that a layer does not touch are shared with what lies under.
 */
export interface Merged<Value extends Tagged = Tagged> {
  schema: ElementSchema;
  value: Value;
  children: readonly Merged[];
  layer: Layer;
  author: Author;
  under: Merged | undefined;
  /** The keys whose values are not what the modder meant. `extends` on a definition stands for all. */
  unreadableFields: readonly string[] | undefined;
}

/** An element as one layer wrote it, or one attribute of it. */
export interface Spot {
  layer: Layer;
  author: Author;
  key?: string;
  /** When the key is that of the element's text: a character in it. */
  character?: number;
}

export function fieldOf(node: Merged, key: string): unknown {
  return (node.value as unknown as Record<string, unknown>)[key];
}

export function setsOrUnsets({ layer }: Merged, key: string): boolean {
  return key in layer.values || layer.controls?.unset?.includes(key) === true;
}

/** The layer that gave an attribute its value. Nothing when it has its default. */
function setterOf(node: Merged | undefined, key: string): Merged | undefined {
  while (node && !setsOrUnsets(node, key)) node = node.under;
  return node && key in node.layer.values ? node : undefined;
}

/** The attribute where it was last set, or else the element where it was last written. */
export function spotOf(node: Merged, key?: string): Spot {
  const setter = key === undefined ? undefined : setterOf(node, key);
  return setter
    ? { layer: setter.layer, author: setter.author, key }
    : { layer: node.layer, author: node.author };
}

export function spotInText(node: Merged, character: number): Spot {
  return { ...spotOf(node, specOf(node.schema).content?.key), character };
}

/** A definition as it was before its patches. */
export function unpatched(root: Merged): Merged {
  while (root.author.parsedDefinition.isPatch && root.under) root = root.under;
  return root;
}

/** Calls `visit` on an element and on all below it. */
export function walk(node: Merged, visit: (node: Merged) => void): void {
  visit(node);
  for (const child of node.children) walk(child, visit);
}

export function nameOfKey(schema: ElementSchema, key: string): string {
  return specOf(schema).byKey.get(key)?.name ?? key;
}

const placerOf = memoize(({ file, text }: ModFile) => placesIn(file, text));

/** Layers hold no attribute positions, so the one start tag is read again. Also gives the text as written. */
export function placeOf({ layer, author: { source }, key, character }: Spot): Place & { written?: string } {
  const placeAt = placerOf(source);
  const { spelling, attributes } = startTagAt(source.text, layer.at);
  let offset = layer.at + 1 + spelling.length;
  for (const attribute of attributes) {
    if (attribute.name.replaceAll('-', '') === key?.toLowerCase()) {
      const [start, length] = stretchOf(attribute, false);
      return { ...placeAt(offset + start, length), written: attribute.value };
    }
    offset += attribute.source.length;
  }
  if (key && character !== undefined) {
    const text = layer.values[key] as string;
    let start = source.text.indexOf('>', offset) + 1;
    while (/\s/.test(source.text[start])) start++;
    // After a comment or an entity, the file no longer counts as the text does.
    if (source.text.startsWith(text.slice(0, character), start) && text)
      return { ...placeAt(start + character), written: text };
  }
  return placeAt(layer.at, spelling.length + 1);
}

/** A long list may have a problem for each of its names. */
const knownPlaceOf = memoize(placeOf);

export function diagnose(spot: Spot, problem: Problem): Diagnostic {
  const { file, line, column, excerpt } = knownPlaceOf(spot);
  const { severity, code, message, suggestion, remedy } = problem;
  return { severity, code, file, line, column, excerpt, message, suggestion, remedy };
}

/** A place as a message names it: `ships/picket.xml:7`, after its mod's id unless that is `within`. */
export function cite(spot: Spot, within?: string): string {
  const { mod, path } = spot.author;
  return `${mod === within ? '' : `${mod} `}${path}:${placeOf(spot).line}`;
}
