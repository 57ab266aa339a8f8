import { Chronicler } from '../core/report/chronicle/chronicler';
import { REPORT_FORMS } from '../core/report/output/forms';
import { step } from '../core/sim/step';
import { fleetBattle } from './fleets';
import { milliseconds, printTable } from './measure';

function kilobytes(text: string): string {
  return (Buffer.byteLength(text) / 1000).toFixed(0);
}

/** Plays a whole battle, and times the folding of each tick apart from the tick. */
async function rowFor(ships: number): Promise<string[]> {
  const chronicler = new Chronicler(fleetBattle(ships, 'mingled'));
  const { battle } = chronicler;
  let [playing, folding] = [0, 0];
  while (!battle.state.result) {
    const events = (battle.events = []);
    playing += await milliseconds(() => step(battle));
    folding += await milliseconds(() => chronicler.record(events));
  }
  const row = [
    `${ships}`,
    `${battle.state.tick}`,
    (playing / battle.state.tick).toFixed(3),
    `${((folding / playing) * 100).toFixed(1)}%`,
    kilobytes(JSON.stringify(chronicler.chronicle)),
  ];
  for (const write of Object.values(REPORT_FORMS)) {
    let text = '';
    const time = await milliseconds(() => (text = write(chronicler)));
    row.push(`${kilobytes(text)} kB, ${time.toFixed(0)} ms`);
  }
  return row;
}

export async function benchReport(): Promise<void> {
  const rows = [['Ships', 'Ticks', 'Tick ms', 'Folding', 'Chronicle kB', 'HTML', 'Markdown']];
  for (const ships of [500, 2000]) rows.push(await rowFor(ships));
  printTable('The report of a whole battle', rows);
}
