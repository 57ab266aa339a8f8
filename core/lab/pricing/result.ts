/** What a search for prices found, as it is shown and saved. */
import { toSignificant } from '../../math/round';
import { keyOfDesign, namerOf } from '../designs';
import type { Study } from '../study';
import type { Contender } from './field';
import type { Doubt, Finding } from './search';

interface Listed {
  key: string;
  name: string;
  /** What it cost when it was priced. */
  cost: number;
  /** How many battles it fought in. */
  battles: number;
}

export interface FoundPrice extends Listed {
  /** Where `cost` lies against the 95% interval from `low` to `high`. */
  verdict: 'fair' | 'too cheap' | 'too dear';
  fair: number;
  low: number;
  high: number;
}

export type Price = FoundPrice | (Listed & { verdict: 'unknown'; reason: string });

export interface Pricing extends Pick<Study, 'mods' | 'leftOut' | 'warnings'> {
  /** The battles that were played, which are fewer than `planned` if it was stopped. */
  runs: number;
  planned: number;
  /** How many ships and fits that were not priced set the scale. With none, the priced ones keep their total. */
  measuredAgainst: number;
  prices: Price[];
  command: string;
}

const REASONS: Record<Doubt, string> = {
  'few-battles': 'it fought too few battles; play more',
  'points-decide-nothing':
    'fleets with more points did not clearly do better; play more battles, and see that these ships can hurt each other',
  'one-sided':
    'its fleets nearly always won, or nearly always lost; give it a likelier cost and price it again',
  'still-moving': 'the estimate was still moving; play more battles, or give it a likelier cost first',
  worthless:
    'it cannot be told from a ship that adds nothing to a fleet; play more battles, or make it stronger',
};

export function isFound(price: Price): price is FoundPrice {
  return price.verdict !== 'unknown';
}

/** Whole points, unless that would be too coarse. */
function asCost(points: number): number {
  return points < 10 ? toSignificant(points, 2) : Math.round(points);
}

/** The cheapest first. */
export function pricesOf(designs: readonly Contender[], findings: readonly Finding[]): Price[] {
  const nameOf = namerOf(designs.filter(({ isPriced }) => isPriced).map(({ ship }) => ship));
  return designs
    .flatMap(({ ship, cost, isPriced }, i): Price | [] => {
      if (!isPriced) return [];
      const finding = findings[i];
      const listed = { key: keyOfDesign(ship), name: nameOf(ship), cost, battles: finding.battles };
      if ('doubt' in finding) return { ...listed, verdict: 'unknown', reason: REASONS[finding.doubt] };
      const [fair, low, high] = [finding.fair, finding.low, finding.high].map(asCost);
      return {
        ...listed,
        fair,
        low,
        high,
        verdict: cost < low ? 'too cheap' : cost > high ? 'too dear' : 'fair',
      };
    })
    .sort((a, b) => a.cost - b.cost);
}

/** By key. One that is right already is among them, so that it stays right when a cost that it follows is written. */
export function fairCosts(prices: readonly Price[]): Map<string, number> {
  return new Map(prices.filter(isFound).map(({ key, fair }) => [key, fair]));
}
