import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { modNamed } from '../../../../core/content/catalog';
import { pathIn } from '../../../../core/content/mod';
import type { UsePlace } from '../../../../host/routes/assist';
import { attempt } from '../../../ui/notices';
import { fileNameOf } from '../../../services/files/paths';
import { LongList } from '../../../ui/long-list';
import { openAt, useWorkshop } from '../store';
import { useListing } from './uses';

const ROW_HEIGHT = 24;
const MOST_ROWS = 6;
/** So much of a line is shown before the name, which must stay in view. */
const MOST_LEAD = 28;

function PlaceRow({ place }: { place: UsePlace }): ReactNode {
  const home = useWorkshop(({ catalog }) => modNamed(catalog, place.mod));
  const isOwn = useWorkshop(({ mod }) => mod?.manifest.id === place.mod);
  const { text = '', start = 0, length = 0 } = place.excerpt ?? {};
  const lead = text.slice(0, start).trimStart();
  return (
    <button className="use" onClick={() => attempt(() => openAt(place.file, place))}>
      <code>
        {lead.length > MOST_LEAD ? `…${lead.slice(-MOST_LEAD)}` : lead}
        <mark>{text.slice(start, start + length)}</mark>
        {text.slice(start + length)}
      </code>
      <span className="faint">
        {home && !isOwn && `${place.mod}/`}
        {home ? pathIn(home, place.file) : fileNameOf(place.file)}:{place.line}
      </span>
    </button>
  );
}

/** The uses that were found, or what a renaming changed. */
export function ListingPanel(): ReactNode {
  const { listing } = useListing();
  if (!listing) return null;
  const { title, warning, places, undo } = listing;
  return (
    <section className="listing" aria-label="Uses">
      <header>
        <p role="status">
          {title} <span className="caution">{warning}</span>
        </p>
        {undo && <button onClick={undo}>Undo renaming</button>}
        <button aria-label="Close the list" onClick={() => useListing.setState({ listing: undefined })}>
          <X />
        </button>
      </header>
      <div className="places" style={{ height: Math.min(places.length, MOST_ROWS) * ROW_HEIGHT }}>
        <LongList label="Places" items={places} rowHeight={ROW_HEIGHT}>
          {(place) => <PlaceRow place={place} />}
        </LongList>
      </div>
    </section>
  );
}
