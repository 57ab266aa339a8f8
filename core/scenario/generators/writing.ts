/** The pieces from which generators write a scenario. */
import type { Catalog, Entry } from '../../content/catalog';
import { modsNeededBy } from '../../content/own-mod';
import { nameIn, scopeOf } from '../../content/scope';
import { newElement, type Values } from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import type { Pose } from '../editing/edits';
import { layOutFleet } from './fleets';
import type { Warship } from './warships';

export interface Requirements {
  requires: XmlElement[];
  /** The shortest name that means a definition in a scenario with those. */
  nameOf: (entry: Entry) => string;
}

export function requirementsFor(catalog: Catalog, used: readonly (Entry | undefined)[]): Requirements {
  const mods = [...new Set(used.flatMap((entry) => (entry ? modsNeededBy(catalog, entry) : [])))].sort();
  const scope = scopeOf(catalog, undefined, mods);
  return {
    requires: mods.map((mod) => newElement('requires', { mod })),
    nameOf: (entry) => nameIn(catalog, scope, entry),
  };
}

/** The attributes that say which ship a unit is. */
export function designValues({ entry, fit }: Warship, { nameOf }: Requirements): Values {
  return { type: nameOf(entry), fit: fit && nameOf(fit) };
}

/** `identify` gives the attributes that tell one ship from the others, and `shared` are those of all. */
export function fleetElements(
  fleet: readonly Warship[],
  at: Pose,
  needs: Requirements,
  identify: (index: number) => Values,
  shared: Values,
): XmlElement[] {
  return layOutFleet(fleet, at).map((pose, i) =>
    newElement('unit', { ...identify(i), ...designValues(fleet[i], needs), ...shared, ...pose }),
  );
}

export function triggerElement(values: Values, when: XmlElement[], actions: XmlElement[]): XmlElement {
  return newElement('trigger', values, [newElement('when', {}, when), newElement('do', {}, actions)]);
}

/** Puts a comment on the line above. It is not escaped, so it must hold nothing from a mod. */
export function remarked(remark: string, element: XmlElement): XmlElement {
  return { ...element, lead: `<!-- ${remark} -->\n` };
}
