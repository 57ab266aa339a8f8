import type { ReactNode } from 'react';
import { capitalised } from '../../core/capitalised';
import type { Entry } from '../../core/content/catalog';
import { displayName } from '../../core/content/definitions/common';
import { classOf, SHIP_CLASSES } from '../../core/content/definitions/ship';

/** The options of a `<select>` of unit types, by class. Their values are the types' keys. */
export function ShipOptions({ ships }: { ships: readonly Entry<'ship'>[] }): ReactNode {
  return [...SHIP_CLASSES, 'station', 'base'].map((group) => {
    const options = ships.flatMap(({ key, mod, value }) =>
      value && classOf(value) === group ? (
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
