import type { BattleEvent } from '../../../../core/sim/events';
import type { ShownEventType } from '../worker/shown-events';
import type { BattleView } from './battle-view';
import { EVENT_EFFECTS } from './cues';
import { applyTable, type EventTable } from './event-table';
import { FEED_LINES, type FeedLine } from './feed';

const MOST_MESSAGES = 5;
const MOST_NEWS = 6;
const MOST_NOTICES = 3;

type Unhandled = Exclude<ShownEventType, keyof typeof EVENT_EFFECTS | keyof typeof FEED_LINES>;

/** Every event that reaches the window with no effect and no line in the feed must be here, or nothing would show it. */
const OTHER_EVENTS: Required<Pick<EventTable<void>, Unhandled>> = {
  message(view, { t, text, written = text, from }) {
    const unit = view.numberOf(from ?? '');
    const speaker = unit < 0 ? undefined : { name: view.nameOf(unit), color: view.colorOf(unit) };
    view.messages = [...view.messages, { t, text: written, speaker }].slice(-MOST_MESSAGES);
  },
  objective(view, { t, id, state, reason }) {
    view.notices = [...view.notices, { t, state, reason, text: view.objectiveWords(id) }].slice(
      -MOST_NOTICES,
    );
  },
};

/** Shows an event: on the canvas, in the feed, or as words to the player. */
export function reactTo(view: BattleView, event: BattleEvent): void {
  applyTable(EVENT_EFFECTS, view, event);
  applyTable(OTHER_EVENTS, view, event);
  const line = applyTable<FeedLine | undefined>(FEED_LINES, view, event);
  if (line)
    view.news = [...view.news.filter(({ topic }) => !topic || topic !== line.topic), line].slice(-MOST_NEWS);
}
