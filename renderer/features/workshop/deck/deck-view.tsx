import { Scan } from 'lucide-react';
import { useEffect, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { hasDeck, planOf } from '../../../../core/content/deck-plan';
import type { Deck } from '../../../../core/content/definitions/deck';
import type { UnitType } from '../../../../core/content/definitions/ship';
import { resized } from '../../../../core/content/edits/deck';
import { withStartingDeck } from '../../../../core/content/edits/deck-starter';
import { geometryOf } from '../../../../core/content/geometry';
import { LIMITS } from '../../../../core/limits';
import { spanOf } from '../../../../core/math/polygon';
import { createCamera } from '../../../canvas/camera';
import { BACKDROP, TableStage, type TableLayer } from '../../../canvas/table-stage';
import { IconButton } from '../../../ui/icon-button';
import { useOpened, type Opened } from '../form/opened';
import { keepFocus } from '../hull/focus';
import { useWorkshop } from '../store';
import { Brushes, brushesFor, nameOfMark } from './brushes';
import { brushwork, finishStroke, paintByKey } from './brushwork';
import { Count } from './count';
import './deck.css';
import { faultsOn } from './faults';
import { paintEasel } from './painting';
import { editDeck, isDrawable, unitTypeIn, useEasel } from './store';

const MARGIN_PIXELS = 16;
const camera = createCamera();

function shownType(): UnitType | undefined {
  return unitTypeIn(useOpened.getState().opened);
}

const easel: TableLayer = {
  paint(context, view) {
    const type = shownType();
    if (type && isDrawable(type))
      paintEasel(context, view, type, useEasel.getState(), faultsOn(type, useWorkshop.getState().problems));
  },
  watch(redraw) {
    const stops = [useOpened.subscribe(redraw), useEasel.subscribe(redraw)];
    return () => stops.forEach((stop) => stop());
  },
};

const LAYERS = [BACKDROP, easel];

function fitDeck(): void {
  const type = shownType();
  const { width, height } = camera.getState();
  if (!type) return;
  const { outline } = geometryOf(type);
  const [[tail, nose], [port, starboard]] = [spanOf(outline, 0), spanOf(outline, 1)];
  const zoom = Math.min(
    (width - MARGIN_PIXELS) / (nose - tail),
    (height - MARGIN_PIXELS) / (starboard - port),
  );
  if (zoom > 0) camera.setState({ x: (tail + nose) / 2, y: (port + starboard) / 2, zoom });
}

function onKeyDown(event: KeyboardEvent, deck: Deck): void {
  if (event.ctrlKey || event.metaKey) return;
  const choice = /^[1-9]$/.test(event.key) && brushesFor(deck).at(Number(event.key) - 1);
  if (choice) useEasel.setState({ brush: choice.brush, refusal: undefined });
  else if (event.key === 'Home') fitDeck();
  else if (!paintByKey(event)) return;
  event.preventDefault();
}

function Readout({ deck, isEditable }: { deck: Deck; isEditable: boolean }): ReactNode {
  const text = useEasel(({ cursor = Infinity, refusal }) => {
    const { width, marks } = planOf(deck);
    if (cursor >= marks.length)
      return 'Drag to paint. Or move with the arrow keys, and paint with Enter or Shift.';
    return (
      refusal ??
      `Row ${Math.floor(cursor / width) + 1}, cell ${(cursor % width) + 1}: ${nameOfMark(deck, marks[cursor])}`
    );
  });
  return (
    <p className="hull-readout" aria-live="polite">
      {isEditable ? text : 'Mend the XML to go on painting.'}
    </p>
  );
}

function Plan({ opened, deck }: { opened: Opened; deck: Deck }): ReactNode {
  const { key, isEditable } = opened;
  const size = useStore(camera, (view) => `${view.width} ${view.height}`);
  useEffect(fitDeck, [key, size]);
  const { width, height } = planOf(deck);
  const resize = (change: { width: number } | { height: number }): void =>
    editDeck(opened, (type) => resized(type, { width, height, ...change }), 'Resize the deck');
  return (
    <>
      <fieldset className="hull-bar deck-bar" aria-label="Deck tools" disabled={!isEditable}>
        <Brushes deck={deck} />
        <span key={key} className="deck-size">
          <Count
            label="Cells from tail to nose"
            value={width}
            min={1}
            max={Math.floor(LIMITS.deckCells / height)}
            onChange={(next) => resize({ width: next })}
          />
          ×
          <Count
            label="Rows"
            value={height}
            min={1}
            max={Math.floor(LIMITS.deckCells / width)}
            onChange={(next) => resize({ height: next })}
          />
        </span>
        <IconButton label="Fit the deck" icon={Scan} onClick={fitDeck} />
      </fieldset>
      <div ref={keepFocus} className="table-frame" data-cursor="place">
        <TableStage
          camera={camera}
          layers={LAYERS}
          pointer={brushwork}
          aria-label="Deck plan"
          onKeyDown={(event) => onKeyDown(event, deck)}
          onKeyUp={({ key }) => key === 'Shift' && finishStroke()}
          onBlur={finishStroke}
        />
      </div>
      <Readout deck={deck} isEditable={isEditable} />
    </>
  );
}

function NoPlan({ opened, type }: { opened: Opened; type: UnitType }): ReactNode {
  if (hasDeck(type))
    return <p className="hull-hint">This deck cannot be drawn until its errors are mended.</p>;
  return (
    <div className="hull-hint deck-start">
      <p>With a deck, people man this hull’s posts and carry ammunition to its guns.</p>
      <button
        className="primary"
        disabled={!opened.isEditable}
        onClick={() => editDeck(opened, withStartingDeck, 'Start a deck')}
      >
        Start a deck
      </button>
      {type.hull.crew > LIMITS.deckPeople && (
        <p>Its crew will be cut to {LIMITS.deckPeople}, the most that a deck holds.</p>
      )}
    </div>
  );
}

/** Takes the drawing's place while the Deck tab is open. */
export function DeckView(): ReactNode {
  const { opened } = useOpened();
  const type = unitTypeIn(opened);
  return (
    <div className="hull-view">
      {!opened || !type ? (
        <p className="hull-hint">Put the cursor in a ship, a station or a base to paint its deck.</p>
      ) : isDrawable(type) ? (
        <Plan opened={opened} deck={type.deck} />
      ) : (
        <NoPlan opened={opened} type={type} />
      )}
    </div>
  );
}
