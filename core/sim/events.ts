import type { ObjectiveState, Outcome } from '../scenario/contexts/world';
import type { Status } from '../scenario/elements/subject';

/** What some damage really took. `shield` and `armor` are parts of `damage`. */
export interface Toll {
  /** Null when the shield took it all, or the target is a missile. */
  section: string | null;
  module: string | null;
  damage: number;
  shield: number;
  armor: number;
}

/** How a hit came about, when it is not a shot's first and direct one. `sustain` is a later pulse of a beam. */
export type HitRoute = 'blast' | 'pierce' | 'fragment' | 'sustain';

export type MineEnd = 'triggered' | 'swept' | 'expired';

/** A faction has `conceded` when the player claims the victory. */
export type RoutState = 'routed' | 'rallied' | 'conceded';

export type BoardingState = 'begun' | 'won' | 'repelled' | 'broken-off';

/** What a ship starts to do. */
export type Manoeuvre =
  | 'attack'
  | 'move'
  | 'hold'
  | 'guard'
  | 'patrol'
  | 'flee'
  | 'capture'
  | 'retreat'
  | 'rally'
  | 'return'
  | 'trade'
  | 'collect'
  | 'dock';

/** What happened, with units by id and a missile as `shot:N`. `t` is the battle time in seconds. */
export type BattleEvent = { t: number } & (
  | { type: 'target'; unit: string; target: string; mount?: string }
  | { type: 'fire'; unit: string; mount: string; weapon: string; shots: number }
  | ({
      type: 'hit';
      unit: string;
      mount: string;
      weapon: string;
      target: string;
      x: number;
      y: number;
      via?: HitRoute;
      /** Its shot has counted as a hit already. */
      again?: true;
      /** The id of the perk that it brought. */
      perk?: string;
      /** It came from outside the arc of a shield that had some charge. */
      unshielded?: true;
    } & Toll)
  /** A death blast has no mount or weapon. `chain` is its place in a chain, from 1, and `by` the unit whose blast set it off. */
  | {
      type: 'blast';
      unit: string;
      mount: string | null;
      weapon: string | null;
      x: number;
      y: number;
      radius: number;
      chain?: number;
      by?: string | null;
    }
  /** `shots` is how many more shots its gun counts as having fired. */
  | {
      type: 'split';
      unit: string;
      mount: string;
      weapon: string;
      x: number;
      y: number;
      count: number;
      shots: number;
    }
  /** `unit` laid it, and `by` set it off or swept it. */
  | {
      type: 'mine';
      unit: string;
      mount: string;
      weapon: string;
      x: number;
      y: number;
      state: MineEnd;
      by: string | null;
    }
  /** Damage that is not a weapon's. `cause` is `debris`, `trigger`, `death-blast`, or the id of an ability or a perk. */
  | ({ type: 'damage'; unit: string | null; cause: string; target: string } & Toll)
  | { type: 'intercept'; unit: string; target: string; x: number; y: number }
  | { type: 'module'; unit: string; section: string; module: string; kind: string; killed: number }
  /** People who died on a deck. */
  | { type: 'casualties'; unit: string; section: string; killed: number; left: number }
  | { type: 'status'; unit: string; status: Status; by: string | null }
  | { type: 'manoeuvre'; unit: string; manoeuvre: Manoeuvre; target: string | null }
  | { type: 'surrender'; unit: string; to: string; accepted: boolean }
  /** `by` leads the boarding of `unit`. The numbers are of those who are fighting, and of those who have fallen. */
  | {
      type: 'boarding';
      unit: string;
      by: string;
      state: BoardingState;
      boarders: number;
      defenders: number;
      boardersLost: number;
      defendersLost: number;
    }
  | { type: 'capture'; unit: string; by: string; from: string; to: string }
  | { type: 'rout'; faction: string; state: RoutState }
  | { type: 'hostile'; unit: string; faction: string; against: string }
  | { type: 'defect'; unit: string; from: string; to: string }
  | { type: 'relation'; between: string[]; stance: 'hostile' | 'neutral' }
  /** `ability` is given when the craft does not come from a hangar. */
  | { type: 'launch'; unit: string; by: string; ability?: string }
  | { type: 'recover' | 'despawn'; unit: string; by: string }
  /** `from` is the carrier that launched it. Without one it warps in. */
  | { type: 'spawn'; unit: string; by: string; from: string | null }
  | { type: 'ability'; unit: string; ability: string; target: string }
  | { type: 'perk'; unit: string; perk: string; gained: boolean }
  | { type: 'cloak'; unit: string; cloaked: boolean }
  | { type: 'trigger'; id: string }
  /** `open` when it is revealed, or its mission starts. `reason` is why it can no longer be met. */
  | { type: 'objective'; id: string; state: ObjectiveState; reason?: string }
  | { type: 'mission'; id: string; state: 'running' | 'ended' }
  | { type: 'pay'; faction: string; amount: number; from: string | null }
  | { type: 'dock' | 'undock'; unit: string; at: string }
  /** Told when a transfer ends, for any reason, and for each individual item. `price` is for one. */
  | {
      type: 'trade';
      unit: string;
      at: string;
      item: string;
      amount: number;
      price: number;
      total: number;
      kind: 'sale' | 'purchase' | 'pickup';
      serial: number | null;
    }
  | { type: 'repair'; unit: string; at: string; amount: number; price: number; total: number }
  /** A deal or a pickup came to nothing, or to less than was ordered. `reason` is a sentence. */
  | { type: 'refusal'; unit: string; at: string | null; reason: string }
  /** Tells `faction` that it may collect items at `unit`. */
  | { type: 'pickup'; unit: string; faction: string; item: string; amount: number; price: number }
  | { type: 'crate'; unit: string; x: number; y: number }
  /** `at` is the wreck that dropped the crate. */
  | { type: 'salvage'; unit: string; at: string; item: string; amount: number; serial: number | null }
  /** `text` has the default keys. A message with key prompts is also given as it was `written`. */
  | { type: 'message'; text: string; written?: string; from: string | null }
  | { type: 'end'; outcome: Outcome; winner: string | null; reason: string }
);
