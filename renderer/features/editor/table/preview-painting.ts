import type { Point } from '../../../../core/math/vector';
import { toScreen } from '../../../canvas/camera';
import { FONT, INK } from '../../../canvas/colors';
import { paintType } from '../../../canvas/paint-type';
import type { Painter } from '../../../canvas/painter';
import { paintArrow } from '../../../canvas/routes';
import { captionAt, type Preview } from '../gestures/gesture';
import { measureOf } from '../gestures/measuring';
import { isBlocked, type Ghost } from './ghosts';
import { paintGunReach } from './reach';
import type { Scene } from '../scene';
import { useTools } from '../tools';

/** With more ghosts than this, those that would land on something are not marked. */
const MOST_CHECKED = 600;

function paintGhosts(painter: Painter, scene: Scene, ghosts: readonly Ghost[]): void {
  if (ghosts.length > 0) paintGunReach(painter, scene, ghosts[0].type, ghosts[0]);
  for (const ghost of ghosts.length <= MOST_CHECKED ? ghosts : [])
    if (isBlocked(scene, ghost)) painter.ring(ghost.x, ghost.y, ghost.radius, INK.error, { dash: 3 });
  painter.context.globalAlpha = 0.6;
  for (const ghost of ghosts) {
    const color = scene.colors.get(ghost.faction ?? '') ?? INK.unknown;
    if (ghost.type) paintType(painter, scene.view.catalog, ghost.type, color, ghost);
    else painter.ring(ghost.x, ghost.y, ghost.radius, color, { dash: 3 });
  }
  painter.finish();
  painter.context.globalAlpha = 1;
}

function paintCaption({ context, view }: Painter, caption: Preview['caption']): void {
  if (!caption) return;
  const { x, y } = toScreen(view, caption);
  context.font = `600 13px ${FONT}`;
  context.textAlign = 'left';
  const width = context.measureText(caption.text).width + 16;
  const left = Math.min(x + 14, view.width - width);
  context.fillStyle = '#0f1622e8';
  context.beginPath();
  context.roundRect(left, y - 34, width, 24, 6);
  context.fill();
  context.fillStyle = INK.accent;
  context.fillText(caption.text, left + 8, y - 17);
}

function paintPath(painter: Painter, points: readonly Point[], color: string): void {
  points.forEach(({ x, y }, index) => {
    painter.ring(x, y, 0, color, { pad: -1, width: 1.5 });
    if (index > 0) painter.line(points[index - 1].x, points[index - 1].y, x, y, color, 1.5);
  });
}

/** Paints what the hand would do, the route that it is drawing, and the ruler. */
export function paintPreview(painter: Painter, scene: Scene, preview: Preview): void {
  const tools = useTools.getState();
  const { ghosts = [], arrows = [], circle, box, caption, ruler = tools.ruler } = preview;
  paintGhosts(painter, scene, ghosts);
  paintPath(painter, tools.route, INK.accent);
  for (const { from, to, color } of arrows) paintArrow(painter, from, to, color);
  if (circle) painter.ring(circle.x, circle.y, circle.radius, INK.accent, { dash: 6 });
  if (ruler) paintPath(painter, ruler, INK.gold);
  paintCaption(painter, ruler ? captionAt(ruler[1], measureOf(...ruler)) : caption);
  if (box) painter.selectionBox(box);
}
