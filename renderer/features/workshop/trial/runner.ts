import { verdictOf, type Verdict } from '../../../../core/figures/trial';
import type { BattleOrigin } from '../../../../core/sim/setup';
import { attempt } from '../../../ui/notices';
import { animate } from '../../../services/battle/pacing';
import { layerOf } from '../../../services/battle/paint/layer';
import { RunningBattle } from '../../../services/battle/running-battle';
import { BattleSlot } from '../../../services/battle/slot';
import { startWorker, type BattleWorker } from '../../../services/battle/worker/start-worker';

/** How long the end is watched before the trial is shown again. */
const PAUSE_SECONDS = 2.5;

function loop(battle: RunningBattle, seconds: number): void {
  animate(battle, seconds);
  if (battle.view.aftermath >= PAUSE_SECONDS && !battle.isWaiting) attempt(() => battle.seek(0));
}

/** Plays a trial to its end at full speed for the verdict, and then shows its recording over and over. */
export class TrialRunner {
  readonly slot = new BattleSlot();
  readonly layers = [layerOf(this.slot, loop)];
  readonly pointer = { dragPans: true, navigated: () => this.slot.playback.setState({ following: false }) };
  speed = 2;
  /** Every edit starts a trial, so they share a worker. */
  private worker?: BattleWorker;
  private latest?: BattleOrigin;
  /** The trial that is being played for its verdict, while the one before is still shown. */
  private unseen?: RunningBattle;

  /** Nothing when another trial has been asked for meanwhile. */
  async run(origin: BattleOrigin): Promise<Verdict | undefined> {
    this.latest = origin;
    this.unseen?.close();
    const battle = await RunningBattle.start(origin, { worker: (this.worker ??= startWorker()) });
    if (this.latest !== origin) return void battle.close();
    this.unseen = battle;
    const result = await battle.playToEnd();
    await battle.seek(0);
    if (!result || !battle.isOpen) return undefined;
    this.unseen = undefined;
    battle.playback.setState({ speed: this.speed });
    this.slot.put(battle);
    return verdictOf(result, origin.setup.scenario.units.length - 1);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.slot.playback.setState({ speed });
  }

  stop(): void {
    this.unseen?.close();
    this.slot.battle?.close();
    this.worker?.stop();
    this.worker = this.latest = this.unseen = undefined;
  }
}
