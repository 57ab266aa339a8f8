import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quantile } from '../../core/lab/statistics';
import { battleIn, viewOf } from './battle';
import { check, mod } from './content';

const CORE = join(import.meta.dirname, '../../mods/core');

/** The text of each XML file of the shipped mod, by its path. */
export const files = Object.fromEntries(
  readdirSync(CORE, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.xml'))
    .map((name) => [name.replaceAll('\\', '/'), readFileSync(join(CORE, name), 'utf8')]),
);

export const { catalog, messages } = check(mod('core', files));

export const MISSIONS = {
  escort: 'scenarios/salt-road.xml',
  defence: 'scenarios/lamplight.xml',
  capture: 'scenarios/counting-house.xml',
  bounty: 'scenarios/tooth-and-nail.xml',
};

/** A claim about how a shipped scenario plays is made over these seeds, so that no lucky one carries it. */
export const SEEDS = [1, 2, 3, 4, 5, 6];

/** The share of some battles that the player's side has won. */
export function winRate(battles) {
  return battles.filter(({ ending }) => ending().outcome === 'victory').length / battles.length;
}

export function medianSeconds(battles) {
  return quantile(
    battles.map(({ ending }) => ending().seconds).sort((a, b) => a - b),
    0.5,
  );
}

const played = new Map();

/** A shipped scenario, played to its end by the AI on each of the seeds. */
export function playedOnEachSeed(name) {
  const view = viewOf(files[name], { catalog, home: 'core' });
  if (!played.has(name))
    played.set(
      name,
      SEEDS.map((seed) => battleIn(view, seed).run()),
    );
  return played.get(name);
}
