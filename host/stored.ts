import { readFileSync } from 'node:fs';
import type * as z from 'zod';

/** Reads a small JSON file of preferences. One that is missing or damaged counts as not set. */
export function readStored<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}
