import { accelerationOf, isGuided } from '../definitions/weapon';
import type { DefinitionCheck } from './check';

/** A guided weapon that is launched from rest covers its range before it burns out. */
export const checkGuidedReach: DefinitionCheck = (weapon, { isSure, report }) => {
  if (weapon.tag !== 'weapon' || !isGuided(weapon)) return;
  if (!isSure(weapon, 'range', 'speed', 'acceleration', 'lifetime')) return;
  const { range, speed, lifetime } = weapon;
  const acceleration = accelerationOf(weapon);
  const speedingUp = Math.min(lifetime, speed / acceleration);
  const reach = (acceleration * speedingUp * speedingUp) / 2 + speed * (lifetime - speedingUp);
  if (reach >= range) return;
  const message = `the ${weapon.kind} flies ${Math.floor(reach)} m in its lifetime of ${lifetime} s, short of its range of ${range} m`;
  const restsOn = ['range', 'speed'].map((key) => ({ part: weapon, key }));
  report(
    weapon,
    'range',
    'cannot-cover-range',
    message,
    'raise its speed, acceleration or lifetime, or lower its range',
    restsOn,
  );
};
