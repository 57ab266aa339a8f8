import { cos, radians, sin } from '../../math/trig';
import { boxAround, centreOf, distance } from '../../math/vector';
import { bodiesOf, type Body } from '../bodies';
import { graft, partsBelow, type Additions } from './copies';
import type { Pose } from './edits';
import type { Unit } from '../elements/objects';
import type { Link, ScenarioView } from '../view';

/** Between a fleet that lies across the middle of the table and its mirror image. */
const NO_MANS_LAND = 2400;

/** Across the table's middle when the bodies lie to one side of it, and otherwise across a line ahead of them. */
function reflectionFor(bodies: readonly Body[]): (pose: Pose) => Pose {
  const box = boxAround(bodies) ?? { left: 0, top: 0, right: 0, bottom: 0 };
  const centre = centreOf(box);
  const facing = (part: (angle: number) => number): number =>
    bodies.reduce((sum, body) => sum + part(radians(body.part.value.heading)), 0);
  const [asideX, asideY] = [box.left > 0 || box.right < 0, box.top > 0 || box.bottom < 0];
  const flipsX =
    asideX || asideY
      ? asideX && (!asideY || Math.abs(centre.x) >= Math.abs(centre.y))
      : Math.abs(facing(cos)) >= Math.abs(facing(sin));
  const [low, high, ahead] = flipsX ? [box.left, box.right, facing(cos)] : [box.top, box.bottom, facing(sin)];
  const line =
    asideX || asideY ? 0 : Math.round(ahead >= 0 ? high + NO_MANS_LAND / 2 : low - NO_MANS_LAND / 2);
  return ({ x, y, heading }) =>
    flipsX ? { x: 2 * line - x, y, heading: 180 - heading } : { x, y: 2 * line - y, heading: -heading };
}

function isUnit(body: Body): body is Body & { part: { value: Unit } } {
  return body.part.value.tag === 'unit';
}

/**
 * Reflects some parts to the other side of the table and gives them to a faction. That faction and
 * theirs change places in every link, so a link to a unit outside goes to its counterpart: the unit
 * of the other side that stands nearest to its mirror image.
 */
export function mirror(view: ScenarioView, keys: ReadonlySet<number>, to: string): Additions {
  const parts = partsBelow(view, keys);
  const all = bodiesOf(view);
  const chosen = all.filter(({ part }) => parts.has(part));
  const move = reflectionFor(chosen);
  const owners = new Set(chosen.filter(isUnit).map(({ part }) => part.value.faction));
  const from = [...owners].find((id) => id !== to) ?? to;
  const swap = (faction: string): string => (faction === to ? from : owners.has(faction) ? to : faction);
  const units = all.filter(isUnit).filter(({ part }) => part.value.id);
  const byId = new Map(units.map((unit) => [unit.part.value.id, unit]));

  const counterparts = new Map<string, string | undefined>();
  const counterpartOf = (id: string): string | undefined => {
    const linked = byId.get(id);
    const faction = linked && swap(linked.part.value.faction);
    if (!linked || faction === linked.part.value.faction) return id;
    const image = move({ x: linked.x, y: linked.y, heading: 0 });
    const fits = units.filter(
      ({ part, type }) => part.value.faction === faction && type?.tag === linked.type?.tag,
    );
    return fits.reduce(
      (best, unit) => (best && distance(best, image) <= distance(unit, image) ? best : unit),
      fits.at(0),
    )?.part.value.id;
  };
  const relink = ({ target, id }: Link): string | undefined => {
    if (target === 'faction') return swap(id);
    if (!counterparts.has(id)) counterparts.set(id, counterpartOf(id));
    return counterparts.get(id);
  };
  return graft(view, view, keys, { move, relink });
}
