import { indexCircles, boxOf } from '../../math/circle-index';
import { distance } from '../../math/vector';
import { warning } from '../../xml/diagnostic';
import { attributeOrSelf } from '../../xml/tree';
import { bodiesOf, isSolid, labelOf, type UnitBody } from '../bodies';
import { leastRadiusFor, startsIn } from '../deployment';
import { setValues } from '../editing/document';
import type { Deploy } from '../elements/deploy';
import { areEnemies } from '../factions';
import { blame, partsNamed, type Part, type ScenarioFinding, type ScenarioView } from '../view';

function checkRoom(view: ScenarioView, part: Part<Deploy>, near: readonly UnitBody[]): ScenarioFinding[] {
  const zone = part.value;
  const own = near.filter(
    (body) => body.part.value.faction === zone.faction && body.type?.tag !== 'base' && startsIn(zone, body),
  );
  const radius = leastRadiusFor(own);
  if (zone.radius >= radius) return [];
  const finding = warning(
    'small-deploy-zone',
    attributeOrSelf(part.element, 'radius'),
    `the deployment zone of ${zone.faction} is too small to arrange ships in`,
    `give it a radius of at least ${radius} m`,
  );
  const apply = (): ScenarioView['document'] =>
    setValues(view.document, new Map([[part.element.key, { radius }]]));
  return [{ ...blame(finding, part), fix: { label: 'Enlarge the zone', apply } }];
}

function checkEnemies(
  { scenario }: ScenarioView,
  part: Part<Deploy>,
  near: readonly UnitBody[],
): ScenarioFinding[] {
  const zone = part.value;
  const owner = scenario.factions.find(({ id }) => id === zone.faction);
  const hostile = new Set(
    scenario.factions.filter((other) => owner && areEnemies(owner, other, scenario)).map(({ id }) => id),
  );
  const depthOf = (body: UnitBody): number => zone.radius + body.radius - distance(zone, body);
  const inside = near.filter((body) => hostile.has(body.part.value.faction) && depthOf(body) > 0);
  if (inside.length === 0) return [];
  const deepest = inside.reduce((most, body) => (depthOf(body) > depthOf(most) ? body : most));
  const others = inside.length > 1 ? `, and ${inside.length - 1} more` : '';
  const finding = warning(
    'enemy-in-deploy-zone',
    attributeOrSelf(part.element, 'x'),
    `the deployment zone of ${zone.faction} overlaps an enemy, ${labelOf(deepest)}${others}`,
    `move them ${Math.ceil(depthOf(deepest))} m farther apart, or make the zone smaller`,
  );
  return [blame(finding, part, deepest.part)];
}

/** Each deployment zone has room for its ships, and no enemy starts in it. */
export function checkDeployment(view: ScenarioView): ScenarioFinding[] {
  // A zone that could not be read is not where it was meant to be.
  const unread = new Set(view.findings.flatMap(({ culprits }) => culprits));
  const zones = partsNamed(view, 'deploy').filter(({ element }) => !unread.has(element.key));
  if (zones.length === 0) return [];
  const units = bodiesOf(view).filter(
    (body): body is UnitBody => body.part.value.tag === 'unit' && isSolid(body),
  );
  const index = indexCircles(units);
  return zones.flatMap((part) => {
    const near = index(boxOf(part.value))
      .sort((a, b) => a - b)
      .map((number) => units[number]);
    return [...checkRoom(view, part, near), ...checkEnemies(view, part, near)];
  });
}
