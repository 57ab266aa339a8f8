import { releaseProxy, type Remote } from 'comlink';
import { verdictOf, type Verdict } from '../../../../core/figures/trial';
import { TICKS_PER_SECOND } from '../../../../core/sim/clock';
import type { Origin } from '../../../../core/sim/setup';
import { attempt } from '../../../services/app-store';
import { layerOf } from '../../battle/battle-layer';
import { follow } from '../../battle/pacing';
import { BattleView } from '../../battle/battle-view';
import type { Simulation } from '../../../services/battle/worker/simulation';
import { startWorker, type BattleWorker } from '../../../services/battle/worker/start-worker';
import { createCamera, fit } from '../../../canvas/camera';

/** How long the end is watched before the trial is shown again. */
const PAUSE_SECONDS = 2.5;
const MOST_SECONDS_A_FRAME = 0.1;

/** Plays a trial to its end at full speed for the verdict, and then shows its recording over and over. */
export class TrialRunner {
  readonly camera = createCamera();
  readonly layers = [
    layerOf(
      () => this,
      (seconds) => this.animate(Math.min(seconds, MOST_SECONDS_A_FRAME)),
    ),
  ];
  battleView?: BattleView;
  speed = 2;
  isFollowing = true;
  readonly pointer = { dragPans: true, navigated: () => (this.isFollowing = false) };
  private worker?: BattleWorker;
  private simulation?: Remote<Simulation>;
  private isWaiting = false;
  private latest?: Origin;

  /** Nothing when another trial has been asked for meanwhile. */
  async run(origin: Origin): Promise<Verdict | undefined> {
    this.latest = origin;
    this.worker ??= startWorker();
    const simulation = await this.worker.simulate(origin);
    let frame = await simulation.advance(Infinity);
    while (!frame.summary && this.latest === origin) frame = await simulation.advance(Infinity);
    const start = await simulation.seek(0);
    if (!frame.summary || this.latest !== origin) return void simulation[releaseProxy]();
    this.simulation?.[releaseProxy]();
    this.simulation = simulation;
    this.battleView = new BattleView(origin.setup, start);
    this.isWaiting = false;
    this.isFollowing = true;
    const box = this.battleView.fightBox();
    if (box) fit(this.camera, box);
    return verdictOf(frame.summary, origin.setup.scenario.units.length - 1);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  stop(): void {
    this.worker?.worker.terminate();
    this.worker = this.simulation = this.battleView = this.latest = undefined;
  }

  private animate(seconds: number): void {
    const { battleView, simulation } = this;
    if (!battleView || !simulation) return;
    const { tick, summary } = battleView.frame;
    if (summary) battleView.aftermath += seconds;
    else {
      if (this.isFollowing) follow(this.camera, battleView, seconds * this.speed);
      const ticks = this.speed * TICKS_PER_SECOND;
      battleView.clock = Math.min(battleView.clock + seconds * ticks, tick + MOST_SECONDS_A_FRAME * ticks);
    }
    const due = summary ? 0 : Math.ceil(battleView.clock + 0.5) - tick;
    if (this.isWaiting || (due <= 0 && battleView.aftermath < PAUSE_SECONDS)) return;
    this.isWaiting = true;
    attempt(async () => {
      const frame = await (summary ? simulation.seek(0) : simulation.advance(due));
      if (this.simulation !== simulation) return;
      this.isWaiting = false;
      if (summary) this.battleView = new BattleView(battleView.setup, frame);
      else battleView.take(frame);
    });
  }
}
