import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { rateOf } from '../core/lab/statistics';
import { percentOf, type SeriesSummary } from '../core/lab/summary';
import { clock } from '../core/report/summary/summary';
import { inScratchFolder, milliseconds, printTable, run } from './measure';

const FLEET = [
  'bastion',
  'sentinel',
  'sentinel',
  'picket',
  'picket',
  'marauder',
  'dart',
  'dart',
  'wasp',
  'wasp',
];
const RUNS = 1000;
/** The normal quantile for a two-sided 99.9% interval. */
const Z_999 = 3.2905;

/** Two like fleets, each the other's image in a mirror. Blue is first in the file, and is the player's. */
function mirrored(): string {
  const units = ['blue', 'red'].flatMap((faction, side) =>
    FLEET.map((type, i) => {
      const x = (side === 0 ? -1 : 1) * (2200 - 60 * i);
      return `<unit type="${type}" faction="${faction}" x="${x}" y="${(i % 2 === 0 ? 130 : -130) * (i + (i % 2))}" heading="${180 * side}"/>`;
    }),
  );
  return `<scenario><requires mod="core"/><faction id="blue" player="true"/><faction id="red"/>${units.join('')}</scenario>`;
}

export async function benchBalance(): Promise<void> {
  await inScratchFolder(async (folder) => {
    const file = join(folder, 'mirrored.xml');
    writeFileSync(file, mirrored());
    const printed: string[] = [];
    const time = (jobs: number): Promise<number> =>
      milliseconds(() => {
        const args = [
          resolve('dist/cli/sandtable.js'),
          'balance',
          file,
          '--runs',
          `${RUNS}`,
          '--jobs',
          `${jobs}`,
          '--json',
        ];
        printed.push(run(process.execPath, args).stdout);
      });
    const [two, one] = [await time(2), await time(1)];
    if (printed[0] !== printed[1]) throw new Error('the result depends on the number of jobs');
    const { factions, seconds, draws } = JSON.parse(printed[0]) as SeriesSummary;
    const { low, high } = rateOf(factions[0].wins, RUNS - draws, Z_999);
    printTable(
      `Balance: ${RUNS} runs of a mirrored 10 against 10. The goals are about a minute, and 1.7 times.`,
      [
        ['Median battle', 'Two jobs', 'One job', 'Times faster', 'Blue wins', '99.9% interval'],
        [
          clock(seconds.median),
          `${(two / 1000).toFixed(1)} s`,
          `${(one / 1000).toFixed(1)} s`,
          (one / two).toFixed(2),
          `${factions[0].wins} of ${RUNS - draws}`,
          `${percentOf(low)} to ${percentOf(high)}`,
        ],
      ],
    );
    if (low > 0.5 || high < 0.5) throw new Error('the simulation favours a side');
  });
}
