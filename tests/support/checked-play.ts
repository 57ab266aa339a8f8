import { nextRandom, seedRandom } from '../../core/math/random';
import type { Battle } from '../../core/sim/battle';
import { TICKS_PER_SECOND } from '../../core/sim/clock';
import { hashBattle, loadBattle, saveBattle } from '../../core/sim/save';
import { TABLE_NAMES } from '../../core/sim/state';
import { step } from '../../core/sim/step';
import { saveTable } from '../../core/sim/table';

/** The most ticks between two looks at the tables. */
const LONGEST_STRETCH = 200;

function assertFinite(battle: Battle): void {
  for (const table of TABLE_NAMES) {
    for (const [column, values] of Object.entries(saveTable(battle[table]))) {
      const row = values.findIndex((value) => !Number.isFinite(value));
      if (row >= 0)
        throw new Error(`${table}.${column}[${row}] is ${values[row]} at tick ${battle.state.tick}`);
    }
  }
}

function playUntil(battle: Battle, tick: number): void {
  while (!battle.state.result && battle.state.tick < tick) step(battle);
  assertFinite(battle);
}

/** Plays a battle, and again from a save at a random tick. Throws unless it ends, stays finite and repeats. */
export function playChecked(battle: Battle): void {
  const last = battle.setup.scenario.timeLimit * TICKS_PER_SECOND;
  const random = seedRandom(battle.setup.scenario.seed);
  const events = (battle.events = []);
  // The nth stop is saved with a chance of 1 in n, so each is as likely to be the one that is kept.
  let kept = { save: '', tick: 0, events: 0 };
  for (let saves = 1; !battle.state.result && battle.state.tick < last; saves++) {
    if (nextRandom(random) * saves < 1)
      kept = { save: saveBattle(battle), tick: battle.state.tick, events: events.length };
    playUntil(battle, Math.min(last, battle.state.tick + 1 + nextRandom(random) * LONGEST_STRETCH));
  }
  if (!battle.state.result) throw new Error('it went on past its time limit');
  const resumed = loadBattle(kept.save);
  resumed.events = [];
  playUntil(resumed, last);
  if (hashBattle(resumed) !== hashBattle(battle))
    throw new Error(`the save at tick ${kept.tick} ends on another hash`);
  if (JSON.stringify(resumed.events) !== JSON.stringify(events.slice(kept.events)))
    throw new Error(`the save at tick ${kept.tick} gives other events`);
}
