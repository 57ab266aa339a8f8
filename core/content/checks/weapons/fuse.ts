import { weaponTraitsOf } from '../../definitions/weapon-kinds';
import type { DefinitionCheck } from '../check';

/** A shell bursts as soon as it is within its fuse, so its blast has to reach farther than that. */
export const checkFuse: DefinitionCheck = (weapon, { isSure, report }) => {
  if (weapon.tag !== 'weapon' || weapon.fuse === 0 || weapon.split.weapon !== undefined) return;
  if (weaponTraitsOf(weapon).instant || !isSure(weapon) || !isSure(weapon.split)) return;
  const { fuse, blastRadius } = weapon;
  const wider = `blast-radius="${fuse * 2}"`;
  if (blastRadius === 0) {
    const message = `it bursts ${fuse} m from an enemy but has no blast, so a near miss counts as a full hit`;
    report(weapon, 'fuse', 'fuse-without-blast', message, `add ${wider}, or remove the fuse`);
  } else if (fuse >= blastRadius) {
    const message = `it bursts ${fuse} m from an enemy, but its blast fades to nothing at ${blastRadius} m`;
    report(
      weapon,
      'fuse',
      'fuse-beyond-blast',
      message,
      `use fuse="${blastRadius / 2}" or ${wider}, for half its damage`,
    );
  }
};
