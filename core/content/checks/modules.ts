import { isUnitType } from '../definitions/kinds';
import { adviseOnName } from '../fields/nearest';
import type { DefinitionCheck } from './check';

/** A module serves only mounts that its hull has. */
export const checkModules: DefinitionCheck = (hull, { isSure, report }) => {
  if (!isUnitType(hull)) return;
  const serving = hull.sections.flatMap(({ modules }) => modules).filter(({ mounts }) => mounts.length > 0);
  if (serving.length === 0 || !isSure(hull, 'mounts') || !hull.mounts.every((mount) => isSure(mount, 'id')))
    return;
  const ids = new Set(hull.mounts.map(({ id }) => id));
  for (const module of serving) {
    const unknown = module.mounts.find((id) => !ids.has(id));
    if (unknown)
      report(
        module,
        'mounts',
        'unknown-reference',
        `the hull has no mount "${unknown}"`,
        adviseOnName(unknown, ids),
      );
  }
};
