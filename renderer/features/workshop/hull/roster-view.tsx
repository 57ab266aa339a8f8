import type { ReactNode } from 'react';
import { entriesIn, type Catalog } from '../../../../core/content/catalog';
import type { UnitType } from '../../../../core/content/definitions/ship';
import type { Upgrade } from '../../../../core/content/definitions/upgrade';
import { isOffered } from '../../../../core/content/fits/choices';
import { designName } from '../../../../core/content/fits/designs';
import { counted } from '../../../../core/counted';
import { FACTION_COLORS } from '../../../../core/scenario/factions';
import { resolveEntry } from '../../../../core/scenario/resolve-unit';
import { Thumbnail } from '../../../canvas/thumbnail';

const MOST_SHOWN = 60;

interface RosterViewProps {
  catalog: Catalog;
  roster: readonly string[];
  color?: string;
}

function Hulls({
  catalog,
  types,
  label,
  color = FACTION_COLORS[0].color,
}: Omit<RosterViewProps, 'roster'> & { types: UnitType[]; label: string }): ReactNode {
  return (
    <ul className="roster-view" aria-label={label} tabIndex={0}>
      {types.slice(0, MOST_SHOWN).map((type, index) => (
        <li key={index}>
          <Thumbnail catalog={catalog} type={type} color={color} size={64} />
          {designName(type)}
        </li>
      ))}
      {types.length > MOST_SHOWN && <li>and {types.length - MOST_SHOWN} more</li>}
    </ul>
  );
}

/** What a faction fields, in its colour. */
export function RosterView({ catalog, roster, color }: RosterViewProps): ReactNode {
  const types = roster.flatMap((key) => resolveEntry(catalog, { key }) ?? []);
  if (types.length === 0)
    return (
      <p className="hull-hint">Name ships in its roster, and the skirmish builder offers this faction.</p>
    );
  return <Hulls catalog={catalog} types={types} color={color} label="Ships of the roster" />;
}

/** The ships to which players can give an upgrade. */
export function UpgradeView({ catalog, upgrade }: { catalog: Catalog; upgrade: Upgrade }): ReactNode {
  const types = [...entriesIn(catalog, 'ship').values()].flatMap(({ value }) =>
    value && value.upgradeSlots > 0 && isOffered(catalog, value, upgrade) ? value : [],
  );
  if (types.length === 0)
    return (
      <p className="hull-hint">
        No ship is offered this upgrade. It needs one with upgrade slots, on which it changes something.
      </p>
    );
  return (
    <>
      <Hulls catalog={catalog} types={types} label="Ships that can take it" />
      <p className="hull-readout">The refit screen offers it to {counted(types.length, 'ship')}.</p>
    </>
  );
}
