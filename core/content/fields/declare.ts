import * as z from 'zod';

/**
 * The vocabulary in which every XML field is declared, once. A declaration is a Zod schema, which
 * gives the TypeScript type; the reader, the XSDs, the inspector and the reference come from `specOf`.
 */

/** The id spaces of definitions. Stations and bases are in `ship`. */
export type Space =
  | 'weapon'
  | 'turret'
  | 'ship'
  | 'class'
  | 'upgrade'
  | 'fit'
  | 'fleet'
  | 'scenery'
  | 'environment'
  | 'faction'
  | 'ability'
  | 'perk'
  | 'item'
  | 'music';

/** What a link can point at inside its own scenario or hull. */
export type LinkTarget =
  | 'unit'
  | 'faction'
  | 'group'
  | 'region'
  | 'spawn'
  | 'trigger'
  | 'objective'
  | 'mission'
  | 'variable'
  | 'section'
  | 'mount';

export type Medium = 'picture' | 'sound';

type PlainType =
  | { kind: 'number'; unit: string; min: number; max: number; whole: boolean }
  | { kind: 'choice'; options: readonly string[] }
  /** With `orFit`, a name may also mean a fit. A name among `builtIn` stands for itself. */
  | { kind: 'reference'; space: Space; list: boolean; orFit?: true; builtIn?: readonly string[] }
  | { kind: 'link'; target: LinkTarget; list: boolean }
  /** Labels are classes and tags. A class may be given by its key. */
  | { kind: 'id'; list: boolean; isLabels?: true }
  | { kind: 'asset'; medium: Medium }
  | { kind: 'text'; isContent: true }
  | { kind: 'text' | 'boolean' | 'color' | 'outline' | 'version' | 'version-range' };

/** A relative value in a `deferred` field is kept as it is written, and not applied to what lies underneath. */
export type ValueType = PlainType & { deferred?: true };

export interface ElementSchema<Value extends Tagged = Tagged> extends z.ZodType<Value> {
  shape: z.ZodRawShape;
}

/** Every value that was read from an element says which element that was. */
export interface Tagged {
  tag: string;
}

export interface ChildrenType {
  kind: 'children';
  /** A function, so that conditions can contain conditions. */
  schemas: () => readonly ElementSchema[];
  /** `one` is a single value, with its defaults when the element is absent. `some` needs at least one. */
  count: 'one' | 'any' | 'some';
}

// Zod rewrites the type of metadata deeply, which a type that holds schemas does not survive.
const fieldTypes = z.registry<{ type: unknown }>();

export function typeOfField(schema: z.core.$ZodType): ValueType | ChildrenType | undefined {
  return fieldTypes.get(schema)?.type as ValueType | ChildrenType | undefined;
}

function declare<Schema extends z.ZodType>(schema: Schema, type: ValueType | ChildrenType): Schema {
  fieldTypes.add(schema, { type });
  return schema;
}

export function quantity(unit: string, min: number, max: number): z.ZodNumber {
  return declare(z.number().min(min).max(max), { kind: 'number', unit, min, max, whole: false });
}

export function whole(min: number, max: number): z.ZodNumber {
  return declare(z.number().int().min(min).max(max), { kind: 'number', unit: '', min, max, whole: true });
}

export function choice<const Option extends string>(
  options: readonly Option[],
): z.ZodEnum<{ [K in Option]: K }> {
  return declare(z.enum(options), { kind: 'choice', options });
}

export const text = declare(z.string(), { kind: 'text' });
/** What stands between an element's tags, in place of an attribute. */
export const content = declare(z.string(), { kind: 'text', isContent: true });
export const flag = declare(z.boolean(), { kind: 'boolean' });
export const color = declare(z.string(), { kind: 'color' });
/** A file in the mod. Once read, the value is the mod's id, a slash and the file's path as it is spelt. */
export function asset(medium: Medium): z.ZodString {
  return declare(z.string(), { kind: 'asset', medium });
}

export const version = declare(z.string(), { kind: 'version' });
export const versionRange = declare(z.string(), { kind: 'version-range' });
export const outline = declare(z.array(z.number()), { kind: 'outline' });
export const id = declare(z.string(), { kind: 'id', list: false });
export const words = declare(z.array(z.string()), { kind: 'id', list: true });
export const labels = declare(z.array(z.string()), { kind: 'id', list: true, isLabels: true });

/** Names a definition. Once read, the value is that definition's key, such as `core:cannon`. */
export function reference(space: Space): z.ZodString {
  return declare(z.string(), { kind: 'reference', space, list: false });
}

/** Names a definition, or one of some things of that kind that are built in. */
export function referenceOr(space: Space, builtIn: readonly string[]): z.ZodString {
  return declare(z.string(), { kind: 'reference', space, list: false, builtIn });
}

export function references(space: Space): z.ZodArray<z.ZodString> {
  return declare(z.array(z.string()), { kind: 'reference', space, list: true });
}

/** Names ships or fits. A key is that of either. */
export const shipsOrFits = declare(z.array(z.string()), {
  kind: 'reference',
  space: 'ship',
  list: true,
  orFit: true,
});

/** A field that holds a value of some type, or a change to one. */
export function deferred(type: ValueType): z.ZodUnknown {
  return declare(z.unknown(), type.kind === 'reference' ? type : { ...type, deferred: true });
}

export function link(target: LinkTarget): z.ZodString {
  return declare(z.string(), { kind: 'link', target, list: false });
}

export function links(target: LinkTarget): z.ZodArray<z.ZodString> {
  return declare(z.array(z.string()), { kind: 'link', target, list: true });
}

/** Keys in camel case stand for attributes with hyphens: `turnRate` is `turn-rate`. */
export function element<const Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  help: string,
  shape: Shape,
): z.ZodObject<{ tag: z.ZodLiteral<Name> } & Shape> {
  const tagged: { tag: z.ZodLiteral<Name> } & Shape = { tag: z.literal(name), ...shape };
  return z.object(tagged).describe(help);
}

const wholeElements = new WeakSet<ElementSchema>();

/** Marks a child that takes the place of the inherited one with its id, and does not merge with it. */
export function replacedWhole<Schema extends ElementSchema>(schema: Schema): Schema {
  wholeElements.add(schema);
  return schema;
}

export function isReplacedWhole(schema: ElementSchema): boolean {
  return wholeElements.has(schema);
}

/** Here and below, a child may be absent from a battle that was saved before it was declared. */
export function one<Value extends Tagged>(schema: ElementSchema<Value>): z.ZodType<Value> {
  return declare(
    z.prefault(schema, () => ({ tag: (schema.shape.tag as z.ZodLiteral<string>).value })),
    { kind: 'children', schemas: () => [schema], count: 'one' },
  );
}

export function many<Value extends Tagged>(
  schema: ElementSchema<Value>,
  count: 'any' | 'some' = 'any',
): z.ZodType<Value[]> {
  return declare(z.array(schema).prefault([]), { kind: 'children', schemas: () => [schema], count });
}

function mixed(schemas: () => readonly ElementSchema[], count: 'any' | 'some'): z.ZodType<Tagged[]> {
  return declare(z.array(z.lazy(() => z.union(schemas()))).prefault([]), {
    kind: 'children',
    schemas,
    count,
  });
}

/** One or more children, of several kinds, in the order that they are written. */
export function someOf(schemas: () => readonly ElementSchema[]): z.ZodType<Tagged[]> {
  return mixed(schemas, 'some');
}

/** The same, but there may be none. */
export function anyOf(schemas: () => readonly ElementSchema[]): z.ZodType<Tagged[]> {
  return mixed(schemas, 'any');
}
