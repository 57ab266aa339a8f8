import { length } from '../../math/vector';
import type { DefinitionCheck, Field } from './check';

/** A ship that keeps its preferred range can hit something from there. A carrier's craft do that for it. */
export const checkPreferredRange: DefinitionCheck = (type, { get, isSure, report }) => {
  if (type.tag !== 'ship' || type.hangars.length > 0 || !isSure(type, 'mounts', 'hangars')) return;
  const { range } = type.tactics;
  if (range === undefined || type.mounts.length === 0) return;
  const ranges: Field[] = [];
  let longest = 0;
  for (const mount of type.mounts) {
    const weapon = get('weapon', mount.weapon ?? get('turret', mount.turret)?.weapon);
    if (!weapon || weapon.range + length(mount.x, mount.y) >= range) return;
    longest = Math.max(longest, weapon.range);
    ranges.push({ part: weapon, key: 'range' });
  }
  const message = `the ship keeps ${range} m away, but its longest weapon reaches only ${longest} m`;
  report(
    type.tactics,
    'range',
    'range-beyond-weapons',
    message,
    `use less than ${longest}, or fit a longer weapon`,
    ranges,
  );
};
