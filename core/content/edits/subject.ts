import type { XmlElement } from '../../xml/tree';
import { idOf, type Catalog } from '../catalog';
import { KINDS, type Definition, type Kind } from '../definitions/kinds';
import type { ElementSchema, Tagged } from '../fields/declare';
import { specOf } from '../fields/spec';
import { readLayer, type Layer } from '../layers/layer';
import { merge } from '../layers/merge';
import type { Author, Merged } from '../layers/merged';
import { lookUp, nameForKey, shipOrFit, type Scope } from '../scope';
import { childrenIn, declarationOf, fieldIn, type EditedDefinition } from './parts';

/** Only diagnostics ask who wrote a layer, and they are the linker's business. */
const author = undefined as unknown as Author;

/** A merged value without its history, for laying one more element over it. */
function asMerged(schema: ElementSchema, value: Tagged): Merged {
  const children = specOf(schema)
    .slots.flatMap((slot) => childrenIn(value, slot))
    .map((child) => asMerged(declarationOf(schema, child.tag).schema, child));
  const layer = { tag: value.tag, at: 0, values: { id: fieldIn(value, 'id') as string } };
  return { schema, value, children, layer, author, under: undefined, unreadableFields: undefined };
}

/** A child whose id cannot be read cannot be addressed by an edit. */
function withoutNameless(layer: Layer): Layer {
  const children = layer.children
    ?.filter(({ unreadableFields }) => !unreadableFields?.includes('id'))
    .map(withoutNameless);
  return { ...layer, children };
}

/**
 * Lays a definition's element over what it extends or patches, as the linker does, but at once and whatever
 * is wrong with it: a bad value is passed over, and an unknown name stands for itself.
 */
export function editedDefinitionOf(
  element: XmlElement,
  under: Tagged | undefined,
  catalog: Catalog,
  scope: Scope,
  lineEnd = '\n',
): EditedDefinition & { value: Definition } {
  const { schema } = KINDS.get(element.name) as Kind;
  const report = (): void => undefined;
  const layer = withoutNameless(readLayer(schema, element, { report }, true));
  if (typeof layer.values.id === 'string') layer.values.id = idOf(layer.values.id);
  const { value } = merge(schema, layer, under && asMerged(schema, under), {
    author,
    grounded: false,
    report,
    resolve: (space, name, _, orFit) =>
      space === 'asset'
        ? `${scope.tiers[0][0]}/${name}`
        : (lookUp(catalog, scope, orFit ? shipOrFit(catalog, scope, name) : space, name).at(0)?.key ?? name),
  });
  return { schema, value, under, nameOf: (space, key) => nameForKey(catalog, scope, space, key), lineEnd };
}
