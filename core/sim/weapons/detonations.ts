/**
 * Warheads go off one at a time, from a queue. Whatever sets off another detonation only pushes it onto
 * `battle.detonations`. It then has its turn after the present one, so a chain of any length nests no calls.
 */
import type { Battle } from '../battle';
import { deathBlast } from './death-blast';
import type { Hit } from './detonation';
import { WARHEADS } from './warheads';

/** Sets off all that is in the queue, and all that this adds to it, first come first served. */
export function resolveDetonations(battle: Battle): void {
  const { detonations } = battle;
  // The list grows as it is read.
  for (const next of detonations) {
    if ('wreck' in next) deathBlast(battle, next);
    else WARHEADS[next.warhead](battle, next.hit);
  }
  // Setting the length to 0 would free the list's memory after every hit.
  while (detonations.length > 0) detonations.pop();
}

/** Sets off a weapon's warheads where it has arrived. All that follows has happened before the next shot flies. */
export function detonate(battle: Battle, hit: Hit): void {
  for (const warhead of hit.gun.warheads) battle.detonations.push({ warhead, hit });
  resolveDetonations(battle);
}
