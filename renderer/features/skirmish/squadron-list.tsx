import type { ReactNode } from 'react';
import type { Catalog } from '../../../core/content/catalog';
import { designName } from '../../../core/content/fits/designs';
import type { ShipCount } from '../../../core/scenario/generators/skirmish-forces';
import { Thumbnail } from '../../canvas/thumbnail';

interface SquadronListProps {
  catalog: Catalog;
  label: string;
  squadrons: readonly ShipCount[];
  color: string;
}

const MOST_SHOWN = 12;

/** Some ships in small, with their numbers. */
export function SquadronList({ catalog, label, squadrons, color }: SquadronListProps): ReactNode {
  return (
    <ul className="squadrons" aria-label={label}>
      {squadrons.slice(0, MOST_SHOWN).map(({ ship: { type }, count }, i) => (
        <li key={i} title={type.description}>
          <Thumbnail catalog={catalog} type={type} color={color} size={28} />
          {count} × {designName(type)}
        </li>
      ))}
      {squadrons.length > MOST_SHOWN && <li>and {squadrons.length - MOST_SHOWN} more</li>}
    </ul>
  );
}

/** Says which ships of a fleet cannot fight. */
export function LeftOutShips({ lines }: { lines: readonly string[] }): ReactNode {
  return lines.map((line, i) => (
    <p key={i} className="warning-text">
      {line}
    </p>
  ));
}
