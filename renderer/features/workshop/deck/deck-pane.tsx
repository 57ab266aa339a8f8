import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CODES } from '../../../../core/codes';
import { hasDeck, peopleAboard, planOf } from '../../../../core/content/deck-plan';
import type { Post } from '../../../../core/content/definitions/deck';
import type { UnitType } from '../../../../core/content/definitions/ship';
import { removeChild } from '../../../../core/content/edits/children';
import { idleAboard, withIdle, withPost } from '../../../../core/content/edits/deck';
import { DECK_PATH } from '../../../../core/content/edits/deck-text';
import { LIMITS } from '../../../../core/limits';
import { advised, fullMessage } from '../../../../core/xml/diagnostic';
import { SeverityIcon } from '../../../ui/severity';
import { editOpened, useOpened, type Opened } from '../form/opened';
import { useWorkshop } from '../store';
import { Swatch } from './brushes';
import { Count } from './count';
import { faultsOn } from './faults';
import { editDeck, isDrawable, unitTypeIn, useEasel } from './store';
import { TestRun } from './test-run';

function Faults({ type }: { type: UnitType }): ReactNode {
  const problems = useWorkshop((state) => state.problems);
  return faultsOn(type, problems).map(({ code, message, advice }, i) => (
    <div key={i} className={`problem ${CODES[code].severity}`}>
      <SeverityIcon isError={CODES[code].severity === 'error'} />
      <span>{fullMessage({ message, ...advised(advice) })}</span>
    </div>
  ));
}

interface CrewProps {
  opened: Opened;
  type: UnitType;
}

function PostRow({ opened, type, post }: CrewProps & { post: Post }): ReactNode {
  const { mark, kind, mount = '', crew, start = crew } = post;
  const places = planOf(type.deck).posts.filter(({ declared }) => declared === post).length;
  const room = Math.floor((LIMITS.deckPeople - peopleAboard(type)) / Math.max(1, places));
  const change = (fields: Partial<Post>): void =>
    editDeck(opened, (now) => withPost(now, mark, fields), `Change the post ${mark}`);
  const pick = (): void => useEasel.setState({ picked: mark });
  const drop = (): void => useEasel.setState({ picked: undefined });
  return (
    <tr onPointerEnter={pick} onPointerLeave={drop} onFocus={pick} onBlur={drop}>
      <th scope="row">
        <Swatch brush={post} deck={type.deck} /> <code>{mark}</code> {kind}
        {places > 1 && <span className="faint"> ×{places}</span>}
      </th>
      <td>
        {kind === 'weapon' && (
          <select
            aria-label={`Mount of ${mark}`}
            value={mount}
            onChange={({ target }) => change({ mount: target.value })}
          >
            {!type.mounts.some(({ id }) => id === mount) && (
              <option value={mount} disabled>
                {mount ? `${mount} (gone)` : 'none'}
              </option>
            )}
            {type.mounts.map(({ id }) => (
              <option key={id}>{id}</option>
            ))}
          </select>
        )}
      </td>
      <td>
        <Count
          label={`People that ${mark} needs`}
          value={crew}
          min={1}
          max={crew + room}
          onChange={(next) => change({ crew: next })}
        />
      </td>
      <td>
        <Count
          label={`People who start at ${mark}`}
          value={start}
          min={0}
          max={start + room}
          onChange={(next) => change({ start: next })}
        />
      </td>
    </tr>
  );
}

function Crew({ opened, type }: CrewProps): ReactNode {
  const [idle, aboard] = [idleAboard(type), peopleAboard(type)];
  return (
    <table className="deck-table" aria-label="Posts">
      <thead>
        <tr>
          {['Post', 'Mount', 'Needs', 'Starts'].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {type.deck.posts.map((post, i) => (
          <PostRow key={`${i} ${post.mark}`} opened={opened} type={type} post={post} />
        ))}
        <tr>
          <th scope="row" colSpan={3}>
            Idle <span className="faint">of {aboard} aboard</span>
          </th>
          <td>
            <Count
              label="Idle people"
              value={idle}
              min={0}
              max={idle + LIMITS.deckPeople - aboard}
              onChange={(next) => editDeck(opened, (now) => withIdle(now, next), 'Change the idle crew')}
            />
          </td>
        </tr>
      </tbody>
    </table>
  );
}

/** What goes with the plan: its problems, a test run, and the people at each post. */
export function DeckPane(): ReactNode {
  const { opened } = useOpened();
  const type = unitTypeIn(opened);
  if (!opened || !type || !hasDeck(type))
    return <p className="hull-hint">A deck’s posts and people are listed here.</p>;
  return (
    <div className="scroll">
      <fieldset className="deck-pane" aria-label="Deck" disabled={!opened.isEditable}>
        <Faults type={type} />
        {isDrawable(type) && <TestRun opened={opened} type={type} />}
        {isDrawable(type) && <Crew key={opened.key} opened={opened} type={type} />}
        <button
          onClick={() =>
            editOpened(
              opened,
              (subject, element) => removeChild(subject, element, DECK_PATH),
              'Remove the deck',
            )
          }
        >
          <Trash2 /> Remove the deck
        </button>
      </fieldset>
    </div>
  );
}
