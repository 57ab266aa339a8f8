import type { NaevFile } from './naev-file';
import type { Notes } from './notes';
import { typeOf } from './outfits';

/** Naev's pilots run short of energy, overheat and miss, while Sandtable's AI fires without a pause. */
const SLOWING = 4;
const SPREAD = 4;
const FASTEST_TORPEDO = 300;
/** The share of its flight that a guided weapon keeps for turning and chasing. */
const RESERVE = 0.2;
const LONGEST_RANGE = 4000;
const DAMAGE_PER_HEALTH = 10;

/** A weapon's attributes. */
export type Shot = { damage: number; reload: number } & Record<string, string | number | undefined>;

function slowed(delay: number, notes: Notes): number {
  notes.guess(
    `Guns and launchers take ${SLOWING} times as long between shots, in place of energy, heat and locking on`,
  );
  return delay * SLOWING;
}

export function gunShot(gun: NaevFile, notes: Notes): Shot {
  const damage = gun.number('specific/damage/physical');
  const delay = gun.number('specific/delay');
  const range = gun.number('specific/range');
  if (!typeOf(gun).endsWith('beam')) {
    notes.guess(`Bolts scatter over ${SPREAD}°`);
    const speed = gun.number('specific/speed');
    return { kind: 'bullet', damage, range, speed, reload: slowed(delay, notes), spread: SPREAD };
  }
  notes.guess(
    `A beam fires once a second, with 1/${SLOWING} of the damage that it averages over its burn and rest`,
  );
  const duration = gun.number('specific/duration');
  const burning = duration > 0 ? duration / (duration + delay) : 1;
  return { kind: 'beam', damage: (damage * burning) / SLOWING, range, reload: 1 };
}

export function launcherShot(launcher: NaevFile, ammunition: NaevFile, notes: Notes): Shot {
  const figure = (path: string): number => ammunition.number(`specific/${path}`);
  const [damage, turn, lifetime] = ['damage/physical', 'turn', 'duration'].map(figure);
  const speed = Math.max(figure('speed'), figure('speed_max'));
  const thrust = figure('accel') || figure('thrust');
  const speedingUp = Math.min(lifetime, thrust > 0 ? speed / thrust : 1);
  const reach = ((thrust || speed) * speedingUp ** 2) / 2 + speed * (lifetime - speedingUp);
  notes.guess(
    `A launcher reaches as far as its ammunition flies, less ${RESERVE * 100}% if that is guided, and at most ${LONGEST_RANGE} m`,
  );
  const shot = {
    kind: 'rocket',
    damage,
    range: Math.min(LONGEST_RANGE, turn > 0 ? reach * (1 - RESERVE) : speed * lifetime),
    speed,
    acceleration: thrust || undefined,
    reload: slowed(launcher.number('specific/delay'), notes),
    ammo: Math.round(launcher.number('specific/amount')) || undefined,
  };
  if (turn <= 0) return shot;
  notes.guess(
    `Guided ammunition of up to ${FASTEST_TORPEDO} m/s is a torpedo, and has 1 health for each ${DAMAGE_PER_HEALTH} damage`,
  );
  const kind = speed <= FASTEST_TORPEDO ? 'torpedo' : 'missile';
  return { ...shot, kind, 'turn-rate': turn, lifetime, health: Math.max(1, damage / DAMAGE_PER_HEALTH) };
}
