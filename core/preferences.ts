import { z } from 'zod';

const volume = (usual: number): z.ZodCatch<z.ZodNumber> => z.number().min(0).max(1).catch(usual);
const volumes = z.object({ master: volume(0.8), effects: volume(0.8), music: volume(0.6) });

/** What the user has set. Whatever is missing or damaged takes its default, and leaves the rest as it is. */
export const preferences = z.object({
  volumes: volumes.catch(volumes.parse({})),
  muted: z.boolean().catch(false),
  /** The keys of each action that has been rebound, by its id. */
  keys: z
    .record(z.string(), z.array(z.string()).nullable().catch(null))
    .catch({})
    .transform((all) => {
      const bound: Record<string, string[]> = {};
      for (const [action, keys] of Object.entries(all)) if (keys) bound[action] = keys;
      return bound;
    }),
});

export type Preferences = z.infer<typeof preferences>;

export const DEFAULT_PREFERENCES = preferences.parse({});
