import type { Battle } from '../../../../core/sim/battle';
import { ticksIn } from '../../../../core/sim/clock';
import { claimOf, type Claim } from '../../../../core/sim/ending/claim';

const STAYS_FRESH = ticksIn(0.5);

/** Tells whether the player can claim the victory. Finding out may take a copy of the battle, so it is not done for every frame. */
export class Claims {
  private last?: { battle: Battle; tick: number; claim: Claim | undefined };

  openIn(battle: Battle): Claim | undefined {
    const { tick, result } = battle.state;
    if (result) return undefined;
    if (this.last?.battle !== battle || tick < this.last.tick || tick >= this.last.tick + STAYS_FRESH)
      this.last = { battle, tick, claim: claimOf(battle) };
    return this.last.claim;
  }
}
