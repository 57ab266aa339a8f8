import { didYouMean } from '../../xml/diagnostic';
import { length } from '../../math/vector';
import { launchesOf } from '../definitions/ability';
import { weaponTraitsOf } from '../definitions/weapon-kinds';
import type { DefinitionCheck, PartAttribute } from './check';

/** Nearer than this is all but ramming. With weapons that reach ten times as far, a digit is missing. */
const POINT_BLANK = 100;

/** A ship that keeps its preferred range can hit something from there. A carrier's craft do that for it, and mines wait where they lie. */
export const checkPreferredRange: DefinitionCheck = (type, { get, isSure, report }) => {
  if (type.tag !== 'ship' || type.hangars.length > 0 || !isSure(type, 'mounts', 'hangars')) return;
  if (launchesOf(type.abilities, (key) => get('ability', key)).length > 0) return;
  const { range } = type.tactics;
  if (!range || type.mounts.length === 0 || !isSure(type.tactics, 'range')) return;
  const ranges: PartAttribute[] = [];
  let longest = 0;
  let reaches = false;
  for (const mount of type.mounts) {
    const weapon = get('weapon', mount.weapon ?? get('turret', mount.turret)?.weapon);
    if (!weapon) return;
    if (weaponTraitsOf(weapon).laid) continue;
    reaches ||= weapon.range + length(mount.x, mount.y) >= range;
    longest = Math.max(longest, weapon.range);
    ranges.push({ part: weapon, key: 'range' });
  }
  if (ranges.length === 0) return;
  if (!reaches) {
    const message = `the ship keeps ${range} m away, but its longest weapon reaches only ${longest} m`;
    const mend = `use less than ${longest}, or fit a longer weapon`;
    report(type.tactics, 'range', 'range-beyond-weapons', message, mend, ranges);
  } else if (range < POINT_BLANK && range * 10 <= longest) {
    const message = `the ship closes to ${range} m, though its weapons reach ${longest} m`;
    report(type.tactics, 'range', 'implausible-value', message, didYouMean(range * 10), ranges);
  }
};
