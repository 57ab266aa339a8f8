import { definitionOf, idOf } from '../../content/catalog';
import { isEmpty } from '../../content/fits/armament';
import { fitsOf } from '../../content/fits/choices';
import { ancestryOf, serves } from '../../content/fits/designs';
import { nameIn } from '../../content/scope';
import { error, type Finding } from '../../xml/diagnostic';
import { attributeOrSelf, childrenNamed } from '../../xml/tree';
import { setValues } from '../editing/document';
import { mountElements, withoutSwaps } from '../editing/swaps';
import type { Unit } from '../elements/objects';
import { designKeyOf, fitUnit, isSwap, type UnitMount } from '../resolve-unit';
import { blame, partsNamed, type Part, type ScenarioFinding, type ScenarioView } from '../view';

const MOST_FITS_SHOWN = 8;

/** A fit that a patch has spoiled for its own ship too is no fault of the scenario's. It loses that part. */
function wrongFit({ catalog, scope }: ScenarioView, { value: unit, element }: Part<Unit>): Finding[] {
  const fit = definitionOf(catalog, 'fit', unit.fit ?? '');
  if (!fit || fit.ship === unit.type || serves(catalog, fit, unit.type)) return [];
  const isHeir = ancestryOf(catalog, unit.type).has(fit.ship);
  if (isHeir && !serves(catalog, fit, fit.ship)) return [];
  const why = isHeir
    ? `and does not apply to "${idOf(unit.type)}": ${fitUnit(catalog, { ...unit, mounts: [] })?.faults[0].message}`
    : `not for "${idOf(unit.type)}"`;
  const names = fitsOf(catalog, unit.type)
    .slice(0, MOST_FITS_SHOWN)
    .map((entry) => nameIn(catalog, scope, entry));
  const advice = names.length > 0 ? `remove it, or use one of: ${names.join(', ')}` : 'remove it';
  return [
    error(
      'wrong-fit',
      attributeOrSelf(element, 'fit'),
      `the fit "${fit.id}" is for "${idOf(fit.ship)}", ${why}`,
      advice,
    ),
  ];
}

/** Of a unit's orders for one mount the last counts, so a swap beside them would hide them or be hidden. */
function isRepeated(mount: UnitMount, { mounts }: Unit): boolean {
  return mounts.some((other) => other !== mount && other.id === mount.id);
}

function wrongSwaps({ catalog }: ScenarioView, { value: unit, element }: Part<Unit>): Finding[] {
  const faults = fitUnit(catalog, unit)?.faults ?? [];
  const elements = childrenNamed(element, 'mount');
  return unit.mounts.flatMap((mount, number) => {
    if (!isSwap(mount)) return [];
    const at = (name: string): Finding['at'] => attributeOrSelf(elements[number], name);
    if (isRepeated(mount, unit))
      return error(
        'repeated',
        at('id'),
        `the unit has another <mount> for "${mount.id}"`,
        'write both as one',
      );
    if (mount.empty && !isEmpty(mount))
      return error('mount-weapon', at('empty'), 'the mount is both empty and armed', 'remove one');
    // Unknown mounts and broken definitions have their own checks.
    return faults
      .filter(
        ({ part, code }) => part === mount && code !== 'unknown-reference' && code !== 'broken-definition',
      )
      .map(({ code, key = 'id', message, advice }) => error(code, at(key), message, advice));
  });
}

/** Each unit's fit is for its ship, and what it puts on its mounts fits there. Units of one design share a finding. */
export function checkFits(view: ScenarioView): ScenarioFinding[] {
  const designs = new Map<string, Part<Unit>[]>();
  for (const part of partsNamed(view, 'unit')) {
    const { value } = part;
    const key = designKeyOf(value);
    if (key === value.type || !definitionOf(view.catalog, 'ship', value.type)) continue;
    // These faults do not show in the design's key.
    const isMuddled = value.mounts.some(
      (mount) => isSwap(mount) && (isRepeated(mount, value) || (mount.empty && !isEmpty(mount))),
    );
    const kind = isMuddled ? JSON.stringify([key, value.mounts]) : key;
    (designs.get(kind) ?? designs.set(kind, []).get(kind))?.push(part);
  }
  return [...designs.values()].flatMap((parts) => {
    const keys = parts.map(({ element }) => element.key);
    const fix = {
      label: 'Use the stock fit',
      apply: () => setValues(view.document, new Map(keys.map((key) => [key, { fit: undefined }]))),
    };
    const unswap = {
      label: 'Take its swaps off',
      apply: () =>
        withoutSwaps(
          view.document,
          parts.flatMap((part) => mountElements(part, isSwap)),
        ),
    };
    return [
      ...wrongFit(view, parts[0]).map((finding) => ({ ...blame(finding), culprits: keys, fix })),
      ...wrongSwaps(view, parts[0]).map((finding) => ({ ...blame(finding), culprits: keys, fix: unswap })),
    ];
  });
}
