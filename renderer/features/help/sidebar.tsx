import { Fragment, useState, type ReactNode } from 'react';
import { CHAPTERS } from './manual';
import { PlaceLink } from './place-link';
import { search, sectionsOfPage, type ManualSection } from './sections';

function reveal(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'nearest' });
}

function Contents({ open }: { open: string }): ReactNode {
  return CHAPTERS.map(({ title, pages }) => (
    <Fragment key={title}>
      <h3>{title}</h3>
      {pages.map(({ title, file }) =>
        file === open ? (
          <div key={file} ref={reveal}>
            <PlaceLink place={file} aria-current="page">
              {title}
            </PlaceLink>
            {sectionsOfPage(file)
              .filter(({ depth }) => depth === 2)
              .map(({ place, heading }) => (
                <PlaceLink key={place} place={place} className="section">
                  {heading}
                </PlaceLink>
              ))}
          </div>
        ) : (
          <PlaceLink key={file} place={file}>
            {title}
          </PlaceLink>
        ),
      )}
    </Fragment>
  ));
}

function Finds({ finds }: { finds: ManualSection[] }): ReactNode {
  if (finds.length === 0) return <p className="empty">No section has all of those words.</p>;
  return finds.map(({ place, page, heading, depth, text }) => (
    <PlaceLink key={place} place={place} className="find">
      <strong>{depth > 1 ? `${page} › ${heading}` : page}</strong>
      <span className="faint">{text}</span>
    </PlaceLink>
  ));
}

/** The search field, over what it finds or else the contents. */
export function Sidebar({ open, turnTo }: { open: string; turnTo: (place: string) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const finds = typed.trim() ? search(typed) : undefined;
  return (
    <div className="sidebar">
      <input
        type="search"
        aria-label="Search the manual"
        placeholder="Search the manual"
        autoFocus
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={({ key }) => key === 'Enter' && finds?.[0] && turnTo(finds[0].place)}
      />
      <div key={typed} className="scroll" role="navigation" aria-label={finds ? 'Found' : 'Contents'}>
        {finds ? <Finds finds={finds} /> : <Contents open={open} />}
      </div>
    </div>
  );
}
