import { boardersAmong, boardingOdds } from '../../content/definitions/boarders';
import { warning } from '../../xml/diagnostic';
import { attributeOrSelf } from '../../xml/tree';
import type { Unit } from '../elements/objects';
import type { Subject } from '../elements/subject';
import { missionAround, Muster } from '../forecast/muster';
import { unitWithId } from '../link-targets';
import { resolveUnit } from '../resolve-unit';
import { blame, partsNamed, type Part, type ScenarioFinding, type ScenarioView } from '../view';

/** A boarding with worse odds than these is taken for an oversight. */
const FORLORN = 0.05;

/** The units that are given an order, by their own `<orders>` or by a trigger's. */
function unitsGiven(muster: Muster, order: Part): Unit[] {
  const queue = order.parent;
  const owner = queue?.parent?.value;
  if (owner?.tag === 'unit') return [owner as Unit];
  return queue ? muster.recruits(queue.value as Subject, missionAround(order)).map(({ unit }) => unit) : [];
}

/** Those who are to take a ship or a station have the people for it. */
export function checkBoarding(view: ScenarioView): ScenarioFinding[] {
  const [orders, conditions] = [view.byTag.get('capture') ?? [], view.byTag.get('captured') ?? []];
  if (orders.length + conditions.length === 0) return [];
  const muster = new Muster(view);
  const partyOf = (unit: Unit): number => {
    const type = resolveUnit(view.catalog, unit);
    return type ? boardersAmong(type) : Infinity;
  };
  const prizeOf = (part: Part, name: string): { id: string; unit: Unit; crew: number } | undefined => {
    const id = part.links.find(({ at }) => at.name === name)?.id;
    const unit = id === undefined ? undefined : unitWithId(view, id);
    const type = unit && resolveUnit(view.catalog, unit);
    return id && type && type.tag !== 'base' ? { id, unit, crew: type.hull.crew } : undefined;
  };
  const warn = (part: Part, name: string, message: string, suggestion: string): ScenarioFinding =>
    blame(warning('too-few-boarders', attributeOrSelf(part.element, name), message, suggestion), part);

  const parties = new Map<string, number>();
  for (const { value: unit } of partsNamed(view, 'unit'))
    parties.set(unit.faction, (parties.get(unit.faction) ?? 0) + partyOf(unit));

  const idle = orders.flatMap((part) => {
    const prize = prizeOf(part, 'target');
    const given = prize ? unitsGiven(muster, part) : [];
    if (!prize || given.length === 0 || given.some((unit) => partyOf(unit) > 0)) return [];
    const message = `no unit with this order has the crew to board "${prize.id}"`;
    return warn(part, 'target', message, 'give it to a ship whose <hull> has a crew of 2 or more');
  });
  const forlorn = conditions.flatMap((part) => {
    const prize = prizeOf(part, 'unit');
    if (!prize || prize.unit.base !== undefined) return [];
    const party = [...parties].reduce(
      (sum, [faction, own]) => sum + (faction === prize.unit.faction ? 0 : own),
      0,
    );
    // With no boarders at all, the forecast says that the condition never holds.
    if (party === 0 || party > prize.crew || boardingOdds(party, prize.crew) >= FORLORN) return [];
    const message = `"${prize.id}" has a crew of ${prize.crew}, and all other factions together have only ${party} to board it with`;
    return warn(
      part,
      'unit',
      message,
      'add ships with crews, or ignore this if it is meant to surrender first',
    );
  });
  return [...idle, ...forlorn];
}
