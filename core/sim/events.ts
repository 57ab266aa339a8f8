import type { Outcome } from '../scenario/world';
import type { Status } from './state';

/** What happened, with units by id. `t` is the battle time in seconds. */
export type BattleEvent = { t: number } & (
  | { type: 'target'; unit: string; target: string; mount?: string }
  | { type: 'fire'; unit: string; mount: string; weapon: string }
  | {
      type: 'hit';
      unit: string;
      mount: string;
      weapon: string;
      target: string;
      section: string;
      module: string | null;
      /** What was really taken, of which `shield` and `armor`. */
      damage: number;
      shield: number;
      armor: number;
      x: number;
      y: number;
    }
  | { type: 'status'; unit: string; status: Status; by: string | null }
  | { type: 'spawn'; unit: string; by: string }
  | { type: 'trigger'; id: string }
  | { type: 'objective'; id: string; state: string }
  | { type: 'message'; text: string }
  | { type: 'end'; outcome: Outcome; winner: string | null; reason: string }
);
