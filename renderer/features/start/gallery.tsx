import { SlidersHorizontal } from 'lucide-react';
import { Fragment, useEffect, useState, type ReactNode } from 'react';
import { modNamed } from '../../../core/content/catalog';
import { loadMedals, useMedals } from '../../services/medals';
import { attempt } from '../../ui/notices';
import { groupedByMod } from './gallery-groups';
import { show, useApp, useIsLoading } from '../../services/app-store';
import { promptText } from '../../services/controls/prompt';
import { busyWith } from '../../ui/busy';
import { matcher, searchable } from '../../ui/search';
import { SearchField } from '../../ui/search-field';
import { Door } from '../../ui/door';
import { QuickFightDoor } from './quick-fight-door';
import { ScreenPage } from '../../services/page';
import { ScenarioTile } from './scenario-tile';

/** Another window may have won some since they were last read. */
function followMedals(): () => void {
  const load = (): void => void attempt(loadMedals);
  load();
  addEventListener('focus', load);
  return () => removeEventListener('focus', load);
}

function ModHeading({ mod }: { mod: string }): ReactNode {
  const { catalog, scenarios } = useApp((state) => state.library);
  const bests = useMedals((state) => state.bests);
  const own = scenarios.filter((card) => card.mod === mod);
  return (
    <h3 className="tiles-heading">
      {modNamed(catalog, mod)?.manifest.name ?? mod}
      <span className="faint">
        {own.filter(({ key }) => bests[key]).length} of {own.length} won
      </span>
    </h3>
  );
}

export function Gallery(): ReactNode {
  const { catalog, scenarios } = useApp((state) => state.library);
  useEffect(followMedals, []);
  const isLoading = useIsLoading();
  const [search, setSearch] = useState('');
  const matches = matcher(search);
  const shown = scenarios.filter(({ name = '', briefing = '', mod, difficulty = '' }) =>
    matches(
      searchable(
        `${name} ${promptText(briefing)} ${mod} ${modNamed(catalog, mod)?.manifest.name ?? ''} ${difficulty}`,
      ),
    ),
  );
  return (
    <ScreenPage title="Instant action" isWide>
      <div className="doors banners">
        <QuickFightDoor />
        <Door
          icon={SlidersHorizontal}
          title="Build a skirmish"
          text="Choose the sides, the fleets and the field."
          onClick={() => busyWith('Drawing up a skirmish', () => show('skirmish'))}
        />
      </div>
      <h2>
        Battles from your mods
        <SearchField
          label="Search the battles"

          value={search}
          onChange={setSearch}
        />
      </h2>
      {shown.length === 0 && (
        <p className="faint">
          {isLoading
            ? 'Reading the mods…'
            : scenarios.length > 0
              ? 'No battle matches.'
              : "No enabled mod has a scenario. Save one into a mod's folder, and it appears here."}
        </p>
      )}
      {groupedByMod(shown).map(({ mod, cards }) => (
        <Fragment key={mod}>
          <ModHeading mod={mod} />
          <div className="tiles">
            {cards.map((card) => (
              <ScenarioTile key={card.file} card={card} />
            ))}
          </div>
        </Fragment>
      ))}
    </ScreenPage>
  );
}
