import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { show, useApp, useIsLoading } from '../../services/app-store';
import { promptText } from '../../services/controls/prompt';
import { busyWith } from '../../ui/busy';
import { matcher, searchable } from '../../ui/search';
import { SearchField } from '../../ui/search-field';
import { Door } from '../../ui/door';
import { QuickFightDoor } from './quick-fight-door';
import { ScreenPage } from '../../services/page';
import { ScenarioTile } from './scenario-tile';

export function Gallery(): ReactNode {
  const scenarios = useApp((state) => state.library.scenarios);
  const isLoading = useIsLoading();
  const [search, setSearch] = useState('');
  const matches = matcher(search);
  const shown = scenarios.filter(({ name = '', briefing = '', mod }) =>
    matches(searchable(`${name} ${promptText(briefing)} ${mod}`)),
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
      <div className="tiles">
        {shown.map((card) => (
          <ScenarioTile key={card.file} card={card} />
        ))}
      </div>
    </ScreenPage>
  );
}
