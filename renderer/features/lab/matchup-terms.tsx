import { X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { definitionOf } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { matchable } from '../../../core/lab/matchup';
import { MOST_MATCHED } from '../../../core/lab/study';
import { LeftOutMods, useEnabledMods } from '../../services/catalog/battle-mods';
import { IconButton } from '../../ui/icon-button';
import { ShipOptions } from '../../ui/ship-options';
import { useChoices } from './store';
import { Typed } from './typed';

export function MatchupTerms(): ReactNode {
  const { catalog, ...unused } = useEnabledMods();
  const ships = useChoices((choices) => choices.ships);
  const offered = useMemo(
    () => matchable(catalog).flatMap(({ entry }) => (ships.includes(entry.key) ? [] : entry)),
    [catalog, ships],
  );
  return (
    <>
      <label>
        Types
        <select
          value=""
          disabled={ships.length >= MOST_MATCHED}
          onChange={({ target }) => useChoices.setState({ ships: [...ships, target.value] })}
        >
          <option value="">Add a type…</option>
          <ShipOptions ships={offered} />
        </select>
      </label>
      <ul className="lab-types" aria-label="Chosen types">
        {ships.map((key) => {
          const name = displayName(definitionOf(catalog, 'ship', key) ?? { id: key });
          return (
            <li key={key} title={key}>
              {name}
              <IconButton
                type="button"
                label={`Remove ${name}`}
                icon={X}
                onClick={() => useChoices.setState({ ships: ships.filter((each) => each !== key) })}
              />
            </li>
          );
        })}
      </ul>
      <LeftOutMods {...unused} />
      <Typed label="Points a side" name="points" placeholder="About three of the dearer type" />
    </>
  );
}
