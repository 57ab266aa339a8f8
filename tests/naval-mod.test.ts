import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkScenario } from '../core/scenario/checks';
import { battleIn, viewOf } from './support/battle';
import { check, mod } from './support/content';
import { expectResumes } from './support/resuming';

const read = (name) => readFileSync(join(import.meta.dirname, 'mods/admiralty', name), 'utf8');
const files = Object.fromEntries(['mod.xml', 'weapons.xml', 'ships.xml'].map((name) => [name, read(name)]));
const { catalog, messages } = check(mod('admiralty', files));
const view = () => viewOf(read('scenarios/review.xml'), { catalog, home: 'admiralty' });

it('a navy with every unusual weapon and system has no warning', () => {
  expect([messages, checkScenario(view())]).toEqual([[], []]);
});

it('it fights to an end, and uses all that it has', () => {
  const fight = battleIn(view()).run(25);
  expectResumes(fight, 10);
  expect(fight.run().ending().outcome).not.toBe('draw');
  const fired = new Set(fight.events('fire').map(({ weapon }) => weapon));
  const unfired = catalog.entries.filter(
    ({ space, abstract, id }) => space === 'weapon' && !abstract && !fired.has(id),
  );
  expect(unfired.map(({ id }) => id)).toEqual(['warhead']);
  // A rout may end one battle before a mine has gone off or run out, so a few more seeds get their turn.
  const lacking = (types, { events }) => types.filter((type) => events(type).length === 0);
  let missing = lacking(['blast', 'split', 'mine', 'cloak', 'launch', 'intercept'], fight);
  for (let seed = 2; seed <= 6 && missing.length > 0; seed++)
    missing = lacking(missing, battleIn(view(), seed).run());
  expect(missing).toEqual([]);
});
