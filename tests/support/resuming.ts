import { expect } from 'vitest';
import { hashBattle, loadBattle, saveBattle } from '../../core/sim/save';
import { watch } from './battle';

/** Saves a battle as it stands, and expects the copy to play the next seconds exactly as the original does. */
export function expectResumes(watched, seconds) {
  const copy = watch(loadBattle(saveBattle(watched.battle)));
  const told = watched.battle.events.length;
  watched.run(seconds);
  copy.run(seconds);
  expect(copy.battle.events).toEqual(watched.battle.events.slice(told));
  expect(hashBattle(copy.battle)).toBe(hashBattle(watched.battle));
}
