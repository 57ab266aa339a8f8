import type { ReactNode } from 'react';
import { capitalised } from '../../../core/capitalised';
import { displayName } from '../../../core/content/definitions/common';
import { MIRROR_FACTIONS } from '../../../core/lab/mirror';
import { COMMANDER_LEVELS, type CommanderLevel } from '../../../core/scenario/elements/objects';
import { dressFactions, type DressedFaction } from '../../../core/scenario/factions';
import { rosterKey, rosterName, rostersOf } from '../../../core/scenario/generators/rosters';
import { useApp } from '../../services/app-store';
import { LeftOutMods, useEnabledMods } from '../../services/catalog/battle-mods';
import { useAnswer } from '../../ui/use-answer';
import { useChoices } from './store';
import { viewOfScenario } from './studying';
import { Typed } from './typed';

interface CommanderChoiceProps {
  faction: { id: string; name?: string };
  /** The level that the scenario gives it. Choosing that again leaves the faction to the scenario. */
  written?: CommanderLevel;
  field: 'commanders' | 'rivals';
}

function CommanderChoice({ faction, written, field }: CommanderChoiceProps): ReactNode {
  const chosen = Object.entries(useChoices((choices) => choices[field]));
  const choose = (level: CommanderLevel): void => {
    const all = Object.entries({ ...Object.fromEntries(chosen), [faction.id]: level });
    const kept = all.filter(([id]) => id !== faction.id || level !== written);
    useChoices.setState({ [field]: Object.fromEntries(kept) });
  };
  return (
    <label>
      Commander of {displayName(faction)}
      <select
        value={chosen.find(([id]) => id === faction.id)?.[1] ?? written}
        onChange={({ target }) => choose(target.value as CommanderLevel)}
      >
        {COMMANDER_LEVELS.map((level) => (
          <option key={level} value={level}>
            {capitalised(level)}
            {level === written && ' (as written)'}
          </option>
        ))}
      </select>
    </label>
  );
}

async function factionsIn(scenario: string | undefined): Promise<DressedFaction[]> {
  const view = await viewOfScenario(scenario);
  return dressFactions(view.scenario.factions, view.catalog);
}

/** What is wrong with the scenario is said when the study is run. */
export function ScenarioCommanders({ scenario }: { scenario: string | undefined }): ReactNode {
  const serial = useApp((state) => state.library.serial);
  const { answer: factions = [] } = useAnswer(() => factionsIn(scenario), `${scenario} ${serial}`);
  const chosen = useChoices((choices) => choices.commanders);
  const changed = factions.filter(({ id }) => Object.hasOwn(chosen, id)).length;
  return (
    <details className="lab-commanders">
      <summary>
        Commanders <span className="faint">{changed > 0 ? `${changed} changed` : 'as written'}</span>
      </summary>
      {factions.map((faction) => (
        <CommanderChoice key={faction.id} faction={faction} written={faction.commander} field="commanders" />
      ))}
    </details>
  );
}

export function MirrorTerms(): ReactNode {
  const { catalog, ...unused } = useEnabledMods();
  const chosen = useChoices((choices) => choices.roster);
  const rosters = rostersOf(catalog);
  return (
    <>
      {MIRROR_FACTIONS.map((faction) => (
        <CommanderChoice key={faction.id} faction={faction} field="rivals" />
      ))}
      <label>
        Ships of
        <select value={chosen} onChange={({ target }) => useChoices.setState({ roster: target.value })}>
          <option value="">Each faction in turn</option>
          {rosters.map((roster) => (
            <option key={rosterKey(roster)} value={rosterKey(roster)}>
              {rosterName(roster)}
            </option>
          ))}
          {chosen && !rosters.map(rosterKey).includes(chosen) && (
            <option value={chosen}>{chosen} (not enabled)</option>
          )}
        </select>
      </label>
      <LeftOutMods {...unused} />
      <Typed label="Points a side" name="points" placeholder="As in a skirmish" />
    </>
  );
}
