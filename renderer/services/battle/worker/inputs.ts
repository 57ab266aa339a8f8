import type { Recording } from '../../../../core/replay/recording';
import type { Command } from '../../../../core/sim/commands';
import { canTakeSeat, type SeatChoice } from '../../../../core/sim/player/seats';
import { IDLE_STICK, type Player } from '../../../../core/sim/player/state';

/** What the window can ask of a battle. */
export type PlayerInput = Command | { type: 'take-over' };

const COMMAND_SEAT: SeatChoice = { seat: 'command' };

/**
 * Stands between the player and a recording. In the past, a change of seat only changes the view, and the stick
 * does nothing. An order, or taking over, makes that seat real and forgets what came after.
 */
export class Inputs {
  /** The seat that the player has chosen since the rewind. */
  private chosen?: SeatChoice;
  /** The ship or turret from which they rewound. They stay aboard, where their keys give no orders. */
  private aboard?: SeatChoice;

  constructor(private readonly recording: Recording) {}

  private get isPast(): boolean {
    return this.recording.tick < this.recording.end;
  }

  /** The seat from which the player looks at the past, if that is not the recorded one. */
  private get viewSeat(): SeatChoice | undefined {
    const { battle } = this.recording;
    if (this.chosen) return canTakeSeat(battle, this.chosen) ? this.chosen : COMMAND_SEAT;
    return battle.state.player.unit < 0 && this.aboard && canTakeSeat(battle, this.aboard)
      ? this.aboard
      : undefined;
  }

  /** The player as the window shows them. */
  get player(): Player {
    const { player } = this.recording.battle.state;
    const { seat, unit = -1, gun = -1 } = this.viewSeat ?? player;
    const isRecorded = seat === player.seat && unit === player.unit && gun === player.gun;
    return isRecorded ? player : { ...player, seat, unit, gun, lock: -1, stick: IDLE_STICK };
  }

  give(input: PlayerInput): void {
    const { recording, isPast } = this;
    if (isPast && input.type === 'stick') return;
    if (isPast && input.type === 'seat') {
      if (canTakeSeat(recording.battle, input)) this.chosen = input;
      return;
    }
    // The debugger's user is no player, and a stick that is let go is no act.
    const acts = input.type !== 'seat' && input.type !== 'stick' && input.type !== 'fire-trigger';
    // The recorded hands let go.
    if (isPast) recording.give({ type: 'stick', ...IDLE_STICK });
    this.sitDown(acts && this.player.seat === 'none' ? COMMAND_SEAT : this.player);
    if (input.type !== 'take-over') recording.give(input);
  }

  seek(tick: number): void {
    const { recording } = this;
    const { seat, unit, gun } = this.player;
    if (!this.isPast && !recording.isOver && unit >= 0) this.aboard = { seat, unit, gun };
    recording.seek(tick);
    this.catchUp();
  }

  /** Once the past has run out, the seat that the player looked from is theirs. */
  catchUp(): void {
    if (!this.isPast) this.sitDown(this.player);
  }

  private sitDown({ seat, unit = -1, gun = -1 }: SeatChoice): void {
    const { player } = this.recording.battle.state;
    this.chosen = this.aboard = undefined;
    if (seat !== player.seat || unit !== player.unit || gun !== player.gun)
      this.recording.give({ type: 'seat', seat, unit, gun });
  }
}
