import * as z from 'zod';
import { termsSchema } from '../study';

export const MOST_PRICED = 200;

/** What to price. `runs` is the number of battles in all, and `ships` names ships, fits and factions. */
export const pricingTermsSchema = z.object({
  ships: z.array(z.string()),
  runs: termsSchema.shape.runs.optional(),
  firstSeed: termsSchema.shape.firstSeed,
  points: z.number().positive().optional(),
});

export type PricingTerms = z.infer<typeof pricingTermsSchema>;

export function usualRuns(designs: number): number {
  return 200 + 40 * designs;
}
