import { TriangleAlert, Wrench, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { idOf, type Catalog } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { designName } from '../../../core/content/fits/designs';
import { shipOfPick } from '../../../core/scenario/generators/picks';
import type { ShipPick } from '../../../core/scenario/generators/skirmish-terms';
import { Thumbnail } from '../../canvas/thumbnail';
import { shortNumber } from '../../services/ships/figures';
import { IconButton } from '../../ui/icon-button';
import { attempt } from '../../ui/notices';
import { refit } from './refitting';
import { removePick, replacePick, setPickCount } from './store';

interface PickRowProps {
  catalog: Catalog;
  side: number;
  pick: ShipPick;
  color: string;
}

/** The picked ships of one design, or why they are left out. */
export function PickRow({ catalog, side, pick, color }: PickRowProps): ReactNode {
  const ship = shipOfPick(catalog, pick);
  const name = typeof ship === 'string' ? idOf(pick.ship) : designName(ship.type);
  const remove = <IconButton label={`Remove ${name}`} icon={X} onClick={() => removePick(side, pick)} />;
  if (typeof ship === 'string') {
    const stock = { ship: pick.ship };
    return (
      <li className="left-out">
        <TriangleAlert />
        <span className="grow">
          {pick.count} × {name} left out: {ship}.
        </span>
        {typeof shipOfPick(catalog, stock) !== 'string' && (
          <button onClick={() => replacePick(side, pick, stock)}>Use stock</button>
        )}
        {remove}
      </li>
    );
  }
  return (
    <li>
      <Thumbnail catalog={catalog} type={ship.type} color={color} size={34} />
      <span className="two-lines" title={name}>
        <strong className="path">{displayName(ship.type)}</strong>
        <span className="faint path">{ship.fit ? displayName(ship.fit.value ?? ship.fit) : 'Stock'}</span>
      </span>
      <input
        type="number"
        min={0}
        aria-label={`Number of ${name}`}
        placeholder="0"
        value={pick.count || ''}
        onChange={(event) => setPickCount(side, pick, Number(event.target.value))}
      />
      <span className="pick-cost" title={`${shortNumber(ship.cost)} points each`}>
        {shortNumber(ship.cost * pick.count)}
      </span>
      <IconButton
        label={`Refit ${name}`}
        icon={Wrench}
        onClick={() => attempt(() => refit(side, pick, color))}
      />
      {remove}
    </li>
  );
}
