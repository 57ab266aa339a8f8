import { definitionOf, keyOf, type Entry } from '../content/catalog';
import type { LinkTarget, Space } from '../content/fields/declare';
import type { AttributeSpec } from '../content/fields/spec';
import { isTrue } from '../content/fields/values';
import { lookUp, shipOrFit, withoutOwnMod, type Scope } from '../content/scope';
import { PLACEHOLDER } from '../scenario/actions/message';
import { attributesOn, type Outline } from './outline';
import {
  endOfAttributes,
  startTagAround,
  textIn,
  touches,
  valueOf,
  wordsIn,
  type Tag,
  type Word,
} from './scan';

export type HullPart = 'section' | 'mount';

/** What a name is looked up among. */
export type Realm =
  | { kind: 'definition'; space: Space; scope: Scope }
  /** The parts of the hull with this key, its own and inherited. */
  | { kind: 'part'; target: HullPart; hull: string | undefined }
  | { kind: 'scenario'; target: Exclude<LinkTarget, HullPart> }
  | { kind: 'mod' };

/** A name where it is written. */
export interface Mention extends Word {
  realm: Realm;
  /** Whether it gives the name, and does not only use it. */
  defines: boolean;
  /** For an id that is left to its default. It then has no length, and stands where it would be written. */
  isImplied?: true;
}

function isHullPart(name: string): name is HullPart {
  return name === 'section' || name === 'mount';
}

/** The elements of a scenario whose id others link to. */
const LINKED = ['unit', 'faction', 'region', 'spawn', 'trigger', 'objective', 'mission'] as const;

export function resolve({ catalog }: Outline, space: Space, scope: Scope, name = ''): Entry | undefined {
  const found = lookUp(catalog, scope, space, name);
  return found.length === 1 ? found[0] : undefined;
}

/** Where the id of a patch or a replacement is looked up. Nothing for a new definition. */
function scopeOfTarget({ scope }: Outline, tag: Tag): Scope | undefined {
  if (tag.parent?.name.text === 'patch') return scope;
  return isTrue(textIn(tag, 'replaces')) ? withoutOwnMod(scope) : undefined;
}

/** The key of what a definition's tag defines, patches or replaces. */
export function keyOfDefinition(outline: Outline, tag: Tag, space: Space): string | undefined {
  const id = textIn(tag, 'id');
  const scope = scopeOfTarget(outline, tag);
  return scope ? resolve(outline, space, scope, id)?.key : id && keyOf(outline.mod, id);
}

/** The key of the ship whose parts a tag names. */
export function hullAround(outline: Outline, tag: Tag): string | undefined {
  const definition = outline.meanings.get(tag)?.definition;
  if (definition) {
    const key = keyOfDefinition(outline, definition.tag, definition.space);
    if (definition.space !== 'fit') return definition.space === 'ship' ? key : undefined;
    const named = resolve(outline, 'ship', outline.scope, textIn(definition.tag, 'ship'));
    const parent = resolve(outline, 'fit', outline.scope, textIn(definition.tag, 'extends'));
    return named?.key ?? definitionOf(outline.catalog, 'fit', parent?.key ?? key ?? '')?.ship;
  }
  let unit: Tag | undefined = tag;
  while (unit && unit.name.text !== 'unit') unit = unit.parent;
  return unit && resolve(outline, 'ship', outline.scope, textIn(unit, 'type'))?.key;
}

export function classRealm({ scope }: Outline): Realm {
  return { kind: 'definition', space: 'class', scope };
}

/** What the names in an attribute are, if it holds any. */
export function roleOf(
  outline: Outline,
  tag: Tag,
  { name, type }: AttributeSpec,
): Pick<Mention, 'realm' | 'defines'> | undefined {
  const element = tag.name.text;
  const among = (target: LinkTarget): Realm =>
    isHullPart(target)
      ? { kind: 'part', target, hull: hullAround(outline, tag) }
      : { kind: 'scenario', target };

  if (type.kind === 'reference') {
    const scope = name === 'id' ? scopeOfTarget(outline, tag) : outline.scope;
    return {
      realm: { kind: 'definition', space: type.space, scope: scope ?? outline.scope },
      defines: !scope,
    };
  }
  if (type.kind === 'link') return { realm: among(type.target), defines: false };
  if (type.kind !== 'id') return undefined;
  if (element === 'requires' && name === 'mod') return { realm: { kind: 'mod' }, defines: false };
  if (element === 'mod' && name === 'id') return { realm: { kind: 'mod' }, defines: true };
  // An upgrade names a section of whichever ship takes it.
  if (name === 'id' && isHullPart(element))
    return { realm: among(element), defines: outline.meanings.get(tag)?.definition?.space !== 'upgrade' };
  if (name === 'group' || name === 'variable') return { realm: among(name), defines: true };
  const linked = LINKED.find((each) => each === element);
  return linked && name === 'id' ? { realm: among(linked), defines: true } : undefined;
}

/** The variables that a message's text shows. There, case counts. */
function placeholdersIn(outline: Outline, text: Word): Mention[] {
  return Array.from(outline.text.slice(text.from, text.to).matchAll(PLACEHOLDER), ({ 1: name, index }) => {
    const from = text.from + index + 1;
    return {
      from,
      to: from + name.length,
      text: name,
      realm: { kind: 'scenario', target: 'variable' },
      defines: false,
    };
  });
}

export function mentionsOn(outline: Outline, tag: Tag): Mention[] {
  return attributesOn(outline, tag).flatMap((attribute): Mention[] => {
    const value = valueOf(tag, attribute.name);
    if (value && tag.name.text === 'message' && attribute.name === 'text')
      return placeholdersIn(outline, value);
    // Of the words in a priority list, those that are not a mod's classes are tags or built in.
    if (value && attribute.type.kind === 'id' && attribute.type.isLabels)
      return wordsIn(value)
        .filter(({ text }) => resolve(outline, 'class', outline.scope, text))
        .map((word) => ({ ...word, realm: classRealm(outline), defines: false }));
    const implied = attribute.name === 'id' && typeof attribute.fallback === 'string' && attribute.fallback;
    const role = (value ?? implied) && roleOf(outline, tag, attribute);
    if (!role) return [];
    const { type } = attribute;
    const { realm } = role;
    if (value && type.kind === 'reference' && type.orFit && realm.kind === 'definition')
      return wordsIn(value).map((word) => ({
        ...word,
        ...role,
        realm: { ...realm, space: shipOrFit(outline.catalog, realm.scope, word.text) },
      }));
    if (value) return wordsIn(value).map((word) => ({ ...word, ...role }));
    const at = endOfAttributes(tag);
    return [{ from: at, to: at, text: implied || '', isImplied: true, ...role }];
  });
}

export function mentionsIn(outline: Outline): Mention[] {
  return outline.tags.flatMap((tag) => mentionsOn(outline, tag));
}

export function mentionAt(outline: Outline, offset: number): Mention | undefined {
  const tag = startTagAround(outline, offset);
  return tag && mentionsOn(outline, tag).find((mention) => touches(mention, offset) && !mention.isImplied);
}
