import { Eraser, FolderOpen, Save, X } from 'lucide-react';
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Catalog } from '../../../core/content/catalog';
import { FACTION_COLORS } from '../../../core/scenario/factions';
import { rosterKey, rosterName, rostersOf } from '../../../core/scenario/generators/rosters';
import { sortPicks } from '../../../core/scenario/generators/saved-fleets';
import type { Side } from '../../../core/scenario/generators/skirmish';
import { pointsIn } from '../../../core/scenario/generators/skirmish-forces';
import { ANY, LEAST_SIDES } from '../../../core/scenario/generators/skirmish-terms';
import { shortNumber } from '../../services/ships/figures';
import { IconButton } from '../../ui/icon-button';
import { attempt } from '../../ui/notices';
import { chooseFleet } from './fleet-dialog';
import { filledPicks, keepFilled, saveFleet } from './fleets';
import { PickRow } from './pick-row';
import { LeftOutShips, SquadronList } from './squadron-list';
import { changeSide, removeSide, TEAMS, useActiveSide, useSkirmish } from './store';

interface SideCardProps {
  catalog: Catalog;
  index: number;
  /** Absent while the choices do not settle its fleet. */
  made?: Side;
}

/** The picked ships in full colour, and then those that are filled in. */
function Budget({ side: { squadrons, filled, budget } }: { side: Side }): ReactNode {
  const [spent, drawn] = [pointsIn(squadrons), pointsIn(filled)];
  const widthOf = (points: number): string => `${(100 * points) / Math.max(1, budget, spent)}%`;
  return (
    <div className="budget" role="group" aria-label="Budget" data-over={spent > budget || undefined}>
      <div>
        <span style={{ width: widthOf(spent - drawn) }} />
        <span style={{ width: widthOf(drawn) }} />
      </div>
      <span>
        <strong>{shortNumber(spent)}</strong> of {shortNumber(budget)}
        {spent > budget && ` (${shortNumber(spent - budget)} over)`}
      </span>
    </div>
  );
}

function Allegiance({ catalog, index }: SideCardProps): ReactNode {
  const { team, faction, fills } = useSkirmish((state) => state.sides[index]);
  const rosters = rostersOf(catalog);
  const isGone = faction !== ANY && !rosters.some((roster) => rosterKey(roster) === faction);
  return (
    <>
      <select
        aria-label="Faction"
        className="grow"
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
      <label title="Spend the points that your picks leave, at random">
        <input
          type="checkbox"
          checked={fills}
          onChange={(event) => changeSide(index, { fills: event.target.checked })}
        />
        Fill in
      </label>
    </>
  );
}

/** A side and its fleet. The cards add ships to the active one, which is the only one to show its controls. */
export function SideCard({ catalog, index, made }: SideCardProps): ReactNode {
  const sides = useSkirmish((state) => state.sides);
  const isActive = useActiveSide((state) => state.index === index);
  const { team, picks, fleet } = sides[index];
  const color = made?.color ?? FACTION_COLORS[index].color;
  const title = `Side ${index + 1}`;
  const activate = (): void => useActiveSide.setState({ index });
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isActive) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isActive]);
  const hasFilled = filledPicks(made).length > 0;
  const listed = [made?.charge ?? [], (isActive ? made?.filled : made?.squadrons) ?? []].flat();
  return (
    <section
      ref={card}
      className="card side-card"
      aria-label={title}
      aria-current={isActive}
      style={{ '--side': color } as CSSProperties}
    >
      <header>
        <button
          className="side-name"
          aria-expanded={isActive}
          title="Pick ships for this side"
          onClick={activate}
        >
          <strong className="path">{made?.name ?? title}</strong>
          <span className="badge">{index === 0 ? 'You' : team === sides[0].team ? 'Ally' : 'Enemy'}</span>
          {fleet && <span className="faint path">{fleet.name}</span>}
        </button>
        <IconButton
          label="Load a fleet"
          icon={FolderOpen}
          onClick={() => attempt(() => (activate(), chooseFleet(index)))}
        />
        <IconButton
          label="Save the fleet"
          icon={Save}
          disabled={!hasFilled && picks.every(({ count }) => count === 0)}
          onClick={() => attempt(() => saveFleet(index, made))}
        />
        {index > 0 && sides.length > LEAST_SIDES && (
          <IconButton label={`Remove side ${index + 1}`} icon={X} onClick={() => removeSide(index)} />
        )}
      </header>
      {made && <Budget side={made} />}
      {isActive && (
        <div className="side-choices">
          <Allegiance catalog={catalog} index={index} />
          <IconButton
            label="Remove the picked ships"
            icon={Eraser}
            disabled={picks.length === 0}
            onClick={() => changeSide(index, { picks: [], fleet: undefined })}
          />
        </div>
      )}
      {isActive && picks.length > 0 && (
        <ul className="picks" aria-label="Picked ships">
          {picks.map((pick) => (
            <PickRow
              key={`${pick.ship} ${pick.fit}`}
              catalog={catalog}
              side={index}
              pick={pick}
              color={color}
            />
          ))}
        </ul>
      )}
      {isActive && made && hasFilled && (
        <p className="filled-in faint">
          Filled in at random
          <button
            className="quiet"
            title="Make them picks, to change or refit them"
            onClick={() => keepFilled(index, made)}
          >
            Keep these
          </button>
        </p>
      )}
      {listed.length > 0 && <SquadronList catalog={catalog} label="Fleet" squadrons={listed} color={color} />}
      {!isActive && <LeftOutShips lines={sortPicks(catalog, picks).leftOut} />}
      {isActive && picks.length === 0 && !hasFilled && (
        <p className="faint">Add ships from the cards, or load a fleet.</p>
      )}
    </section>
  );
}
