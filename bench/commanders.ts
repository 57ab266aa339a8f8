import { join, resolve } from 'node:path';
import type { Catalog } from '../core/content/catalog';
import { mirrorOf } from '../core/lab/mirror';
import { quantile, rateOf } from '../core/lab/statistics';
import { nextRandom, randomFromText } from '../core/math/random';
import type { CommanderLevel, Unit } from '../core/scenario/elements/objects';
import { designKeyOf } from '../core/scenario/resolve-unit';
import { secondsOf } from '../core/sim/battle';
import { ticksIn } from '../core/sim/clock';
import { withCommanders } from '../core/sim/commander/appoint';
import { setUp, type Setup } from '../core/sim/setup';
import { startBattle } from '../core/sim/start';
import { step } from '../core/sim/step';
import { loadMods } from '../host/mods/library';
import { ModReader } from '../host/mods/reader';
import { importNaev, NAEV_MOD } from '../host/naev/import';
import { fleetBattle, type Layout } from './fleets';
import { inScratchFolder, printTable } from './measure';

/** The commander's figures were chosen on other seeds, and on fleets from another generator. */
const FIRST_SEED = 700_001;
/** For each navy and each row. */
const BATTLES = 50;
const NAVIES = ['concord', 'reavers', 'choir'];

interface Match {
  one: CommanderLevel;
  other: CommanderLevel;
  /** The first one's points, as a share of the other's. */
  share: number;
  goal: string;
}

const MATCHES: Match[] = [
  { one: 'admiral', other: 'none', share: 1, goal: '85%' },
  { one: 'admiral', other: 'none', share: 0.85, goal: '50%' },
  { one: 'novice', other: 'none', share: 1, goal: '60%' },
  { one: 'veteran', other: 'novice', share: 1, goal: '60%' },
  { one: 'admiral', other: 'veteran', share: 1, goal: '60%' },
  { one: 'none', other: 'none', share: 1, goal: '' },
];

/** A lesser fleet falls short of its share of the points by at most this much. */
const TOLERANCE = 0.02;
const TRIES = 200;

/** The same battle without some of a faction's ships, drawn at random. Nothing when no draw comes to that share. */
function weakened(setup: Setup, faction: string, share: number): Setup | undefined {
  const { scenario, ships } = setup;
  const random = randomFromText(`weakened ${scenario.seed}`);
  const pointsOf = (units: readonly Unit[]): number =>
    units.reduce((sum, unit) => sum + (unit.faction === faction ? ships[designKeyOf(unit)].cost : 0), 0);
  for (let i = 0; i < TRIES; i++) {
    const units = scenario.units.filter((unit) => unit.faction !== faction || nextRandom(random) < share);
    const short = share - pointsOf(units) / pointsOf(scenario.units);
    if (short >= 0 && short <= TOLERANCE) return { ...setup, scenario: { ...scenario, units } };
  }
  return undefined;
}

interface Played {
  isWon: boolean;
  isDrawn: boolean;
  seconds: number;
}

/** Each fleet is fought twice, once from each end of the table. */
function playMatch(catalog: Catalog, roster: string, { one, other, share }: Match): Played[] {
  const series = mirrorOf(catalog, {
    mirror: { rosters: [roster] },
    firstSeed: FIRST_SEED,
    runs: BATTLES,
    swapSides: true,
  });
  const played: Played[] = [];
  for (let seed = FIRST_SEED; played.length < BATTLES; seed++) {
    const [own, enemy] = seed % 2 === 0 ? ['red', 'blue'] : ['blue', 'red'];
    const setup = weakened(setUp(series.draw?.(seed) ?? series.view, seed), own, share);
    if (!setup) continue;
    const battle = startBattle(withCommanders(setup, { [own]: one, [enemy]: other }), []);
    while (!battle.state.result) step(battle);
    const { winners } = battle.state.result;
    played.push({ isWon: winners.includes(own), isDrawn: winners.length === 0, seconds: secondsOf(battle) });
  }
  return played;
}

function rowOf(match: Match, rosters: readonly [Catalog, string][]): string[] {
  const percent = (share: number): string => (share * 100).toFixed(0);
  const winRate = (played: readonly Played[]): string => {
    const { rate, low, high } = rateOf(played.filter(({ isWon }) => isWon).length, played.length);
    return `${percent(rate)}% (${percent(low)} to ${percent(high)})`;
  };
  const each = rosters.map(([catalog, roster]) => playMatch(catalog, roster, match));
  const all = each.flat();
  const seconds = all.map((played) => played.seconds).sort((a, b) => a - b);
  return [
    `${match.one}${match.share < 1 ? ` with ${percent(match.share)}%` : ''} against ${match.other}`,
    match.goal,
    winRate(all),
    ...each.map(winRate),
    `${all.filter(({ isDrawn }) => isDrawn).length}`,
    [0.5, 0.95].map((share) => `${quantile(seconds, share).toFixed(0)} s`).join(', '),
  ];
}

const SHIPS = 5000;
const WARM_UP = ticksIn(4);
const MEASURED = ticksIn(10);

function timeTicks(layout: Layout, level: CommanderLevel): string {
  const battle = startBattle(
    withCommanders(fleetBattle(SHIPS, layout).setup, { blue: level, red: level }),
    [],
  );
  const ticks = Array.from({ length: WARM_UP + MEASURED }, () => {
    const start = performance.now();
    step(battle);
    return performance.now() - start;
  }).slice(WARM_UP);
  return `${(ticks.reduce((a, b) => a + b) / MEASURED).toFixed(1)} ms, ${Math.max(...ticks).toFixed(0)} ms`;
}

async function catalogOf(folder: string, mod: string): Promise<Catalog> {
  const reader = new ModReader();
  return (await loadMods(reader, await reader.headers([folder]), [mod])).catalog;
}

export async function benchCommanders(): Promise<void> {
  const layouts: Layout[] = ['mingled', 'far apart'];
  printTable(`Commanders: the mean tick and the slowest, with ${SHIPS} ships.`, [
    ['', 'No commander', 'Two admirals'],
    ...layouts.map((layout) => [layout, timeTicks(layout, 'none'), timeTicks(layout, 'admiral')]),
  ]);
  const core = await catalogOf(resolve('mods'), 'core');
  const rosters = NAVIES.map((navy): [Catalog, string] => [core, navy]);
  const naev = process.env.NAEV_DATA;
  if (naev === undefined) console.log("Set NAEV_DATA to Naev's data folder to measure its ships too.\n");
  else
    await inScratchFolder(async (folder) => {
      await importNaev(naev, join(folder, NAEV_MOD));
      rosters.push([await catalogOf(folder, NAEV_MOD), NAEV_MOD]);
    });
  printTable(`Commanders: battles won of ${BATTLES} for each navy, with 95% intervals. A draw is no win.`, [
    ['', 'Goal', 'All', ...rosters.map(([, roster]) => roster), 'Draws', 'Median and 95th percentile'],
    ...MATCHES.map((match) => rowOf(match, rosters)),
  ]);
}
