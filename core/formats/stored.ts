import * as z from 'zod';
import { hashText } from '../math/hash';

/**
 * How a stored file becomes today's data: it is verified as it was written, taken through every later
 * version's migration, and only then parsed. Migrations see plain JSON and import nothing from the rest of
 * the code, so they still mean the same after that has changed.
 */

/** Why a stored file cannot be opened, in words for the user. */
export class BadFile extends Error {}

export type Stored = Record<string, unknown>;

interface Version {
  /** Whether a file of this version is as it was written. Without it, any is. */
  isIntact?: (data: Stored) => boolean;
}

interface LaterVersion extends Version {
  /** Turns the version before into this one. */
  migrate: (data: Stored) => Stored;
}

export interface Format {
  /** What messages call such a file. */
  noun: string;
  /** What its `kind` field says, where that tells it from other JSON. */
  kind?: string;
  /** Version 1 first. Once released, a version is never changed. */
  versions: readonly [Version, ...LaterVersion[]];
}

/** The version that this release writes. */
export function newestOf({ versions }: Format): number {
  return versions.length;
}

/** The text of a file, with a checksum over all else that it holds. Large data is turned into text only once. */
export function sealed(data: Stored): string {
  const text = JSON.stringify(data);
  return `${text.slice(0, -1)},"checksum":"${hashText(text)}"}\n`;
}

export function matchesChecksum({ checksum, ...rest }: Stored): boolean {
  return checksum === hashText(JSON.stringify(rest));
}

export function readJson({ noun }: Format, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadFile(`this is not a whole ${noun}: it is cut short, or is another kind of file`);
  }
}

const headSchema = z.looseObject({ format: z.number().int().min(1) });

function identify(format: Format, data: unknown): z.infer<typeof headSchema> {
  const { noun, kind } = format;
  const head = headSchema.safeParse(data).data;
  if (!head || (kind !== undefined && head.kind !== kind)) throw new BadFile(`this is not a ${noun}`);
  if (head.format > newestOf(format))
    throw new BadFile(
      `this ${noun} is in format ${head.format}, and this Sandtable reads up to format ${newestOf(format)}; update it`,
    );
  return head;
}

/** Migrates and parses data that has been verified already, as part of a larger file. Throws a BadFile. */
export function upgrade<Value>(format: Format, verified: unknown, schema: z.ZodType<Value>): Value {
  const { noun, versions } = format;
  const first = identify(format, verified);
  let data: Stored = first;
  for (let number = first.format + 1; number <= versions.length; number++) {
    try {
      data = { ...(versions[number - 1] as LaterVersion).migrate(data), format: number };
    } catch (cause) {
      throw new BadFile(`this ${noun} cannot be brought from format ${number - 1} to format ${number}`, {
        cause,
      });
    }
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new BadFile(`this ${noun} holds something that cannot be read: ${path.join('.')}: ${message}`);
}

/** Verifies, migrates and parses a file's data. Throws a BadFile that says which of those failed. */
export function openStored<Value>(format: Format, data: unknown, schema: z.ZodType<Value>): Value {
  const head = identify(format, data);
  // Parsing has put the fields in another order, which a checksum would notice.
  if (format.versions[head.format - 1].isIntact?.(data as Stored) === false)
    throw new BadFile(`this ${format.noun} is damaged: its contents do not match its checksum`);
  return upgrade(format, head, schema);
}
