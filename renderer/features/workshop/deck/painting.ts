import { CODES } from '../../../../core/codes';
import type { DeckFault } from '../../../../core/content/checks/deck/fault';
import { placeDeck, planOf, type DeckPlan, middleOfCell } from '../../../../core/content/deck-plan';
import type { UnitType } from '../../../../core/content/definitions/ship';
import { painted } from '../../../../core/content/edits/deck';
import { cornersOf } from '../../../../core/content/edits/outline';
import { geometryOf } from '../../../../core/content/geometry';
import { TURN } from '../../../../core/math/trig';
import { toScreen, type View } from '../../../canvas/camera';
import { FONT, INK, mix } from '../../../canvas/colors';
import { paintDeckPlan, POST_COLORS, rimOf, squaresOf } from '../../../canvas/deck-art';
import { HULL_COLOR } from '../hull/painting';
import type { Easel } from './store';

/** From a cell that people pass freely to the worst jam. */
export const HEAT_COLORS = ['#2f7fd1', '#f5d451', '#ff3b3b'];

function heatColor(share: number): string {
  const [cool, warm, hot] = HEAT_COLORS;
  return share < 0.5 ? mix(cool, warm, 2 * share) : mix(warm, hot, 2 * share - 1);
}

function stroke(
  context: CanvasRenderingContext2D,
  path: Path2D,
  strokeStyle: string,
  lineWidth: number,
): void {
  Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
}

function fill(context: CanvasRenderingContext2D, path: Path2D, fillStyle: string): void {
  Object.assign(context, { fillStyle }).fill(path);
}

function gridOf({ width, height }: DeckPlan): Path2D {
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
  const rows = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`);
  return new Path2D([...columns, ...rows].join(''));
}

/** The hull's outline, the plan over it, and on that the heat, the problems, the mounts and the cursor. */
export function paintEasel(
  context: CanvasRenderingContext2D,
  view: View,
  written: UnitType,
  easel: Easel,
  faults: readonly DeckFault[],
): void {
  const { brush, cursor, picked, heat } = easel;
  const { deck, mounts } = easel.stroke ? painted(written, brush, easel.stroke) : written;
  const plan = planOf(deck);
  const { outline } = geometryOf(written);
  const { left, top, cellSize } = placeDeck(plan, outline);
  const pixels = cellSize * view.zoom;
  const inCells = (x: number, y: number): [number, number] => [(x - left) / cellSize, (y - top) / cellSize];
  const origin = toScreen(view, { x: left, y: top });
  context.save();
  context.transform(pixels, 0, 0, pixels, origin.x, origin.y);

  const hull = new Path2D(
    `M${cornersOf(outline)
      .map(({ x, y }) => inCells(x, y))
      .join('L')}z`,
  );
  fill(context, hull, mix(HULL_COLOR, INK.table, 0.88));
  stroke(context, hull, mix(HULL_COLOR, INK.table, 0.3), 1.5 / pixels);
  stroke(context, gridOf(plan), `${INK.grid}22`, 1 / pixels);
  paintDeckPlan(context, plan, { pixels, corridorSpeed: deck.speed });

  const posted = new Set(plan.posts.flatMap(({ cells }) => cells));
  heat?.forEach((share, cell) => {
    if (share >= 0 && !posted.has(cell))
      fill(context, squaresOf(plan, [cell], -0.06), `${heatColor(share)}d0`);
  });

  for (const { id, x, y } of mounts) {
    const [across, down] = inCells(x, y);
    const post = plan.posts.find(({ declared }) => declared.mount === id);
    const path = new Path2D();
    path.arc(across, down, (post ? 1.5 : 4) / pixels, 0, TURN);
    if (post) {
      const middle = middleOfCell(plan, post.cell);
      path.moveTo(across, down);
      path.lineTo(middle.x, middle.y);
    }
    stroke(context, path, post ? `${POST_COLORS.weapon}90` : INK.text, 1 / pixels);
  }
  for (const { code, cells = [] } of faults) {
    const color = INK[CODES[code].severity];
    fill(context, squaresOf(plan, cells), `${color}40`);
    stroke(context, squaresOf(plan, cells, 0.12), color, 2 / pixels);
  }
  for (const { declared, cells } of plan.posts)
    if (declared.mark === picked) stroke(context, rimOf(plan, cells), INK.selection, 2.5 / pixels);
  if (cursor !== undefined && cursor < plan.marks.length)
    stroke(context, rimOf(plan, [cursor]), INK.selection, 1.5 / pixels);
  context.restore();

  Object.assign(context, {
    font: `600 10px ${FONT}`,
    textAlign: 'center',
    lineWidth: 3,
    strokeStyle: INK.table,
    fillStyle: INK.selection,
  });
  for (const { declared, cell } of plan.posts) {
    const { x, y } = middleOfCell(plan, cell);
    const at = [declared.mark, origin.x + (x + 0.45) * pixels, origin.y + (y - 0.45) * pixels + 4] as const;
    context.strokeText(...at);
    context.fillText(...at);
  }
}
