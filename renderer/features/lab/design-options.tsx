import type { ReactNode } from 'react';
import { designName } from '../../../core/content/fits/designs';
import { keyOfDesign } from '../../../core/lab/designs';
import type { Warship } from '../../../core/scenario/generators/warships';
import { ShipOptions } from '../../ui/ship-options';

/** The options of a `<select>` of ships, by class, and then of fits. Their values are the keys. */
export function DesignOptions({ designs }: { designs: readonly Warship[] }): ReactNode {
  const fits = designs.filter(({ fit }) => fit);
  return (
    <>
      <ShipOptions ships={designs.filter(({ fit }) => !fit).map(({ entry }) => entry)} />
      {fits.length > 0 && (
        <optgroup label="Fits">
          {fits.map((fit) => (
            <option key={keyOfDesign(fit)} value={keyOfDesign(fit)}>
              {designName(fit.type)}, {fit.type.cost} points
            </option>
          ))}
        </optgroup>
      )}
    </>
  );
}
