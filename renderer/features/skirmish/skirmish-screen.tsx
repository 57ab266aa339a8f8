import { ArrowLeft, Plus } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Catalog } from '../../../core/content/catalog';
import { pickOf } from '../../../core/scenario/generators/picks';
import { rosterKey } from '../../../core/scenario/generators/rosters';
import { sortPicks } from '../../../core/scenario/generators/saved-fleets';
import type { Side } from '../../../core/scenario/generators/skirmish';
import { MOST_SIDES } from '../../../core/scenario/generators/skirmish-terms';
import { show } from '../../services/app-store';
import { LeftOutMods, useEnabledMods } from '../../services/catalog/battle-mods';
import { TopBar } from '../../services/commands/top-bar';
import { ShipPicker } from '../../services/ships/ship-picker';
import { attempt } from '../../ui/notices';
import { sidesOf } from './options';
import { Preview } from './preview';
import { refit } from './refitting';
import { SideCard } from './side-card';
import { addPicks, addSide, pickerStore, useActiveSide, useSkirmish } from './store';
import { Terms } from './terms';

/** The cards, which add to the active side. */
function Ships({ catalog, sides }: { catalog: Catalog; sides: Side[] }): ReactNode {
  const { index } = useActiveSide();
  const picks = useSkirmish((state) => state.sides[index].picks);
  const side = sides.at(index);
  return (
    <ShipPicker
      catalog={catalog}
      store={pickerStore}
      first={side && rosterKey(side.roster)}
      onPick={(ship) => addPicks(index, [pickOf(ship, 1)])}
      fleet={{
        counts: new Map(sortPicks(catalog, picks).squadrons.map(({ ship, count }) => [ship.key, count])),
        onRemove: (ship) => addPicks(index, [pickOf(ship, -1)]),
        onRefit: (ship) => attempt(() => refit(index, pickOf(ship, 1), side?.color)),
      }}
    />
  );
}

function Builder({ catalog }: { catalog: Catalog }): ReactNode {
  const choices = useSkirmish();
  const sides = useMemo(() => sidesOf(catalog, choices), [catalog, choices]);
  return (
    <>
      <div className="skirmish-ships">
        <Ships catalog={catalog} sides={sides} />
      </div>
      <div className="skirmish-sides">
        <div className="side-cards scroll">
          {choices.sides.map((_, i) => (
            <SideCard key={i} catalog={catalog} index={i} made={sides.at(i)} />
          ))}
          {choices.sides.length < MOST_SIDES && (
            <button className="quiet" onClick={addSide}>
              <Plus /> Add a side
            </button>
          )}
        </div>
        <Preview catalog={catalog} />
      </div>
    </>
  );
}

export function SkirmishScreen(): ReactNode {
  const { catalog, isLoading, ...unused } = useEnabledMods();
  return (
    <div className="screen">
      <TopBar>
        <span className="divider" />
        <button className="quiet" onClick={() => show('gallery')}>
          <ArrowLeft /> Back
        </button>
        <h1 className="title">Skirmish</h1>
      </TopBar>
      <main className="skirmish grow">
        <div className="skirmish-terms">
          <Terms catalog={catalog} />
          <LeftOutMods {...unused} />
        </div>
        {isLoading ? (
          <p className="skirmish-ships empty fill" role="status">
            Reading the mods…
          </p>
        ) : (
          <Builder catalog={catalog} />
        )}
      </main>
    </div>
  );
}
