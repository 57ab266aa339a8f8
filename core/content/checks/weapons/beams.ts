import { weaponTraitsOf } from '../../definitions/weapon-kinds';
import type { DefinitionCheck } from '../check';
import { isWritten } from './written';

/** Only a beam lasts, and only a projectile can burst or split on its way. */
export const checkBeam: DefinitionCheck = (weapon, { root, isSure, report }) => {
  if (weapon.tag !== 'weapon' || !isSure(weapon, 'kind')) return;
  const { instant, guided, laid } = weaponTraitsOf(weapon);
  if (!instant) {
    if (weapon.duration === 0 || !isWritten(root, 'duration')) return;
    const message = `only a beam has a duration, and this weapon's kind is ${weapon.kind}`;
    const advice =
      guided || laid ? 'use lifetime for how long it lasts' : 'use kind="beam", or remove the duration';
    report(weapon, 'duration', 'duration-without-beam', message, advice);
    return;
  }
  if (weapon.fuse > 0 && isWritten(root, 'fuse'))
    report(
      weapon,
      'fuse',
      'not-for-beams',
      'a beam arrives at once, so its fuse does nothing',
      'remove it, or use another kind',
    );
  if (weapon.split.weapon !== undefined)
    report(
      weapon.split,
      undefined,
      'not-for-beams',
      'a beam arrives at once, so it cannot split',
      'remove <split>, or use another kind',
    );
};
