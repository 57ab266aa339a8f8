import { generateBounty } from '../core/scenario/generators/bounty';
import type { BountyOptions } from '../core/scenario/generators/bounty-terms';
import { writeGenerated, type GeneratorCall } from './generating';

export interface BountyCall extends GeneratorCall, Omit<BountyOptions, 'seed'> {}

export function writeBounty(options: BountyCall): Promise<void> {
  return writeGenerated(options, (catalog, seed) => {
    const { document, title, briefing, odds } = generateBounty(catalog, { ...options, seed });
    return { document, summary: `${title}\n${briefing}\n${odds}. ` };
  });
}
