import type { Code } from '../../codes';
import type { Advice } from '../../xml/diagnostic';
import { keyOf } from '../catalog';
import type { UnitType } from '../definitions/ship';
import type { Tagged } from '../fields/declare';
import { fitShip } from '../fits/loadout';
import { spotOf, unpatched } from '../layers/merged';
import type { DefinitionCheck, Inspection } from './check';
import { isSeenWhole } from './viewpoint';

/** A roster and the command line name ships and fits alike, so one key must not mean both. */
export const checkFitId: DefinitionCheck = (fit, { root, get, report }) => {
  if (fit.tag !== 'fit') return;
  const { mod, parsedDefinition } = unpatched(root).author;
  const namesake = !parsedDefinition.layer.controls?.replaces && get('ship', keyOf(mod, fit.id));
  if (!namesake) return;
  const message = `"${fit.id}" is also the id of a ${namesake.tag} in this mod, so a roster could not tell them apart`;
  report(fit, 'id', 'duplicate-id', message, `give the fit another id, such as "${fit.id}-fit"`);
};

/** What some checks on ships say of one, by code. */
function findingsOn(
  type: UnitType,
  checks: readonly DefinitionCheck[],
  inspection: Inspection,
): Map<Code, [message: string, advice: Advice]> {
  const found = new Map<Code, [string, Advice]>();
  const report: Inspection['report'] = (_part, _at, code, message, advice) => {
    // A remedy is for the ship's own text.
    found.set(code, [message, typeof advice === 'object' ? advice.suggestion : advice]);
  };
  for (const check of checks) check(type, { ...inspection, isSure: () => true, report });
  return found;
}

/**
 * All of a fit applies to its ship, and `shipChecks` find nothing new in the result. It is judged as its author sees
 * the ship. Where a mod that the author knows nothing of spoils it, it loses that part in silence.
 */
export function fitCheck(shipChecks: readonly DefinitionCheck[]): DefinitionCheck {
  return (fit, inspection) => {
    const { root, viewpoint, isSure, report } = inspection;
    if (fit.tag !== 'fit' || !isSure(fit, 'ship')) return;
    const { sees, get } = viewpoint(root.author.mod);
    const ship = get('ship', fit.ship);
    if (!ship || !isSeenWhole(root, sees)) return;
    const { type, faults } = fitShip(get, ship, fit);
    for (const { part, key, code, message, advice } of faults) {
      if (code === 'broken-definition' || !isSure(part as Tagged)) continue;
      const node = root.children.find(({ value }) => value === part) ?? root;
      // What another mod wrote was sound there.
      if (spotOf(node, key).author.mod === root.author.mod)
        report(part as Tagged, key, code, message, advice);
      else report(fit, undefined, code, message, typeof advice === 'object' ? advice.suggestion : advice);
    }
    if (faults.length > 0 || !isSure(fit) || !fit.mounts.every((mount) => isSure(mount))) return;
    const found = findingsOn(type, shipChecks, { ...inspection, get });
    const stock = found.size > 0 && findingsOn(ship, shipChecks, { ...inspection, get });
    for (const [code, [message, advice]] of found) {
      if (stock && stock.has(code)) continue;
      const isRange = fit.tactics.range !== undefined && code.includes('range');
      report(
        isRange ? fit.tactics : fit,
        isRange ? 'range' : undefined,
        code,
        `with this fit, ${message}`,
        advice,
      );
    }
  };
}
