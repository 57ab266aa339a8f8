import type { ReactNode } from 'react';
import { capitalised } from '../../core/capitalised';
import type { Entry } from '../../core/content/catalog';
import { displayName } from '../../core/content/definitions/common';
import { classNameOf, classOf } from '../../core/content/definitions/ship';
import { BUILT_IN_LABELS } from '../../core/content/definitions/ship-class';

/** The options of a `<select>` of unit types, by class. Their values are the types' keys. */
export function ShipOptions({ ships }: { ships: readonly Entry<'ship'>[] }): ReactNode {
  // A mod's own classes follow the one that they are like.
  const groups = BUILT_IN_LABELS.flatMap((like) => [
    like,
    ...ships.flatMap(({ value }) => (value && classOf(value) === like ? classNameOf(value) : [])),
  ]);
  return [...new Set(groups)].map((group) => {
    const options = ships.flatMap(({ key, mod, value }) =>
      value && classNameOf(value) === group ? (
        <option key={key} value={key}>
          {displayName(value)} ({mod}, {value.cost} points)
        </option>
      ) : (
        []
      ),
    );
    return (
      options.length > 0 && (
        <optgroup key={group} label={capitalised(group)}>
          {options}
        </optgroup>
      )
    );
  });
}
