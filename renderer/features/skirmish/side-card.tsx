import { X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { total } from '../../../core/report/tally';
import { definitionOf, type Catalog } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { LIMITS } from '../../../core/limits';
import { rosterKey, rosterName, type Roster } from '../../../core/scenario/generators/rosters';
import type { Side } from '../../../core/scenario/generators/skirmish';
import { pointsIn } from '../../../core/scenario/generators/skirmish-forces';
import { ANY, LEAST_SIDES, type ShipPick } from '../../../core/scenario/generators/skirmish-terms';
import { Thumbnail } from '../../canvas/thumbnail';
import { IconButton } from '../../ui/icon-button';
import { MANY_OPTIONS, useIsInUse } from '../../ui/on-demand';
import { addPick, changeSide, removeSide, setPickCount, TEAMS, useSkirmish } from './store';

const ShipChoices = memo(function ShipChoices({ rosters }: { rosters: Roster[] }): ReactNode {
  return rosters.map((roster) => (
    <optgroup key={rosterKey(roster)} label={rosterName(roster)}>
      {roster.ships.map(({ entry, cost }, i) => (
        <option key={i} value={entry.key}>
          {displayName(entry.value ?? entry)} ({cost})
        </option>
      ))}
    </optgroup>
  ));
});

function PickRow({ catalog, index, pick }: { catalog: Catalog; index: number; pick: ShipPick }): ReactNode {
  const { picks } = useSkirmish((state) => state.sides[index]);
  const name = displayName(definitionOf(catalog, 'ship', pick.ship) ?? { id: pick.ship });
  const count = (typed: number): number => Math.min(LIMITS.liveUnits, Math.max(0, Math.floor(typed)));
  return (
    <li>
      <input
        type="number"
        min={0}
        aria-label={`Number of ${name}`}
        placeholder="0"
        value={pick.count || ''}
        onChange={(event) => setPickCount(index, pick.ship, count(Number(event.target.value)))}
      />
      {name}
      <IconButton
        label={`Remove ${name}`}
        icon={X}
        onClick={() => changeSide(index, { picks: picks.filter((each) => each !== pick) })}
      />
    </li>
  );
}

function Fleet({ catalog, side: { squadrons, charge, color } }: { catalog: Catalog; side: Side }): ReactNode {
  return (
    <ul className="fleet" aria-label="Fleet">
      {[...(charge ? [charge] : []), ...squadrons].map(({ ship: { entry }, count }, i) => (
        <li key={i} title={entry.value?.description}>
          {entry.value && <Thumbnail catalog={catalog} type={entry.value} color={color} size={30} />}
          {count} × {displayName(entry.value ?? entry)}
        </li>
      ))}
    </ul>
  );
}

interface SideCardProps {
  catalog: Catalog;
  rosters: Roster[];
  index: number;
  /** Absent while the choices make no skirmish. */
  made?: Side;
}

export function SideCard({ catalog, rosters, index, made }: SideCardProps): ReactNode {
  const sides = useSkirmish((state) => state.sides);
  const { team, faction, picks, fills } = sides[index];
  const isGone = faction !== ANY && !rosters.some((roster) => rosterKey(roster) === faction);
  const [isInUse, handlers] = useIsInUse();
  const isListed = isInUse || total(rosters, ({ ships }) => ships.length) <= MANY_OPTIONS;
  const title = `Side ${index + 1}`;
  return (
    <section className="card side-card" aria-label={title} style={{ borderLeftColor: made?.color }}>
      <header>
        <strong>{made?.name ?? title}</strong>
        <span className="badge">{index === 0 ? 'You' : team === sides[0].team ? 'Ally' : 'Enemy'}</span>
        <span className="faint end">
          {made && `${Math.round(pointsIn(made.squadrons))} of ${made.budget} points`}
        </span>
        {index > 0 && sides.length > LEAST_SIDES && (
          <IconButton label={`Remove side ${index + 1}`} icon={X} onClick={() => removeSide(index)} />
        )}
      </header>
      <div className="side-choices">
        <select
          aria-label="Faction"
          value={faction}
          onChange={(event) => changeSide(index, { faction: event.target.value })}
        >
          <option value={ANY}>Any faction</option>
          {isGone && <option value={faction}>{faction} (not loaded)</option>}
          {rosters.map((roster) => (
            <option key={rosterKey(roster)} value={rosterKey(roster)}>
              {rosterName(roster)} · {(roster.faction ?? roster.ships[0].entry).mod}
            </option>
          ))}
        </select>
        <select
          aria-label="Team"
          value={team}
          onChange={(event) => changeSide(index, { team: Number(event.target.value) })}
        >
          {TEAMS.map((each) => (
            <option key={each} value={each}>
              Team {each}
            </option>
          ))}
        </select>
        <select
          {...handlers}
          aria-label="Pick a ship"
          value=""
          onChange={(event) => addPick(index, event.target.value)}
        >
          <option value="" disabled>
            Pick a ship…
          </option>
          {isListed && <ShipChoices rosters={rosters} />}
        </select>
        <label title="Spend the points that your picks leave, at random">
          <input
            type="checkbox"
            checked={fills}
            onChange={(event) => changeSide(index, { fills: event.target.checked })}
          />
          Fill in
        </label>
      </div>
      {picks.length > 0 && (
        <ul className="picks" aria-label="Picked ships">
          {picks.map((pick) => (
            <PickRow key={pick.ship} catalog={catalog} index={index} pick={pick} />
          ))}
        </ul>
      )}
      {made && <Fleet catalog={catalog} side={made} />}
    </section>
  );
}
