import { PencilRuler, Play, TriangleAlert } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { definitionOf } from '../../../core/content/catalog';
import { capitalised } from '../../../core/capitalised';
import { describeMedal, MEDALS, type MedalRule } from '../../../core/report/summary/medals';
import { counted } from '../../../core/counted';
import { titleOf } from '../../../core/scenario/elements/scenario';
import type { SketchedSide } from '../../../core/scenario/sketch';
import type { Glance, ScenarioCard } from '../../../host/mods/scenario-cards';
import { api, bodyOf } from '../../services/api';
import { useApp } from '../../services/app-store';
import { attempt, messageOf } from '../../ui/notices';
import { promptText } from '../../services/controls/prompt';
import { SketchPicture } from '../../canvas/sketch-picture';
import { Thumbnail } from '../../canvas/thumbnail';
import { scenarioEditor } from '../../services/scenario/editor';
import { describeBest, MedalBadge, useMedals } from '../../services/medals';
import { openFile } from '../../services/files/open';

const MOST_SIDES_SHOWN = 4;
/** A tile that is only scrolled past asks for nothing. */
const LINGER_MILLISECONDS = 60;

export async function playCard({ file, key }: ScenarioCard): Promise<void> {
  const whence = useApp.getState().screen;
  if (await openFile(file)) await scenarioEditor.get().play(whence, { galleryKey: key });
}

/** Fetches while the element is in view, and again when the mods change. A string says why it could not. */
function useGlance(card: ScenarioCard): [Glance | string | undefined, (element: HTMLElement) => () => void] {
  const [isInView, setInView] = useState(false);
  const [known, setKnown] = useState<{ card: ScenarioCard; glance: Glance | string }>();
  const watch = useCallback((element: HTMLElement) => {
    const observer = new IntersectionObserver((entries) =>
      setInView(entries[entries.length - 1].isIntersecting),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const isDue = isInView && known?.card !== card && !card.fault;
  useEffect(() => {
    if (!isDue) return;
    let isWanted = true;
    const timer = setTimeout(() => {
      void bodyOf(api.glance.$get({ query: { file: card.file } }))
        .catch(messageOf)
        .then((glance) => isWanted && setKnown({ card, glance }));
    }, LINGER_MILLISECONDS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [card, isDue]);
  return [card.fault ?? known?.glance, watch];
}

function Sides({ sides }: { sides: SketchedSide[] }): ReactNode {
  const catalog = useApp((state) => state.library.catalog);
  return (
    <ul className="tile-sides" aria-label="Sides">
      {sides.slice(0, MOST_SIDES_SHOWN).map(({ name, color, units, isPlayer, largest }, i) => {
        const type = definitionOf(catalog, 'ship', largest ?? '');
        return (
          <li key={i}>
            {type && <Thumbnail catalog={catalog} type={type} color={color} size={24} />}
            {name}
            {isPlayer && ' (you)'} <span className="faint">{units}</span>
          </li>
        );
      })}
      {sides.length > MOST_SIDES_SHOWN && (
        <li className="faint">and {sides.length - MOST_SIDES_SHOWN} more</li>
      )}
    </ul>
  );
}

function faultIn(glance: Glance | string | undefined): string | undefined {
  if (typeof glance !== 'object') return glance;
  return (
    glance.firstError && `${glance.firstError}${glance.errors > 1 ? ` (and ${glance.errors - 1} more)` : ''}`
  );
}

/** The player's best, and what the next medal takes. */
function Standing({ card, rule }: { card: ScenarioCard; rule?: MedalRule }): ReactNode {
  const best = useMedals(({ bests }) => bests[card.key]);
  if (!best) return null;
  const next = MEDALS.at(MEDALS.indexOf(best.medal) + 1);
  return (
    <div className="tile-standing">
      <MedalBadge medal={best.medal} /> <span className="faint">{describeBest(best)}</span>
      {next && rule && (
        <div className="faint">
          For {next}: {describeMedal(next, rule).toLowerCase()}.
        </div>
      )}
    </div>
  );
}

export function ScenarioTile({ card }: { card: ScenarioCard }): ReactNode {
  const catalog = useApp((state) => state.library.catalog);
  const [glance, watch] = useGlance(card);
  const sketch = typeof glance === 'object' ? glance.sketch : undefined;
  const fault = faultIn(glance);
  const title = titleOf(card);
  const briefing = promptText(card.briefing ?? '');
  const later = sketch ? sketch.sides.reduce((sum, { units }) => sum + units, 0) - card.units : 0;
  return (
    <section ref={watch} className="card tile" aria-label={title}>
      {sketch ? (
        <SketchPicture
          catalog={catalog}
          sketch={sketch}
          label={`The table of ${title}`}
          width={368}
          height={160}
        />
      ) : (
        <div className="sketch" />
      )}
      <div className="tile-title">
        <strong>{title}</strong>
        {card.difficulty && <span className="difficulty">{capitalised(card.difficulty)}</span>}
      </div>
      {fault ? (
        <p className="error-text" title={fault}>
          <TriangleAlert /> Cannot be played. {fault}
        </p>
      ) : (
        <p title={briefing}>{briefing}</p>
      )}
      <Standing card={card} rule={typeof glance === 'object' ? glance.medalRule : undefined} />
      <Sides sides={sketch?.sides ?? []} />
      <footer>
        <span className="faint grow">
          {!card.fault && `${counted(card.units, 'unit')}${later > 0 ? `, ${later} to come` : ''}`}
        </span>
        <button disabled={card.fault !== undefined} onClick={() => attempt(() => openFile(card.file))}>
          <PencilRuler /> Edit
        </button>
        <button
          className="primary"
          disabled={fault !== undefined}
          onClick={() => attempt(() => playCard(card))}
        >
          <Play /> Play
        </button>
      </footer>
    </section>
  );
}
