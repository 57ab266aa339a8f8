import { nextRandom, seedRandom } from '../core/math/random';
import type { Battle } from '../core/sim/battle';
import { ticksIn } from '../core/sim/clock';
import { step } from '../core/sim/step';
import { fleetBattle } from './fleets';
import { printTable } from './measure';

const SHIPS = 2000;
const GROUP = 20;
const WIDTH = 10_000;
const SECONDS = 150;

/** Triggers of every kind of condition in turn, over units, groups and whole factions. None changes the fight. */
function logic(count: number): string {
  const random = seedRandom(count);
  const below = (limit: number): number => Math.floor(nextRandom(random) * limit);
  const unit = (): string => `u${below(SHIPS)}`;
  const some = (): string =>
    [`unit="${unit()}"`, `group="g${below(SHIPS / GROUP)}"`, 'faction="red"'][below(3)];
  const kinds: ((i: number) => string)[] = [
    () => `<time after="${below(600)}"/>`,
    (i) => `<time after="${below(60)}" since="t${i - 1}"/>`,
    () => `<destroyed ${some()}/>`,
    () => `<count ${some()} at-most="0"/>`,
    () => `<status ${some()} is="disabled"/>`,
    (i) => `<in-region region="r${i}" ${some()}/>`,
    () => `<health ${some()} below="0.2"/>`,
    () => `<distance ${some()} to="${unit()}" within="10"/>`,
    () => `<all><attacked ${some()} within="1"/><variable name="v${below(50)}" at-least="1000"/></all>`,
    (i) => `<any><defeated ${some()}/><in-region region="r${i}" faction="blue" count="9"/></any>`,
  ];
  return Array.from({ length: count }, (_, i) => {
    const region = `<region id="r${i}" x="${below(3 * WIDTH) - WIDTH}" y="${below(3 * WIDTH) - WIDTH}" radius="200"/>`;
    return `${region}<trigger id="t${i}" repeat="${i % 7 === 0}"><when>${kinds[i % kinds.length](i)}</when><do><add variable="v${i % 50}"/></do></trigger>`;
  }).join('');
}

function battleWith(triggers: number): Battle {
  const attributes = (unit: number): string => `id="u${unit}" group="g${Math.floor(unit / GROUP)}"`;
  return fleetBattle(SHIPS, 'mingled', { attributes, elements: logic(triggers) });
}

export function benchTriggers(): Promise<void> {
  const battles = [0, 1000, 10_000].map((triggers) => ({ triggers, battle: battleWith(triggers), spent: 0 }));
  const fired = (battle: Battle): number =>
    battle.state.logic.triggers.reduce((sum, { times }) => sum + times, 0);
  for (let second = 0; second < SECONDS; second++) {
    for (const each of battles) {
      const start = performance.now();
      for (let tick = 0; tick < ticksIn(1); tick++) {
        each.battle.events = [];
        step(each.battle);
      }
      // The first seconds pay for the compiler.
      if (second >= 10) each.spent += performance.now() - start;
    }
  }
  const [plain] = battles;
  if (battles.some(({ battle }) => battle.state.result || battle.units.x[0] !== plain.battle.units.x[0]))
    throw new Error('the battles are not the same fight in progress');
  printTable(
    `Triggers: ${SHIPS} ships, of which ${SHIPS - plain.battle.active.length} are lost. The goal is under 10% for 1,000.`,
    [
      ['Triggers', 'Firings', 'Tick', 'Added'],
      ...battles.map(({ triggers, battle, spent }) => [
        `${triggers}`,
        `${fired(battle)}`,
        `${(spent / ticksIn(SECONDS - 10)).toFixed(3)} ms`,
        `${((spent / plain.spent - 1) * 100).toFixed(1)}%`,
      ]),
    ],
  );
  return Promise.resolve();
}
