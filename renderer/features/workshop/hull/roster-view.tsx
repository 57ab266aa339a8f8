import type { ReactNode } from 'react';
import { definitionOf, type Catalog } from '../../../../core/content/catalog';
import { displayName } from '../../../../core/content/definitions/common';
import { FACTION_COLORS } from '../../../../core/scenario/factions';
import { Thumbnail } from '../../../canvas/thumbnail';

const MOST_SHOWN = 60;

interface RosterViewProps {
  catalog: Catalog;
  roster: readonly string[];
  color?: string;
}

/** What a faction fields, in its colour. */
export function RosterView({ catalog, roster, color = FACTION_COLORS[0].color }: RosterViewProps): ReactNode {
  const types = roster.flatMap((key) => definitionOf(catalog, 'ship', key) ?? []);
  if (types.length === 0)
    return (
      <p className="hull-hint">Name ships in its roster, and the skirmish builder offers this faction.</p>
    );
  return (
    <ul className="roster-view" aria-label="Ships of the roster" tabIndex={0}>
      {types.slice(0, MOST_SHOWN).map((type, index) => (
        <li key={index}>
          <Thumbnail catalog={catalog} type={type} color={color} size={64} />
          {displayName(type)}
        </li>
      ))}
      {types.length > MOST_SHOWN && <li>and {types.length - MOST_SHOWN} more</li>}
    </ul>
  );
}
