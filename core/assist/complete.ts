import { WARNING_CODES } from '../codes';
import { definitionOf, entriesIn, type Entry } from '../content/catalog';
import { KINDS } from '../content/definitions/kinds';
import { BUILT_IN_LABELS } from '../content/definitions/ship-class';
import type { Space } from '../content/fields/declare';
import { defaultText, type AttributeSpec, type ElementSpec } from '../content/fields/spec';
import { isTooLarge, sizeOf } from '../content/fits/armament';
import { fitsOf } from '../content/fits/choices';
import { sectionsOf } from '../content/geometry';
import { nameIn } from '../content/scope';
import { helpOnAttribute, helpOnElement, helpOnEntry, type Help } from './help';
import {
  classRealm,
  hullAround,
  keyOfDefinition,
  mentionsOn,
  resolve,
  roleOf,
  type HullPart,
  type Realm,
} from './mentions';
import { allowedIn, attributesOn, holderOf, type Outline } from './outline';
import {
  elementAround,
  startTagAround,
  textIn,
  touches,
  valueOf,
  wordsIn,
  type Span,
  type Tag,
  type Word,
} from './scan';

interface Option {
  label: string;
  /** Shown beside the label. */
  detail?: string;
  help?: Help;
  /** What to write in place of the label. Each `${}` is a stop for the cursor, and a tab one indentation. */
  template?: string;
  isRequired?: boolean;
}

/** What could be written in place of a span. */
export interface Completions extends Span {
  kind: 'element' | 'attribute' | 'value';
  options: Option[];
}

function templateOf({ name, required, children, content }: ElementSpec, isPatched: boolean): string {
  const needed = required.filter((attribute) => !isPatched || attribute.name === 'id');
  const start = name + needed.map((attribute) => ` ${attribute.name}="\${}"`).join('');
  if (content) return `${start}>\${}</${name}>`;
  return children.size > 0 ? `${start}>\n\t\${}\n</${name}>` : `${start}${needed.length > 0 ? '' : '${}'}/>`;
}

/** `tag` is the one whose name is being typed. Without it, the `<` is still to be written too. */
function elementOptions(outline: Outline, around: Tag | undefined, tag?: Tag): Option[] {
  const parent = holderOf(outline, around);
  if (!parent && outline.tags.some((other) => other !== tag && !other.parent)) return [];
  const meaning = parent && outline.meanings.get(parent);
  const present = new Set(parent?.children.map((child) => (child === tag ? '' : child.name.text)));
  const isPatched = (meaning?.definition?.tag.parent ?? parent)?.name.text === 'patch';
  const isBare = !tag || (!tag.isEnded && tag.attributes.length === 0);
  return allowedIn(outline, parent)
    .filter(({ name }) => !present.has(name) || meaning?.spec.children.get(name)?.slot.count !== 'one')
    .map((spec) => ({
      label: spec.name,
      help: helpOnElement(spec),
      template: isBare ? (tag ? '' : '<') + templateOf(spec, isPatched) : undefined,
    }));
}

function attributeOptions(outline: Outline, tag: Tag, offset: number): Completions {
  const typed = tag.attributes.find(({ name }) => touches(name, offset));
  const taken = new Set(tag.attributes.map((other) => (other === typed ? '' : other.name.text)));
  const space = typed || /\s/.test(outline.text[offset - 1]) ? '' : ' ';
  const options = attributesOn(outline, tag)
    .filter(({ name }) => !taken.has(name))
    .map((attribute) => ({
      label: attribute.name,
      detail: attribute.required ? 'required' : 'unit' in attribute.type ? attribute.type.unit : undefined,
      help: helpOnAttribute(attribute),
      template: typed && typed.to > typed.name.to ? undefined : `${space}${attribute.name}="\${}"\${}`,
      isRequired: attribute.required,
    }));
  return { kind: 'attribute', from: typed?.name.from ?? offset, to: typed?.name.to ?? offset, options };
}

function plain(labels: Iterable<string>): Option[] {
  return [...new Set(labels)].map((label) => ({ label }));
}

/** A hull that is being typed has no merged value, so its own tags and its parent are asked too. */
function partIds(outline: Outline, tag: Tag, target: HullPart, hull: string | undefined): string[] {
  const own = outline.meanings.get(tag)?.definition?.tag;
  const parent = own && resolve(outline, 'ship', outline.scope, textIn(own, 'extends'))?.key;
  const isOfAny = outline.meanings.get(tag)?.definition?.space === 'upgrade';
  const merged = (isOfAny ? [...entriesIn(outline.catalog, 'ship').keys()] : [hull, parent]).flatMap(
    (key) => {
      const type = definitionOf(outline.catalog, 'ship', key ?? '');
      return type ? (target === 'mount' ? type.mounts : sectionsOf(type)).map(({ id }) => id) : [];
    },
  );
  const written = (own?.children ?? []).filter((child) => child.name.text === target);
  const ids = written.flatMap((child) => (child === tag ? [] : (textIn(child, 'id') ?? [])));
  // A part's own id may name one that it inherits, but not a sibling.
  const self = textIn(tag, 'id') ?? '';
  return written.includes(tag)
    ? merged.filter((id) => !ids.includes(id) && id !== self)
    : [...ids, ...merged];
}

/** Which of a space's definitions could stand on a tag: a unit's fits, and what is small enough for a ship's mount. */
function suitability(outline: Outline, tag: Tag, space: Space): (entry: Entry) => boolean {
  const { catalog } = outline;
  const hull = hullAround(outline, tag) ?? '';
  const ship = definitionOf(catalog, 'ship', hull);
  if (ship && space === 'fit' && tag.name.text === 'unit') {
    const fits = new Set<Entry>(fitsOf(catalog, hull));
    return (entry) => fits.has(entry);
  }
  const isSwap = tag.name.text === 'mount' && tag.parent && ['fit', 'unit'].includes(tag.parent.name.text);
  const room = isSwap ? ship?.mounts.find(({ id }) => id === textIn(tag, 'id'))?.size : undefined;
  return ({ key }) => !room || !isTooLarge(sizeOf(catalog, { [space]: key }), room);
}

function namesIn(outline: Outline, tag: Tag, realm: Realm, defines: boolean, typed: Word): Option[] {
  const { catalog } = outline;
  if (realm.kind === 'part') return plain(partIds(outline, tag, realm.target, realm.hull));
  if (realm.kind === 'scenario') {
    if (defines && realm.target !== 'group' && realm.target !== 'variable') return [];
    const { target } = realm;
    const given = outline.tags
      .filter(
        (other) =>
          other.name.text === target ||
          ((target === 'group' || target === 'variable') && valueOf(other, target)),
      )
      .flatMap((other) => mentionsOn(outline, other))
      .filter((other) => other.defines && other.realm.kind === 'scenario' && other.realm.target === target);
    return plain(given.flatMap(({ from, text }) => (from === typed.from ? [] : text)));
  }
  if (defines) return [];
  if (realm.kind === 'mod') {
    const others = catalog.mods.filter(({ manifest }) => manifest.id !== outline.mod);
    return others.map(({ manifest }) => ({ label: manifest.id, detail: manifest.name }));
  }
  const mods = new Set(realm.scope.tiers.flat());
  const isOnDefinition = outline.meanings.get(tag)?.definition?.tag === tag;
  const isKin = isOnDefinition && KINDS.get(tag.name.text)?.space === realm.space;
  const self = isKin && textIn(tag, 'id') !== typed.text && keyOfDefinition(outline, tag, realm.space);
  return [...entriesIn(catalog, realm.space).values()]
    .filter(suitability(outline, tag, realm.space))
    .filter(({ mod, key, abstract }) => mods.has(mod) && key !== self && (isKin || !abstract))
    .filter(({ value }) => !isKin || !value || value.tag === tag.name.text)
    .map((entry) => ({
      label: typed.text.includes(':') ? entry.key : nameIn(catalog, realm.scope, entry),
      detail: entry.mod,
      help: helpOnEntry(entry, outline),
    }));
}

function valueOptions(outline: Outline, tag: Tag, attribute: AttributeSpec, typed: Word): Option[] {
  const role = roleOf(outline, tag, attribute);
  const { name, type } = attribute;
  const fallback = defaultText(attribute);
  const marked = (labels: readonly string[]): Option[] =>
    labels.map((label) => ({ label, detail: label === fallback ? 'default' : undefined }));
  if (role) {
    const builtIn = type.kind === 'reference' ? marked(type.builtIn ?? []) : [];
    const { realm, defines } = role;
    const orFit = type.kind === 'reference' && type.orFit && realm.kind === 'definition';
    const realms: Realm[] = orFit ? [realm, { ...realm, space: 'fit' }] : [realm];
    return [...builtIn, ...realms.flatMap((each) => namesIn(outline, tag, each, defines, typed))];
  }
  if (type.kind === 'choice') return marked(type.options);
  if (type.kind === 'boolean') return marked(['true', 'false']);
  if (name === 'ignore') return plain(WARNING_CODES);
  if (name === 'unset')
    return plain(
      [...(outline.meanings.get(tag)?.spec.attributes.keys() ?? [])].filter((each) => each !== 'id'),
    );
  if (name === 'tags' || (type.kind === 'id' && type.isLabels)) {
    const tags = [...entriesIn(outline.catalog, 'ship').values()].flatMap(({ value }) => value?.tags ?? []);
    const others = tags.filter((each) => each !== typed.text);
    if (name === 'tags') return plain(others);
    const classes = namesIn(outline, tag, classRealm(outline), false, typed).map(({ label }) => label);
    return plain([...BUILT_IN_LABELS, ...classes, ...others]);
  }
  // Offered while digits are typed, the default would take their place at the next Enter.
  return fallback && typed.text === '' ? marked([fallback]) : [];
}

export function completionsAt(outline: Outline, offset: number): Completions | undefined {
  const { text, opaque } = outline;
  if (opaque.some(({ from, to }) => from < offset && (offset < to || text[to - 1] !== '>'))) return undefined;
  const tag = startTagAround(outline, offset);
  if (!tag) {
    let from = offset;
    while (from > 0 && /[\w-]/.test(text[from - 1])) from--;
    if (text[from - 1] === '/') return undefined;
    return {
      kind: 'element',
      from,
      to: offset,
      options: elementOptions(outline, elementAround(outline, offset)),
    };
  }
  if (touches(tag.name, offset)) {
    const { from, to } = tag.name;
    return { kind: 'element', from, to, options: elementOptions(outline, tag.parent, tag) };
  }
  const written = tag.attributes.find(({ name, to }) => name.to < offset && offset <= to);
  if (!written?.value) return written ? undefined : attributeOptions(outline, tag, offset);
  if (offset > written.value.to) return attributeOptions(outline, tag, offset);

  const attribute = attributesOn(outline, tag).find(({ name }) => name === written.name.text);
  if (!attribute || offset < written.value.from) return undefined;
  const words = wordsIn(written.value);
  const typed = words.find((word) => touches(word, offset)) ?? { from: offset, to: offset, text: '' };
  const listed = new Set(words.map((word) => (word === typed ? '' : word.text)));
  const options = valueOptions(outline, tag, attribute, typed).filter(
    ({ label }) => label && !listed.has(label),
  );
  return { kind: 'value', from: typed.from, to: typed.to, options };
}
