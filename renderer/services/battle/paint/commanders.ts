import { distance, meanOf, type Circle, type Point } from '../../../../core/math/vector';
import type { Group } from '../../../../core/sim/commander/plan';
import type { Painter } from '../../../canvas/painter';
import { paintArrow } from '../../../canvas/routes';
import type { BattleView } from '../view/battle-view';
import { knownGroupsOf, labelOfGroup } from '../view/commanders';
import { Strokes } from './strokes';

/** Only this many groups of a plan are drawn, and this many of a group's members are tied to it. */
const MOST_GROUPS = 60;
const MOST_MEMBERS = 40;

/** With these tasks, a group faces its target and does not make for it. */
const STANDING_OFF: Group['task'][] = ['hold', 'fall-back', 'take-cover'];

/** A bar through a place, square to the enemy and as wide as the group. */
function paintLine(painter: Painter, at: Point, facing: Point, reach: number, color: string): void {
  const span = distance(at, facing);
  if (span === 0) return;
  const [x, y] = [((at.y - facing.y) / span) * reach, ((facing.x - at.x) / span) * reach];
  painter.line(at.x - x, at.y - y, at.x + x, at.y + y, `${color}90`, 3);
}

/** Ties a group's members to its middle, and leads from there to its place and on to its target. */
function paintGroup(painter: Painter, battleView: BattleView, group: Group): void {
  const members = group.members.filter((unit) => battleView.isPresent(unit));
  if (members.length === 0) return;
  const color = battleView.colorOf(members[0]);
  const circles = members.map((unit) => battleView.circleOf(unit));
  const middle: Circle = circles.length === 1 ? circles[0] : { ...meanOf(circles), radius: 0 };
  if (circles.length > 1) {
    const ties = new Strokes(painter);
    for (const { x, y } of circles.slice(0, MOST_MEMBERS)) ties.add(`${color}48`, middle.x, middle.y, x, y);
    ties.stroke(1);
  }
  const place = group.place && { ...group.place, radius: 0 };
  const isShown = group.target !== undefined && battleView.isPresent(group.target);
  const target = isShown ? battleView.circleOf(group.target as number) : undefined;
  if (place) {
    painter.ring(place.x, place.y, 0, color, { pad: -2, width: 1.5 });
    paintArrow(painter, middle, place, color);
  }
  if (target) {
    painter.ring(target.x, target.y, target.radius, color, { pad: 8, dash: 3, width: 1.5 });
    const from = place ?? middle;
    if (STANDING_OFF.includes(group.task)) painter.line(from.x, from.y, target.x, target.y, `${color}30`);
    else paintArrow(painter, from, target, color);
  }
  if (target && group.task === 'hold') {
    const reach = circles.reduce((most, each) => Math.max(most, distance(each, middle) + each.radius), 0);
    paintLine(painter, place ?? middle, target, reach, color);
  }
  // The lowest ship's name has the first line.
  const lowest = circles.reduce((one, other) => (other.y > one.y ? other : one));
  painter.label(labelOfGroup(group), lowest.x, lowest.y, lowest.radius, color, 1);
}

export function paintGroups(painter: Painter, battleView: BattleView, groups: readonly Group[]): void {
  for (const group of groups.slice(0, MOST_GROUPS)) paintGroup(painter, battleView, group);
}

/** Every plan that is known. */
export function paintCommanders(painter: Painter, battleView: BattleView): void {
  for (const { faction } of battleView.frame.plans)
    paintGroups(painter, battleView, knownGroupsOf(battleView, faction));
}
