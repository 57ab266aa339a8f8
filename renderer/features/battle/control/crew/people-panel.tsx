import { useEffect, type ReactNode } from 'react';
import type { Staffing } from '../../../../../core/sim/crew/staffing';
import { POST_COLORS, POST_GLYPHS } from '../../../../canvas/deck-art';
import { DOINGS } from '../../../../services/battle/paint/decks';
import { firingOf, postNames } from '../../../../services/battle/view/deck-wording';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { KeyedButton, KeyHints } from '../keyed';
import {
  aboardNow,
  crewedShips,
  goAboard,
  handsFor,
  lookAboard,
  man,
  PEOPLE,
  peopleAt,
  type Aboard,
} from './people';
import { pick, selected } from '../selecting/selection';
import { inBattle, useControl } from '../store';

const HINTS = [
  ['Right-click', 'man a post'],
  ['Alt', 'box the idle'],
] as const;

interface PostProps {
  battleView: BattleView;
  aboard: Aboard;
  post: number;
  name: string;
  staffing: Staffing;
}

function PostRow({ battleView, aboard: { unit, deck }, post, name, staffing }: PostProps): ReactNode {
  const { units, mounts } = battleView.frame;
  const { kind, crew, gun, load } = deck.posts[post];
  const { present, assigned, isLost, isManned } = staffing;
  const hands = handsFor(battleView, post);
  const rounds = load > 0 ? mounts.ready[units.firstMount[unit] + gun] : undefined;
  const coming = assigned > present ? `, ${assigned - present} coming` : '';
  return (
    <li aria-label={name}>
      <button
        className="quiet"
        title="Select its crew"
        onClick={({ shiftKey }) => pick(battleView, PEOPLE, peopleAt(battleView, post), shiftKey)}
      >
        <svg viewBox="-10 -10 20 20" stroke={POST_COLORS[kind]} aria-hidden>
          <path d={POST_GLYPHS[kind]} />
        </svg>
        <span className="path">{name}</span>{' '}
        <span data-short={!isManned || undefined}>{isLost ? 'lost' : `${present} of ${crew}${coming}`}</span>{' '}
        {gun >= 0 && !isLost && (
          <small className="faint">
            {rounds !== undefined && <span data-short={rounds === 0 || undefined}>{rounds} at hand, </span>}
            {firingOf(battleView, unit, gun)}
          </small>
        )}
      </button>
      <button
        aria-label={`Man ${name}`}
        title="Send the selected here. With nobody selected, send the nearest who is idle."
        disabled={hands.length === 0}
        onClick={() => man(battleView, hands, post)}
      >
        Man
      </button>
    </li>
  );
}

function Crew({ battleView, aboard }: Pick<PostProps, 'battleView' | 'aboard'>): ReactNode {
  const { unit, deck } = aboard;
  const names = postNames(deck);
  return (
    <>
      <p role="status" aria-live="off">
        {battleView.frame.units.crew[unit]} of {deck.people} alive, {peopleAt(battleView, -1).length} idle,{' '}
        <strong>{selected(battleView, PEOPLE).length} selected</strong>
      </p>
      <div className="selection-actions">
        <KeyedButton id="select-idle">Select idle</KeyedButton>
        <KeyedButton id="release-people">Release</KeyedButton>
      </div>
      <ul aria-label="Posts">
        {battleView.decks.get(unit)?.posts.map((staffing, post) => (
          <PostRow
            key={post}
            battleView={battleView}
            aboard={aboard}
            post={post}
            name={names[post]}
            staffing={staffing}
          />
        ))}
      </ul>
      <p className="key-hints faint">
        {Object.entries(DOINGS).map(([doing, color]) => (
          <span key={doing}>
            <i style={{ background: color }} /> {doing}
          </span>
        ))}
      </p>
      <KeyHints hints={HINTS} />
    </>
  );
}

export function PeoplePanel({ battleView }: { battleView: BattleView }): ReactNode {
  useControl((state) => state.people);
  // Not on entering the mode: until the seat has changed, a cockpit still holds the camera.
  useEffect(() => inBattle(lookAboard)(), []);
  const aboard = aboardNow(battleView);
  const ships = crewedShips(battleView);
  return (
    <section className="card people-panel" aria-label="People">
      <header>
        <select
          aria-label="Ship"
          value={aboard?.unit ?? ''}
          onChange={({ target }) => goAboard(battleView, Number(target.value))}
        >
          {!aboard && (
            <option value="" disabled>
              {ships.length > 0 ? 'Choose a ship' : 'No crewed ship is left'}
            </option>
          )}
          {ships.map((unit) => (
            <option key={unit} value={unit}>
              {battleView.nameOf(unit)}
            </option>
          ))}
        </select>
        <KeyedButton id="zoom-to-own">Zoom to</KeyedButton>
      </header>
      {aboard && <Crew battleView={battleView} aboard={aboard} />}
    </section>
  );
}
