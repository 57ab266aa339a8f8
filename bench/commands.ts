import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeLargeMod } from './large-mod';
import { inScratchFolder, median, printTable } from './measure';
import { writeNaevData } from './naev-data';

const ROUNDS = 3;
/** Progress is shown only on a terminal. */
const AS_TERMINAL = '--import=data:text/javascript,process.stderr.isTTY=true';

/** The usual inputs. The large ones are ten times these. */
const MOD_FILES = 100;
const NAEV_SHIPS = 150;
const POINTS = 5000;
const RUNS = 20;

/** In this order, since some read what others wrote. `n` keeps each round's outputs apart. */
function callsFor(scale: number, n: number): Record<string, string> {
  return {
    new: `new new-${n}`,
    'validate, a new mod': `validate new-${n}`,
    validate: 'validate mod',
    show: '--mods mod show ship-7',
    pack: `pack mod --out mod-${n}.zip`,
    'validate a zip': `validate mod-${n}.zip`,
    'import naev': `import naev dat --out naev-${n}`,
    bounty: `bounty --seed ${n} --hunts ${scale} --out bounty-${n}.xml`,
    skirmish: `skirmish --points ${POINTS * scale} --seed ${n} --out ${n}.xml`,
    'run, 20 s and save': `run ${n}.xml --until 20 --save ${n}.battle`,
    'resume, 1 s': `run ${n}.battle --until 21`,
    'run to the end': `run ${n}.xml`,
    'with report and events': `run ${n}.xml --report ${n}.html --events ${n}.jsonl`,
    balance: `balance new-${n}/scenarios/sea-trial.xml --runs ${RUNS * scale}`,
  };
}

/** Milliseconds until the command ends, and the longest stretch in which it printed nothing. */
async function time(call: string, cwd: string): Promise<[number, number]> {
  const args = [AS_TERMINAL, resolve('dist/cli/sandtable.js'), ...call.split(' ')];
  const moments = [performance.now()];
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, SANDTABLE_HOME: join(cwd, 'home') },
  });
  let last = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk: Buffer) => {
      moments.push(performance.now());
      last = chunk.toString();
    });
  const [status] = (await once(child, 'close')) as [number];
  if (status !== 0) throw new Error(`sandtable ${call} failed: ${last}`);
  moments.push(performance.now());
  return [
    performance.now() - moments[0],
    Math.max(...moments.slice(1).map((moment, i) => moment - moments[i])),
  ];
}

async function timeAll(folder: string, scale: number): Promise<Map<string, string[]>> {
  mkdirSync(folder);
  writeLargeMod(join(folder, 'mod'), MOD_FILES * scale);
  writeNaevData(join(folder, 'dat'), NAEV_SHIPS * scale);
  const times = new Map<string, [number, number][]>();
  for (let round = 1; round <= ROUNDS; round++)
    for (const [name, call] of Object.entries(callsFor(scale, round)))
      times.set(name, [...(times.get(name) ?? []), await time(call, folder)]);
  return new Map(
    [...times].map(([name, all]) => [name, [0, 1].map((i) => median(all.map((each) => each[i])).toFixed(0))]),
  );
}

export async function benchCommands(): Promise<void> {
  await inScratchFolder(async (root) => {
    const [usual, large] = [await timeAll(join(root, 'usual'), 1), await timeAll(join(root, 'large'), 10)];
    printTable('Commands, in ms. The goal is 300 for validating a small mod.', [
      ['', 'Usual', 'Longest silence', 'Ten times', 'Longest silence'],
      ...[...usual].map(([name, figures]) => [name, ...figures, ...(large.get(name) ?? [])]),
    ]);
  });
}
