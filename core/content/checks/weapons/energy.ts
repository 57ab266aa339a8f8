import { isUnitType } from '../../definitions/kinds';
import type { DefinitionCheck } from '../check';

/** A hull can hold the energy for one shot of each of its weapons. */
export const checkEnergy: DefinitionCheck = (type, { get, isSure, report }) => {
  if (!isUnitType(type) || !isSure(type.energy, 'capacity')) return;
  const { capacity } = type.energy;
  const told = new Set<object>();
  for (const mount of type.mounts) {
    const weapon = get('weapon', mount.weapon ?? get('turret', mount.turret)?.weapon);
    if (!weapon || weapon.energy <= capacity || told.has(weapon)) continue;
    told.add(weapon);
    const message = `"${weapon.id}" takes ${weapon.energy} energy a shot, but the ${type.tag} holds only ${capacity}, so it never fires`;
    const advice = `give the ${type.tag} <energy capacity="${weapon.energy}"/> or more`;
    report(mount, mount.weapon === undefined ? 'turret' : 'weapon', 'energy-over-capacity', message, advice);
  }
};
