import type { RelativeValue } from '../layers/change';
import { deferred, element, id, many, one, type ElementSchema, type Tagged } from './declare';
import { specOf } from './spec';

type ChangeTo<Field> = [Field] extends [Tagged]
  ? Changes<Field>
  : [Field] extends [Tagged[]]
    ? Changes<Field[number]>[]
    : [Field] extends [string | boolean | undefined]
      ? Field
      : Field | RelativeValue;

/** What is to be laid over an element later. Whatever is absent stays as it is. */
export type Changes<Value> = { [Key in Exclude<keyof Value, 'tag'>]?: ChangeTo<Value[Key]> };

/**
 * Declares an element with the fields of another, which says how to change that one. Nothing in it has a default, and
 * its relative values wait until there is a ship to apply them to.
 */
export function changesTo<Value extends Tagged>(
  schema: ElementSchema<Value>,
  help = `Changes to the ship's \`<${specOf(schema).name}>\`.`,
): ElementSchema<Changes<Value> & Tagged> {
  const { name, attributes, slots } = specOf(schema);
  const fields = [...attributes.values()].map(({ key, type, help: meaning }) =>
    key === 'id'
      ? ([key, id.default('').describe(`The ${name} to change. Without it, every one.`)] as const)
      : ([
          key,
          deferred(type)
            .optional()
            .describe(meaning.replace(/ Without (it|any),.*/, '')),
        ] as const),
  );
  const children = slots.map(({ key, count, schemas }) => {
    const child = changesTo(schemas[0]);
    return [key, count === 'one' ? one(child) : many(child)] as const;
  });
  const shape = Object.fromEntries<ElementSchema['shape'][string]>([...fields, ...children]);
  return element(name, help, shape) as unknown as ElementSchema<Changes<Value> & Tagged>;
}
