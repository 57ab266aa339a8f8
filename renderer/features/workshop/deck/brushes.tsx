import type { ReactNode } from 'react';
import { capitalised } from '../../../../core/capitalised';
import { CORRIDOR, WALL } from '../../../../core/content/deck-plan';
import { POST_KINDS, type Deck } from '../../../../core/content/definitions/deck';
import type { Brush } from '../../../../core/content/edits/deck';
import { clamp } from '../../../../core/math/vector';
import { DECK_COLORS, POST_COLORS, POST_GLYPHS } from '../../../canvas/deck-art';
import { useEasel } from './store';

/** Floors that any deck can be given, with their speeds as multiples of its corridors'. */
const USUAL_FLOORS = [
  { name: 'Walkway', mark: '=', pace: 2 },
  { name: 'Crawlspace', mark: '~', pace: 0.5 },
];

export function nameOfMark({ floors, posts }: Deck, mark: string): string {
  const post = posts.find((each) => each.mark === mark);
  const floor = floors.find((each) => each.mark === mark);
  if (post) return `${post.kind} post ${mark}${post.mount ? ` for ${post.mount}` : ''}`;
  if (floor) return `floor ${mark}, ${floor.speed} cells a second`;
  return mark === WALL ? 'wall' : mark === CORRIDOR ? 'corridor' : `unknown mark ${mark}`;
}

/** In the order of the bar, and of the keys from 1 to 9. */
export function brushesFor(deck: Deck): { name: string; brush: Brush }[] {
  const usual = USUAL_FLOORS.map(({ name, mark, pace }) => {
    const speed = deck.floors.find((each) => each.mark === mark)?.speed ?? clamp(deck.speed * pace, 0.1, 30);
    return { name, brush: { mark, speed } };
  });
  const own = deck.floors.filter(
    ({ mark }) => mark !== CORRIDOR && !USUAL_FLOORS.some((each) => each.mark === mark),
  );
  return [
    { name: 'Corridor', brush: { mark: CORRIDOR } },
    { name: 'Wall', brush: { mark: WALL } },
    ...POST_KINDS.map((kind) => ({ name: `${capitalised(kind)} post`, brush: { kind } })),
    ...usual,
    ...own.map(({ mark, speed }) => ({ name: `Floor ${mark}`, brush: { mark, speed } })),
  ];
}

export function Swatch({ brush, deck }: { brush: Brush; deck: Deck }): ReactNode {
  if ('kind' in brush)
    return (
      <svg className="swatch" viewBox="-10 -10 20 20" aria-hidden>
        <path
          d={POST_GLYPHS[brush.kind]}
          fill="none"
          stroke={POST_COLORS[brush.kind]}
          strokeWidth={1.5}
          strokeLinecap="round"
        />
      </svg>
    );
  const { mark, speed = deck.speed } = brush;
  const { wall, slow, corridor, fast } = DECK_COLORS;
  const background = mark === WALL ? wall : [slow, corridor, fast][1 + Math.sign(speed - deck.speed)];
  return (
    <code className="swatch" style={{ background }} aria-hidden>
      {mark}
    </code>
  );
}

function keyOf(brush: Brush): string {
  return 'kind' in brush ? brush.kind : brush.mark;
}

export function Brushes({ deck }: { deck: Deck }): ReactNode {
  const chosen = useEasel(({ brush }) => keyOf(brush));
  return brushesFor(deck).map(({ name, brush }, i) => (
    <button
      key={i}
      className="icon"
      aria-label={name}
      title={i < 9 ? `${name} (${i + 1})` : name}
      aria-pressed={keyOf(brush) === chosen}
      onClick={() => useEasel.setState({ brush, refusal: undefined })}
    >
      <Swatch brush={brush} deck={deck} />
    </button>
  ));
}
