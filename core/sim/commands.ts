import * as z from 'zod';

/** All that reaches a running battle from outside. Commands are obeyed during the tick that they are given to. */
export const commandSchema = z.discriminatedUnion('type', [
  /** The debugger fires a trigger, by its place in the file. */
  z.object({ type: z.literal('fire-trigger'), trigger: z.number().int().min(0) }),
]);

export type Command = z.infer<typeof commandSchema>;
