import { isUnitType } from '../definitions/kinds';
import { writtenOn, type DefinitionCheck } from './check';

/** Sensors reach at least this share of the longest weapon's range. */
const LEAST_SHARE = 0.5;

/** A ship sees about as far as it fires. Artillery is meant to rely on its friends. */
export const checkSensorRange: DefinitionCheck = (type, { get, isSure, report }) => {
  if (!isUnitType(type) || type.tactics.role === 'artillery' || !isSure(type.sensors)) return;
  const { range } = type.sensors;
  if (range === undefined) return;
  const weapons = type.mounts.flatMap(
    (mount) => get('weapon', mount.weapon ?? get('turret', mount.turret)?.weapon) ?? [],
  );
  const longest = weapons.reduce((most, weapon) => Math.max(most, weapon.range), 0);
  if (range >= longest * LEAST_SHARE) return;
  report(
    type.sensors,
    'range',
    'short-sensors',
    `its sensors reach ${range} m and its weapons ${longest} m, so it fires that far only when a friend spots for it`,
    `use ${longest} or more; if spotting is meant, add <tactics role="artillery"/>`,
    weapons.map((part) => ({ part, key: 'range' })),
  );
};

/** Seeing through a cloak is the harder thing, so a `detection` beyond the `range` is most likely the two swapped. */
export const checkDetection: DefinitionCheck = (type, { root, isSure, report }) => {
  if (!isUnitType(type) || !isSure(type.sensors)) return;
  const { range = Infinity, detection } = type.sensors;
  if (detection <= range || !writtenOn(root, type.sensors).includes('detection')) return;
  const message = `it sees a cloaked ship from ${detection} m, but any other only from ${range} m`;
  report(type.sensors, 'detection', 'short-sensors', message, 'swap the two, or use a longer range');
};
