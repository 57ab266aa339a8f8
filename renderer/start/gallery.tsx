import { PencilRuler, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { titleOf } from '../../core/scenario/scenario';
import { attempt, useApp, useIsLoading } from '../app-store';
import { playScenario } from '../editor/play';
import { openFile } from '../files/open';
import { Page } from './page';

async function play(file: string): Promise<void> {
  if (await openFile(file)) await playScenario();
}

export function Gallery(): ReactNode {
  const scenarios = useApp((state) => state.library.scenarios);
  const isLoading = useIsLoading();
  return (
    <Page title="Instant action" lead="The battles that come with your mods.">
      {scenarios.length === 0 && (
        <p className="faint">
          {isLoading
            ? 'Reading the mods…'
            : "No enabled mod has a scenario. Save one into a mod's folder, and it appears here."}
        </p>
      )}
      {scenarios.map((card) => (
        <section key={card.file} className="card listing" aria-label={titleOf(card)}>
          <div className="two-lines">
            <strong>{titleOf(card)}</strong>
            <p>{card.briefing}</p>
            <span className="faint">
              {card.units} units · {card.mod}
            </span>
          </div>
          <button onClick={() => attempt(() => openFile(card.file))}>
            <PencilRuler /> Edit
          </button>
          <button className="primary" onClick={() => attempt(() => play(card.file))}>
            <Play /> Play
          </button>
        </section>
      ))}
    </Page>
  );
}
