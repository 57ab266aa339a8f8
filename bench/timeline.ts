import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { nextRandom, seedRandom } from '../core/math/random';
import { Recording } from '../core/replay/recording';
import { Chronicler } from '../core/report/chronicle/chronicler';
import { ticksIn } from '../core/sim/clock';
import { fleetBattle } from './fleets';
import { median, milliseconds, printTable } from './measure';

/** Repairs keep every ship in the fight, so that the battle lasts, and is at full size whenever it is sought. */
function endlessBattle(ships: number): Recording {
  const repairs = '<repair faction="blue"/><repair faction="red"/>';
  const elements = `<trigger repeat="true" interval="5"><when><time after="0"/></when><do>${repairs}</do></trigger>`;
  return new Recording(new Chronicler(fleetBattle(ships, 'mingled', { attributes: () => '', elements })));
}

function playTo(recording: Recording, seconds: number): void {
  while (recording.tick < ticksIn(seconds)) {
    if (recording.isOver) throw new Error('the battle has ended');
    recording.step();
  }
}

export async function benchTimeline(): Promise<void> {
  const small = endlessBattle(200);
  playTo(small, 600);
  const random = seedRandom(1);
  const seeks: number[] = [];
  for (let i = 0; i < 100; i++)
    seeks.push(await milliseconds(() => small.seek(nextRandom(random) * small.end)));
  printTable('Timeline: 100 random seeks in a ten-minute battle of 200 ships. The goal is under 200 ms.', [
    ['Median', 'Worst', 'Snapshots'],
    [
      `${median(seeks).toFixed(0)} ms`,
      `${Math.max(...seeks).toFixed(0)} ms`,
      `${small.snapshots.length}, ${(small.bytes / 2 ** 20).toFixed(0)} MB`,
    ],
  ]);
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  small.snapshots = [];
  const large = endlessBattle(2000);
  const rows = [5, 10, 15, 20, 25, 29.9].map((minutes) => {
    playTo(large, minutes * 60);
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(0)} MB`;
    return [
      `${Math.round(minutes)} min`,
      `${large.battle.active.length}`,
      megabytes(large.bytes),
      megabytes(heapUsed + arrayBuffers),
    ];
  });
  printTable('Memory over a long battle of 2,000 ships.', [
    ['Battle time', 'Ships', 'Snapshots', 'In use'],
    ...rows,
  ]);
}
