import { PencilRuler, Play } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import type { Catalog } from '../../../core/content/catalog';
import { generateSkirmish, type Skirmish } from '../../../core/scenario/generators/skirmish';
import { pointsToPayFor } from '../../../core/scenario/generators/skirmish-forces';
import { sketchOf } from '../../../core/scenario/sketch';
import { viewScenario } from '../../../core/scenario/view';
import { SketchPicture } from '../../canvas/sketch-picture';
import { attempt } from '../../ui/notices';
import { openGenerated, tryGenerating } from './generating';
import { optionsOf } from './options';
import { useSkirmish, type SkirmishChoices } from './store';

function skirmishOf(catalog: Catalog, choices: SkirmishChoices): Skirmish {
  return generateSkirmish(catalog, optionsOf(catalog, choices));
}

function Table({ catalog, skirmish }: { catalog: Catalog; skirmish: Skirmish }): ReactNode {
  const sketch = useMemo(() => sketchOf(viewScenario(skirmish.document, { catalog })), [catalog, skirmish]);
  return (
    <>
      <SketchPicture catalog={catalog} sketch={sketch} label="The table" width={440} height={170} />
      <div title={skirmish.briefing}>
        <strong>{skirmish.title}</strong>
        <p className="faint">{skirmish.briefing}</p>
      </div>
    </>
  );
}

/** Offers the least budget that pays for what is picked, if the present one does not. */
function RaiseBudget({ catalog, choices }: { catalog: Catalog; choices: SkirmishChoices }): ReactNode {
  const needed = tryGenerating(() => {
    const options = optionsOf(catalog, choices);
    const points = pointsToPayFor(catalog, options);
    return points > options.points && points;
  });
  if (typeof needed !== 'number') return null;
  return (
    <button onClick={() => useSkirmish.setState({ points: String(needed) })}>
      Raise the budget to {needed}
    </button>
  );
}

/** The skirmish that the choices make, or why they make none, and the way into it. */
export function Preview({ catalog }: { catalog: Catalog }): ReactNode {
  // A large skirmish takes a moment, and what is typed shows first.
  const choices = useDeferredValue(useSkirmish());
  const skirmish = useMemo(() => tryGenerating(() => skirmishOf(catalog, choices)), [catalog, choices]);
  const isRefused = typeof skirmish === 'string';
  const open = (plays: boolean): void =>
    attempt(() => openGenerated(skirmishOf(catalog, useSkirmish.getState()).document, plays));
  return (
    <section className="card skirmish-preview" aria-label="Preview">
      {isRefused ? (
        <div className="error-text" role="status">
          {skirmish}
          <RaiseBudget catalog={catalog} choices={choices} />
        </div>
      ) : (
        <Table catalog={catalog} skirmish={skirmish} />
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
  );
}
