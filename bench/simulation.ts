import RAPIER from '@dimforge/rapier2d-compat';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Chronicler } from '../core/report/chronicle/chronicler';
import { ticksIn } from '../core/sim/clock';
import { step } from '../core/sim/step';
import { fleetBattle, type Layout } from './fleets';
import { inScratchFolder, peakMegabytes, printTable, REPORT_PEAK, run } from './measure';
import { RapierTwin } from './rapier-twin';

const SIZES = [500, 2000, 10_000];
const WARM_UP = ticksIn(8);
const MEASURED = ticksIn(10);
/** The two take turns by the second, so that they share whatever else the machine is doing, but not each other's cache misses. */
const TURN = ticksIn(1);

function compare(ships: number, layout: Layout): string[] {
  const [battle, shadow] = [fleetBattle(ships, layout), fleetBattle(ships, layout)];
  const twin = new RapierTwin(shadow);
  const total = { ours: 0, rapier: 0, shots: 0, events: 0, met: 0 };
  for (let tick = 0; tick < WARM_UP + MEASURED; tick += TURN) {
    if (tick === WARM_UP) Object.assign(total, { ours: 0, rapier: 0, shots: 0, events: 0 });
    const start = performance.now();
    for (let i = 0; i < TURN; i++) {
      battle.events = [];
      step(battle);
      total.events += battle.events.length;
      total.shots += battle.shots.count;
    }
    total.ours += performance.now() - start;
    for (let i = 0; i < TURN; i++) {
      step(shadow);
      twin.follow();
      const before = performance.now();
      total.met += twin.step();
      total.rapier += performance.now() - before;
    }
  }
  twin.free();
  if (battle.state.result || total.met === 0) throw new Error('the benchmark is not a fight in progress');
  const each = (sum: number, digits: number): string => (sum / MEASURED).toFixed(digits);
  const ratio = (total.rapier / total.ours).toFixed(1);
  return [
    `${ships}, ${layout}`,
    each(total.shots / ships, 1),
    each(total.events, 0),
    `${each(total.ours, 2)} ms`,
    `${each(total.rapier, 2)} ms`,
    ratio,
  ];
}

export async function benchSimulation(): Promise<void> {
  await RAPIER.init();
  const layouts: Layout[] = ['mingled', 'far apart'];
  // Once through without counting, so that the first row does not pay for the compiler.
  for (const layout of layouts) compare(SIZES[0], layout);
  const rows = SIZES.flatMap((ships) => layouts.map((layout) => compare(ships, layout)));
  printTable(
    "Simulation: a whole tick, beside Rapier's physics alone. The goal is at least 5 times faster.",
    [['Ships', 'Shots a ship', 'Events a tick', 'Sandtable', 'Rapier', 'Times faster'], ...rows],
  );
  await inScratchFolder((folder) => {
    const file = join(folder, 'large.battle');
    writeFileSync(file, new Chronicler(fleetBattle(10_000, 'mingled')).save());
    const { stderr } = run(process.execPath, [
      REPORT_PEAK,
      resolve('dist/cli/sandtable.js'),
      'run',
      file,
      '--until',
      '30',
      '--save',
      file,
    ]);
    console.log(
      `sandtable run, 10,000 ships loaded, played for 30 s and saved: ${peakMegabytes(stderr).toFixed(0)} MB at most. The goal is under 500.\n`,
    );
  });
}
