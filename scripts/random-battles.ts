import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { secondsOf, type Battle } from '../core/sim/battle';
import { areHostile } from '../core/sim/hostility';
import { playChecked } from '../tests/support/checked-play';
import { randomBattle } from '../tests/support/random-battle';

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '1' },
    count: { type: 'string', default: '1000' },
    /** A folder in which to write each battle as a mod, to be opened in the app. */
    out: { type: 'string' },
  },
});
const seeds = Array.from({ length: Number(values.count) }, (_, i) => Number(values.first) + i);

/** Whether two hostile ships are left that can both still fire. */
function hasArmedEnemies(battle: Battle): boolean {
  const { gunsLeft, faction } = battle.units;
  const armed = battle.active.filter((unit) => gunsLeft[unit] > 0);
  return armed.some((a) => armed.some((b) => areHostile(battle, faction[a], faction[b])));
}

const endings = new Map<string, number[]>();
const timings: { seed: number; milliseconds: number; battle: string }[] = [];
for (const seed of seeds) {
  let ending = 'FAILED';
  try {
    const { battle, wild, definitions, scenario } = randomBattle(seed);
    if (values.out) {
      const folder = join(values.out, `random-${seed}`);
      mkdirSync(folder, { recursive: true });
      for (const [name, xml] of Object.entries({ mod: `<mod id="random-${seed}"/>`, definitions, scenario }))
        writeFileSync(join(folder, `${name}.xml`), xml);
    }
    const start = performance.now();
    playChecked(battle);
    const size = `${battle.units.count} units, ${Math.round(secondsOf(battle))} s`;
    timings.push({ seed, milliseconds: performance.now() - start, battle: size });
    const { outcome, reason } = battle.state.result ?? {};
    const isOpen = outcome === 'draw' && hasArmedEnemies(battle);
    ending = `${reason}${isOpen ? ` Armed enemies are left, with ${wild ? 'extreme' : 'ordinary'} numbers.` : ''}`;
  } catch (cause) {
    console.error(`Seed ${seed}:`, cause);
    process.exitCode = 1;
  }
  endings.set(ending, [...(endings.get(ending) ?? []), seed]);
}

for (const [ending, all] of [...endings].sort(([, a], [, b]) => b.length - a.length))
  console.log(`${String(all.length).padStart(5)}  ${ending} Seeds: ${all.slice(0, 8).join(' ')}`);
console.log('Slowest:');
for (const { seed, milliseconds, battle } of timings
  .sort((a, b) => b.milliseconds - a.milliseconds)
  .slice(0, 5))
  console.log(`${String(Math.round(milliseconds)).padStart(7)} ms  seed ${seed}: ${battle}`);
