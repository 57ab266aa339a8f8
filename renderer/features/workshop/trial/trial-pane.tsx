import { useMemo, useState, type ReactNode } from 'react';
import { entriesIn } from '../../../../core/content/catalog';
import { shipsUsing } from '../../../../core/figures/trial';
import { LeftOutMods } from '../../../services/catalog/battle-mods';
import { ShipOptions } from '../../../ui/ship-options';
import { useWorkshop } from '../store';
import { useTestMods } from './test-mods';
import { Trial } from './trial';

/** A turret or a weapon is tested on a ship that carries it. */
export function TrialPane(): ReactNode {
  const { catalog, leftOut, obstacle } = useTestMods();
  const space = useWorkshop((state) => state.definition?.space);
  const key = useWorkshop((state) => state.definition?.key ?? '');
  const [wanted, setWanted] = useState('');
  const isPart = space === 'turret' || space === 'weapon';
  const carriers = useMemo(
    () => (isPart ? shipsUsing(catalog, space, key) : []),
    [catalog, isPart, space, key],
  );
  const ship =
    space === 'ship'
      ? entriesIn(catalog, 'ship').get(key)
      : (carriers.find((each) => each.key === wanted) ?? carriers.at(0));
  return (
    <Trial
      catalog={catalog}
      obstacle={obstacle}
      ship={ship?.abstract ? undefined : ship}
      whyNone={
        isPart
          ? `No ship without errors carries this ${space}.`
          : 'Put the cursor in a ship, station, base, turret or weapon to test it.'
      }
    >
      <LeftOutMods leftOut={leftOut} />
      {carriers.length > 0 && (
        <label className="trial-terms">
          <span>Carried by</span>
          <select className="grow" value={ship?.key} onChange={({ target }) => setWanted(target.value)}>
            <ShipOptions ships={carriers} />
          </select>
        </label>
      )}
    </Trial>
  );
}
