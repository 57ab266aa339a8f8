import { randomInt } from 'node:crypto';
import { generateBounty } from '../core/scenario/generators/bounty';
import { FRESH_SEEDS, type BountyOptions } from '../core/scenario/generators/bounty-terms';
import { writeGenerated, type GeneratorCall } from './generating';

export interface BountyCall extends GeneratorCall, Omit<BountyOptions, 'seed'> {
  seed?: number;
}

export function writeBounty(options: BountyCall): Promise<void> {
  const { seed = randomInt(FRESH_SEEDS) } = options;
  return writeGenerated(options, seed, (catalog) => {
    const { document, title, briefing, odds } = generateBounty(catalog, { ...options, seed });
    return { document, summary: `${title}\n${briefing}\n${odds}. ` };
  });
}
