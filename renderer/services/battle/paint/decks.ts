import { middleOf, middleOfCell } from '../../../../core/content/deck-plan';
import { TURN } from '../../../../core/math/trig';
import { distance, type Point } from '../../../../core/math/vector';
import type { FittedDeck } from '../../../../core/sim/crew/fitted-deck';
import { ACTIVE } from '../../../../core/sim/state';
import type { View } from '../../../canvas/camera';
import { FONT, INK } from '../../../canvas/colors';
import { squaresOf } from '../../../canvas/deck-art';
import { deckOpacity, onDeck, paintHullDeck } from '../../../canvas/deck-on-hull';
import type { Pen } from '../../../canvas/pen';
import type { BattleView } from '../view/battle-view';
import { spotOfFigure, type Figure, type SeenDeck } from '../view/decks';

/** What a person is doing, as their colour and the panel's key tell it. */
export const DOINGS = {
  'At a post': INK.good,
  Walking: INK.accent,
  Carrying: INK.gold,
  'Held up': INK.error,
  Idle: INK.unknown,
};
type Doing = keyof typeof DOINGS;

/** In cells. */
export const PERSON_RADIUS = 0.21;
/** The side of a cell in pixels, from which the figures at the posts are written. */
const WRITING_PIXELS = 9;

function doingOf({ post, direction, isCarrying, isHeldUp }: Figure): Doing {
  if (isHeldUp) return 'Held up';
  if (isCarrying) return 'Carrying';
  if (direction >= 0) return 'Walking';
  return post >= 0 ? 'At a post' : 'Idle';
}

function inCells({ left, top, cellSize }: FittedDeck, { x, y }: Point): Point {
  return { x: (x - left) / cellSize, y: (y - top) / cellSize };
}

/** The paths are faint, so they add up where many take the same way. */
function paintRoutes(context: CanvasRenderingContext2D, deck: FittedDeck, seen: SeenDeck, lag: number): void {
  context.lineWidth = 0.08;
  for (const figure of seen.people) {
    if (figure.route.length === 0) continue;
    const start = inCells(deck, spotOfFigure(figure, lag));
    // Those with a load and those without each have a line of their own through a cell.
    const shift = figure.isCarrying ? 0.1 : -0.1;
    context.beginPath();
    context.moveTo(start.x, start.y);
    for (const cell of figure.route) {
      const { x, y } = middleOfCell(deck, cell);
      context.lineTo(x + shift, y + shift);
    }
    context.strokeStyle = `${figure.isCarrying ? DOINGS.Carrying : DOINGS.Walking}38`;
    context.stroke();
  }
}

function paintPeople(context: CanvasRenderingContext2D, deck: FittedDeck, seen: SeenDeck, lag: number): void {
  const [fallen, halos, pins] = [new Path2D(), new Path2D(), new Path2D()];
  const bodies = new Map(Object.keys(DOINGS).map((doing) => [doing as Doing, new Path2D()]));
  for (const figure of seen.people) {
    const { x, y } = inCells(deck, spotOfFigure(figure, lag));
    const disc = (path: Path2D, radius: number): void => {
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, TURN);
    };
    if (!figure.isAlive) {
      for (const side of [-0.11, 0.11]) {
        fallen.moveTo(x - 0.11, y - side);
        fallen.lineTo(x + 0.11, y + side);
      }
      continue;
    }
    const doing = doingOf(figure);
    const body = bodies.get(doing) as Path2D;
    if (figure.isCarrying) body.roundRect(x - 0.22, y - 0.22, 0.44, 0.44, 0.07);
    else disc(body, PERSON_RADIUS * (doing === 'Idle' ? 0.7 : 1));
    if (figure.isHeldUp) disc(halos, 0.45);
    if (figure.isPinned) disc(pins, 0.08);
  }
  context.lineWidth = 0.06;
  context.strokeStyle = `${INK.error}90`;
  context.stroke(fallen);
  context.fillStyle = `${INK.error}38`;
  context.fill(halos);
  context.strokeStyle = INK.table;
  for (const [doing, path] of [...bodies].reverse()) {
    context.fillStyle = DOINGS[doing];
    context.stroke(path);
    context.fill(path);
  }
  context.fillStyle = INK.table;
  context.fill(pins);
}

/** A tag at each gun tells its rounds, and one at each post that is short of hands tells by how many. They stay upright. */
function paintTags(pen: Pen, battleView: BattleView, unit: number, deck: FittedDeck, seen: SeenDeck): void {
  const { context } = pen;
  const { units, mounts } = battleView.frame;
  const pixels = deck.cellSize * pen.view.zoom;
  context.font = `600 ${pixels < 20 ? 10 : 12}px ${FONT}`;
  context.textAlign = 'center';
  deck.posts.forEach(({ cells, gun, load, crew }, post) => {
    const { isManned, isLost, present } = seen.posts[post];
    if (isLost || (isManned && load === 0)) return;
    const rounds = mounts.ready[units.firstMount[unit] + gun];
    const text = isManned ? String(rounds) : `${present}/${crew}`;
    const spots = cells.map((cell) => battleView.pointOn(unit, middleOf(deck, cell)));
    const x = pen.screenX(spots.reduce((sum, spot) => sum + spot.x, 0) / spots.length);
    const y = pen.screenY(Math.min(...spots.map((spot) => spot.y))) - pixels * 0.5 - 8;
    const width = context.measureText(text).width + 8;
    context.fillStyle = `${INK.table}d8`;
    context.beginPath();
    context.roundRect(x - width / 2, y - 7, width, 14, 4);
    context.fill();
    context.fillStyle = isManned && rounds > 0 ? INK.gold : INK.error;
    context.fillText(text, x, y + 4);
  });
}

/** A unit's deck, if it is large enough on the screen, and its people once the worker has told of them. */
export function paintDeck(pen: Pen, battleView: BattleView, unit: number): void {
  const { context, view } = pen;
  const hull = battleView.hullOf(unit);
  const { deck } = hull;
  if (!deck || deckOpacity(hull, view.zoom) === 0) return;
  const seen = battleView.decks.get(unit);
  const isActive = battleView.frame.units.status[unit] === ACTIVE;
  paintHullDeck(pen, hull, battleView.poseOf(unit), (post) => seen?.posts[post].isManned === false);
  if (!seen) return;
  onDeck(pen, hull, battleView.poseOf(unit), () => {
    const { sections, units } = battleView.frame;
    const isBurnt = (cell: number): boolean =>
      deck.speeds[cell] > 0 && sections.health[units.firstSection[unit] + deck.sections[cell]] <= 0;
    context.fillStyle = '#140806a8';
    context.fill(squaresOf(deck, [...deck.speeds.keys()].filter(isBurnt)));
    if (isActive) paintRoutes(context, deck, seen, battleView.lag);
    paintPeople(context, deck, seen, battleView.lag);
  });
  if (isActive && deck.cellSize * view.zoom >= WRITING_PIXELS) paintTags(pen, battleView, unit, deck, seen);
}

/** The units whose decks show, the nearest to the middle of the view first. */
export function decksInView(battleView: BattleView, view: View): number[] {
  if (battleView.rules.hulls.every((hull) => deckOpacity(hull, view.zoom) === 0)) return [];
  const reach = Math.hypot(view.width, view.height) / 2 / view.zoom;
  const gap = (unit: number): number =>
    distance(battleView.poseOf(unit), view) - battleView.hullOf(unit).extent;
  return battleView.present
    .filter((unit) => deckOpacity(battleView.hullOf(unit), view.zoom) > 0 && gap(unit) < reach)
    .sort((a, b) => gap(a) - gap(b));
}
