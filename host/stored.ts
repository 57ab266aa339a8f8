/** The small JSON files of the user's data folder. */
import type * as z from 'zod';
import { takingTurns } from '../core/turns';
import { Refusal } from './refusal';
import { decode, readBytes, stampOf, writeChecked, writeText } from './text-files';

function bytesIfAny(file: string): Buffer {
  return stampOf(file) ? readBytes(file) : Buffer.alloc(0);
}

/** An empty file has neither a value nor a fault. */
function parse<Value>(bytes: Buffer, schema: z.ZodType<Value>): { value?: Value; fault?: string } {
  if (bytes.length === 0) return {};
  try {
    const { data, error } = schema.safeParse(JSON.parse(decode(bytes)));
    const issue = error?.issues[0];
    return issue ? { fault: [...issue.path.map(String), issue.message].join(': ') } : { value: data };
  } catch (cause) {
    return { fault: (cause as SyntaxError).message };
  }
}

/** A file's value, or why it has none though it is there. */
export function inspectStored<Value>(
  file: string,
  schema: z.ZodType<Value>,
): { value?: Value; fault?: string } {
  try {
    const { value, fault } = parse(bytesIfAny(file), schema);
    return { value, fault: fault && `${file} is damaged (${fault})` };
  } catch (cause) {
    return { fault: (cause as Refusal).message };
  }
}

/** A file that is missing or damaged counts as not set. */
export function readStored<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  return inspectStored(file, schema).value;
}

const inTurn = takingTurns();

/**
 * Changes a file's value, and returns the new one. If another Sandtable gets in between, `change` is called again
 * on what that one wrote. A damaged file is first copied to `NAME.damaged-TIME`.
 */
export function updateStored<Value>(
  file: string,
  schema: z.ZodType<Value>,
  change: (stored: Value | undefined) => Value,
): Promise<Value> {
  const overtaken = new Refusal(`${file} has changed`, 'conflict');
  return inTurn(async () => {
    for (;;) {
      const bytes = bytesIfAny(file);
      const { value, fault } = parse(bytes, schema);
      if (fault) await writeText(`${file}.damaged-${Date.now()}`, bytes);
      const next = change(value);
      try {
        await writeChecked(file, `${JSON.stringify(next)}\n`, () => {
          if (!bytesIfAny(file).equals(bytes)) throw overtaken;
        });
        return next;
      } catch (cause) {
        if (cause !== overtaken) throw cause;
      }
    }
  });
}
