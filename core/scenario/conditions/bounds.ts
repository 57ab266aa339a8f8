import type * as z from 'zod';

/** The two attributes with which a condition compares a number. Give both the same for "exactly". */
export function bounds(number: z.ZodNumber): Record<'atLeast' | 'atMost', z.ZodOptional<z.ZodNumber>> {
  return {
    atLeast: number.optional().describe('The least that will do.'),
    atMost: number.optional().describe('The most that will do.'),
  };
}

export interface Bounds {
  atLeast?: number;
  atMost?: number;
}

/** With neither bound, a count or a variable must be at least 1. */
export function rangeOf({ atLeast, atMost }: Bounds): [number, number] {
  return [atLeast ?? (atMost === undefined ? 1 : -Infinity), atMost ?? Infinity];
}

export function isInBounds(value: number, given: Bounds): boolean {
  const [least, most] = rangeOf(given);
  return value >= least && value <= most;
}

export function describeBounds(given: Bounds): string {
  const [least, most] = rangeOf(given);
  if (least === most) return `exactly ${least}`;
  if (most === Infinity) return `at least ${least}`;
  return least === -Infinity ? `at most ${most}` : `between ${least} and ${most}`;
}

export function whyEmpty(given: Bounds): string | undefined {
  const [least, most] = rangeOf(given);
  return least > most ? `no number is at least ${least} and at most ${most}` : undefined;
}
