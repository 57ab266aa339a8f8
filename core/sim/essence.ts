import * as z from 'zod';
import { typeOfField } from '../content/fields/declare';
import { assetKey } from '../content/mod';
import { memoize } from '../memoize';

type Fields = Record<string, unknown>;
type Reducer = (value: unknown) => unknown;

const asItIs: Reducer = (value) => value;

/** An empty list or record, or a child element that has only defaults. */
function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (typeof value !== 'object' || value === null) return value === undefined;
  return Object.keys(value).every((key) => key === 'tag');
}

function reduceFields(reducerFor: (key: string) => Reducer, isKept: (value: unknown) => boolean): Reducer {
  return (value) => {
    const kept: Fields = {};
    for (const key in value as Fields) {
      const reduced = reducerFor(key)((value as Fields)[key]);
      if (isKept(reduced)) kept[key] = reduced;
    }
    return kept;
  };
}

const reducerOf = memoize((schema: z.core.$ZodType): Reducer => {
  if (schema instanceof z.ZodObject) {
    const shape = schema.shape as Partial<Record<string, z.ZodType>>;
    const reducers = new Map(Object.keys(shape).map((key) => [key, reducerOf(shape[key] as z.ZodType)]));
    return reduceFields(
      (key) => reducers.get(key) ?? asItIs,
      (value) => !isBlank(value),
    );
  }
  if (schema instanceof z.ZodRecord) {
    const reduce = reducerOf(schema.valueType);
    return reduceFields(
      () => reduce,
      () => true,
    );
  }
  if (schema instanceof z.ZodArray) {
    const reduce = reducerOf(schema.element);
    return reduce === asItIs ? asItIs : (items) => (items as unknown[]).map(reduce);
  }
  if (schema instanceof z.ZodUnion) {
    const options = schema.options as z.ZodObject<{ tag: z.ZodLiteral<string> }>[];
    const byTag = new Map(options.map((option) => [option.shape.tag.value, reducerOf(option)]));
    return (value) => (byTag.get((value as { tag: string }).tag) ?? asItIs)(value);
  }
  if (schema instanceof z.ZodDefault) {
    const reduce = reducerOf(schema.unwrap());
    const usual = JSON.stringify(schema.def.defaultValue);
    const isUsual = (value: unknown): boolean =>
      typeof value === 'object' ? JSON.stringify(value) === usual : value === schema.def.defaultValue;
    // Wrapped, a value that is blank but not the default is still told from it.
    return (value) => (value === undefined || isUsual(value) ? undefined : [reduce(value)]);
  }
  // Conditions contain conditions, so what is inside waits until a value needs it.
  if (schema instanceof z.ZodLazy) {
    let reduce: Reducer | undefined;
    return (value) => (reduce ??= reducerOf(schema.unwrap()))(value);
  }
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodPrefault) {
    const reduce = reducerOf(schema.unwrap());
    return reduce === asItIs
      ? asItIs
      : (value) => (value === undefined || value === null ? value : reduce(value));
  }
  return typeOfField(schema)?.kind === 'asset' ? (path) => assetKey(path as string) : asItIs;
});

/**
 * What is hashed of some data: all but the fields that are empty or have their defaults, with one spelling for
 * each picture and sound. A release that only adds a field thus gives every battle the hash that it had.
 */
export function essenceOf<Value>(schema: z.ZodType<Value>, value: Value): unknown {
  return reducerOf(schema)(value);
}
