import { useMemo, useState, type ReactNode } from 'react';
import { shipOrFitEntry } from '../../../../core/content/fits/designs';
import { shipsUsing } from '../../../../core/figures/trial';
import { LeftOutMods } from '../../../services/catalog/battle-mods';
import { useWorkshop } from '../store';
import { DesignOptions } from './design-options';
import { useTestMods } from './test-mods';
import { Trial } from './trial';

/** A turret, a weapon or an upgrade is tested on a ship or a fit that carries it. */
export function TrialPane(): ReactNode {
  const { catalog, leftOut, obstacle } = useTestMods();
  const space = useWorkshop((state) => state.definition?.space);
  const key = useWorkshop((state) => state.definition?.key ?? '');
  const [wanted, setWanted] = useState('');
  const isPart = space === 'turret' || space === 'weapon' || space === 'upgrade';
  const carriers = useMemo(
    () => (isPart ? shipsUsing(catalog, space, key) : []),
    [catalog, isPart, space, key],
  );
  const ship =
    space === 'ship' || space === 'fit'
      ? shipOrFitEntry(catalog, key)
      : (carriers.find((each) => each.key === wanted) ?? carriers.at(0));
  return (
    <Trial
      catalog={catalog}
      obstacle={obstacle}
      ship={ship?.abstract ? undefined : ship}
      whyNone={
        isPart
          ? `No ${space === 'upgrade' ? 'fit' : 'ship'} without errors carries this ${space}.`
          : 'Put the cursor in a ship, station, base, fit, turret or weapon to test it.'
      }
    >
      <LeftOutMods leftOut={leftOut} />
      {carriers.length > 0 && (
        <label className="trial-terms">
          <span>Carried by</span>
          <select className="grow" value={ship?.key} onChange={({ target }) => setWanted(target.value)}>
            <DesignOptions catalog={catalog} entries={carriers} />
          </select>
        </label>
      )}
    </Trial>
  );
}
