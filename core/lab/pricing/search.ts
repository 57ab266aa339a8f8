/** The search for prices. It goes in rounds, and each round's fleets are bought at the prices that the earlier ones gave. */
import {
  firstEstimate,
  marginOf,
  nextEstimate,
  worthsOf,
  type Estimate,
  type Fought,
  type Squadron,
  type Worth,
} from './estimate';
import { drawFleets, type Field } from './fleets';

export interface SearchTerms {
  /** How many battles to play in all. */
  runs: number;
  firstSeed: number;
  points?: number;
}

export interface PlannedBattle {
  seed: number;
  fleets: Squadron[][];
}

/** Why a design has no price. */
export type Doubt = 'few-battles' | 'points-decide-nothing' | 'one-sided' | 'still-moving' | 'worthless';

export type Finding = { battles: number } & (Worth | { doubt: Doubt });

/** The share of the battles that has been played after each round. The first are short, to leave wrong costs quickly. */
const ROUNDS = [0.03, 0.06, 0.1, 0.15, 0.22, 0.32, 0.46, 0.68, 1];
const LEAST_ROUND = 8;
/** An interval from fewer battles than this is too often too narrow. */
const LEAST_BATTLES = 20;
/** The same for the wins, and the losses, of the fleets that a design was in. */
const LEAST_EACH_WAY = 4;
/** The last fleets must have been bought within this factor of the interval, or it rests on battles at other prices. */
const SETTLED = 1.25;

export class PriceSearch {
  private readonly battles: Fought[] = [];
  private estimate: Estimate;
  /** What the last round's fleets were bought at. */
  private paid: readonly number[];

  constructor(
    private readonly field: Field,
    private readonly terms: SearchTerms,
  ) {
    this.estimate = firstEstimate(field.designs);
    this.paid = this.estimate.prices;
  }

  get played(): number {
    return this.battles.length;
  }

  /** It is empty once all are played. */
  nextRound(): PlannedBattle[] {
    const { runs, firstSeed, points } = this.terms;
    const end =
      ROUNDS.map((share) => Math.round(share * runs)).find((each) => each >= this.played + LEAST_ROUND) ??
      runs;
    return Array.from({ length: end - this.played }, (_, i) => {
      const seed = firstSeed + this.played + i;
      return { seed, fleets: drawFleets(this.field, this.estimate.prices, seed, points) };
    });
  }

  /** Takes a round's battles, in the order of their seeds. */
  record(round: readonly Fought[]): void {
    if (round.length === 0) return;
    for (const battle of round) this.battles.push(battle);
    this.paid = this.estimate.prices;
    this.estimate = nextEstimate(this.field.designs, this.battles, this.estimate);
  }

  /** For each design. */
  findings(): Finding[] {
    const { battles, estimate, field } = this;
    const records = field.designs.map(() => ({ battles: 0, wins: 0, losses: 0 }));
    for (const fleets of battles) {
      const margin = marginOf(fleets, estimate.prices);
      fleets.forEach((fleet, side) => {
        for (const { design } of fleet) {
          if (side === 0 || !fleets[0].some((other) => other.design === design)) records[design].battles++;
          if (margin !== 0) records[design][margin > 0 === (side === 0) ? 'wins' : 'losses']++;
        }
      });
    }
    const worthOf = worthsOf(field.designs, battles, estimate);
    return records.map(({ battles, wins, losses }, design): Finding => {
      if (battles < LEAST_BATTLES) return { battles, doubt: 'few-battles' };
      const worth = worthOf(design);
      if (!worth) return { battles, doubt: 'points-decide-nothing' };
      if (Math.min(wins, losses) < LEAST_EACH_WAY) return { battles, doubt: 'one-sided' };
      if (worth.low <= 0) return { battles, doubt: 'worthless' };
      const paid = this.paid[design];
      if (paid * SETTLED < worth.low || paid > worth.high * SETTLED)
        return { battles, doubt: 'still-moving' };
      return { battles, ...worth };
    });
  }
}
