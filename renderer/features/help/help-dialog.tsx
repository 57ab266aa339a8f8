import { ArrowLeft, House, X } from 'lucide-react';
import { useEffect, useRef, useState, useTransition, type ReactNode } from 'react';
import { holdBattle } from '../../services/battle/open';
import { Modal } from '../../ui/modal';
import { CONTENTS, fileOf, resolveLink } from './manual';
import { ANCHOR_PREFIX, PageText } from './page-text';
import { Turning } from './place-link';
import { Sidebar } from './sidebar';
import './help.css';

interface Visit {
  place: string;
  /** The visit before this one, and how far it had been scrolled. */
  back?: Visit;
  scrollTop?: number;
}

function Reader({ start, onClose }: { start: string; onClose: () => void }): ReactNode {
  const [visit, setVisit] = useState<Visit>({ place: start });
  // The references take a moment to lay out.
  const [isTurning, startTurning] = useTransition();
  const article = useRef<HTMLElement>(null);
  const { place, back } = visit;

  useEffect(() => {
    const heading = document.getElementById(ANCHOR_PREFIX + visit.place.split('#')[1]);
    if (heading && visit.scrollTop === undefined) heading.scrollIntoView();
    else article.current?.scrollTo(0, visit.scrollTop ?? 0);
  }, [visit]);

  const go = (next: Visit): void => {
    article.current?.focus();
    startTurning(() => setVisit(next));
  };
  const turnTo = (next: string): void =>
    go({ place: next, back: { ...visit, scrollTop: article.current?.scrollTop } });

  return (
    <Turning value={turnTo}>
      <div className="help-bar">
        <button className="quiet" disabled={!back} onClick={() => back && go(back)}>
          <ArrowLeft /> Back
        </button>
        <button className="quiet" onClick={() => turnTo(CONTENTS)}>
          <House /> Contents
        </button>
        {isTurning && <progress aria-label="Opening the page" />}
        <button className="icon end" aria-label="Close" title="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      <Sidebar open={fileOf(place)} turnTo={turnTo} />
      <article ref={article} tabIndex={0} aria-label="Page">
        <PageText key={fileOf(place)} file={fileOf(place)} />
      </article>
    </Turning>
  );
}

export function HelpDialog({ page, onClose }: { page: string; onClose: () => void }): ReactNode {
  useEffect(holdBattle, []);
  return (
    <Modal title="Manual" className="help" onCancel={onClose}>
      <Reader start={resolveLink(page, CONTENTS)} onClose={onClose} />
    </Modal>
  );
}
