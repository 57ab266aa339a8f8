import { capitalised } from '../../../../core/capitalised';
import type { FittedDeck } from '../../../../core/sim/crew/fitted-deck';
import type { BattleView } from './battle-view';
import { rateOfFire } from './decks';

/** Why its crew keeps a working gun from firing, if it does. */
export function hindranceOf({ frame: { mounts } }: BattleView, mount: number): string | undefined {
  if (!mounts.working[mount] || mounts.ammo[mount] === 0) return undefined;
  if (mounts.unstaffed[mount]) return 'unmanned';
  return mounts.ready[mount] === 0 ? 'waits for ammunition' : undefined;
}

/** A weapon post goes by its mount, and any other by its kind. Namesakes are numbered. */
export function postNames({ posts }: FittedDeck): string[] {
  const names = posts.map(({ kind, declared: { mount } }) =>
    capitalised(kind === 'weapon' && mount ? mount : kind),
  );
  return names.map((name, post) =>
    names.indexOf(name) === names.lastIndexOf(name)
      ? name
      : `${name} ${names.slice(0, post + 1).filter((other) => other === name).length}`,
  );
}

export function firingOf(battleView: BattleView, unit: number, gun: number): string {
  const { units, mounts } = battleView.frame;
  const rate = rateOfFire(battleView, unit, gun);
  return `${mounts.fired[units.firstMount[unit] + gun]} fired${rate === undefined ? '' : `, ${rate.toFixed(1)}/s`}`;
}
