import { Dices, PencilRuler, Play, Plus } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { capitalised } from '../../../core/capitalised';
import type { Catalog } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { counted } from '../../../core/counted';
import { rostersOf, usable } from '../../../core/scenario/generators/rosters';
import { generateSkirmish, usualPoints, type Skirmish } from '../../../core/scenario/generators/skirmish';
import {
  ANY,
  ENEMY_POINTS,
  MOST_POINTS,
  MOST_SIDES,
  NONE,
  SETUPS,
} from '../../../core/scenario/generators/skirmish-terms';
import { MOST_SEED } from '../../../core/scenario/elements/scenario';
import { sketchOf } from '../../../core/scenario/sketch';
import { viewScenario } from '../../../core/scenario/view';
import { attempt } from '../../ui/notices';
import { SketchPicture } from '../../canvas/sketch-picture';
import { tryGenerating, freshSeed, openGenerated } from './generating';
import { wholeIn } from '../../ui/whole-number';
import { LeftOutMods, useEnabledMods } from '../../services/catalog/battle-mods';
import { ScreenPage } from '../../services/page';
import { IconButton } from '../../ui/icon-button';
import { SideCard } from './side-card';
import { addSide, useSkirmish, type SkirmishChoices } from './store';
import { useApp } from '../../services/app-store';

function skirmishOf(catalog: Catalog, { seed, points, ...rest }: SkirmishChoices): Skirmish {
  return generateSkirmish(catalog, {
    ...rest,
    seed: wholeIn(seed, 0, MOST_SEED, 'seed'),
    points: points === undefined ? usualPoints(catalog) : wholeIn(points, 1, MOST_POINTS, 'budget'),
  });
}

interface ChoiceProps {
  label: string;
  name: 'setup' | 'difficulty' | 'environment';
  options: string[][];
}

/** Each option is a value and its label. A value whose mod has gone stays listed, so that it can be changed. */
function Choice({ label, name, options }: ChoiceProps): ReactNode {
  const value = useSkirmish((state) => state[name]);
  const listed = options.some(([each]) => each === value)
    ? options
    : [...options, [value, `${value} (not loaded)`]];
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => useSkirmish.setState({ [name]: event.target.value })}>
        {listed.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function Terms({ catalog }: { catalog: Catalog }): ReactNode {
  const { points, seed } = useSkirmish();
  const usual = useMemo(() => tryGenerating(() => usualPoints(catalog)), [catalog]);
  const environments = usable(catalog, 'environment').map((entry) => [
    entry.key,
    displayName(entry.value ?? entry),
  ]);
  return (
    <div className="generator-options">
      <Choice
        label="Set-up"
        name="setup"
        options={Object.entries(SETUPS).map(([name, { label }]) => [name, label])}
      />
      <label>
        Points
        <input
          inputMode="numeric"
          value={points ?? (typeof usual === 'number' ? usual : '')}
          onChange={(event) => useSkirmish.setState({ points: event.target.value })}
        />
      </label>
      <Choice
        label="Difficulty"
        name="difficulty"
        options={Object.keys(ENEMY_POINTS).map((level) => [level, capitalised(level)])}
      />
      <Choice
        label="Environment"
        name="environment"
        options={[[ANY, 'Any'], [NONE, 'None'], ...environments]}
      />
      <label>
        Seed
        <input
          inputMode="numeric"
          value={seed}
          onChange={(event) => useSkirmish.setState({ seed: event.target.value })}
        />
      </label>
      <IconButton
        label="Another seed"
        icon={Dices}
        data-repeats
        onClick={() => useSkirmish.setState({ seed: freshSeed() })}
      />
    </div>
  );
}

function Preview({ catalog, skirmish }: { catalog: Catalog; skirmish: Skirmish }): ReactNode {
  const loaded = useApp((state) => state.library.catalog);
  const sketch = useMemo(() => sketchOf(viewScenario(skirmish.document, { catalog })), [catalog, skirmish]);
  return (
    <>
      <SketchPicture catalog={loaded} sketch={sketch} label="The table" width={560} height={330} />
      <strong>{skirmish.title}</strong>
      <p>{skirmish.briefing}</p>
      <p className="faint">
        {sketch.sides.map(({ name, units }) => `${name}: ${counted(units, 'unit')}`).join(' · ')}
      </p>
    </>
  );
}

export function SkirmishScreen(): ReactNode {
  const { catalog, isLoading, ...unused } = useEnabledMods();
  const choices = useSkirmish();
  // A large skirmish takes a moment, and what is typed shows first.
  const settled = useDeferredValue(choices);
  const skirmish = useMemo(() => tryGenerating(() => skirmishOf(catalog, settled)), [catalog, settled]);
  const rosters = useMemo(() => rostersOf(catalog), [catalog]);
  const isRefused = typeof skirmish === 'string';
  const open = (plays: boolean): void =>
    attempt(() => openGenerated(skirmishOf(catalog, choices).document, plays));
  return (
    <ScreenPage title="Skirmish" back="gallery" isWide>
      <Terms catalog={catalog} />
      <LeftOutMods {...unused} />
      <div className="skirmish">
        <div className="side-cards">
          {choices.sides.map((_, i) => (
            <SideCard
              key={i}
              catalog={catalog}
              rosters={rosters}
              index={i}
              made={isRefused ? undefined : skirmish.sides.at(i)}
            />
          ))}
          {choices.sides.length < MOST_SIDES && (
            <button onClick={addSide}>
              <Plus /> Add a side
            </button>
          )}
        </div>
        <section className="card tile" aria-label="Preview">
          {isRefused ? (
            <p className={isLoading ? 'sketch faint' : 'sketch error-text'} role="status">
              {isLoading ? 'Reading the mods…' : skirmish}
            </p>
          ) : (
            <Preview catalog={catalog} skirmish={skirmish} />
          )}
          <footer>
            <button disabled={isRefused} onClick={() => open(false)}>
              <PencilRuler /> Open in the editor
            </button>
            <button className="primary" disabled={isRefused} onClick={() => open(true)}>
              <Play /> Play
            </button>
          </footer>
        </section>
      </div>
    </ScreenPage>
  );
}
