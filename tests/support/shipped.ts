import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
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
