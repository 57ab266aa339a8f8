import { warning } from '../../xml/diagnostic';
import { changeElements } from '../../xml/edit';
import type { XmlDocument, XmlElement } from '../../xml/tree';
import { setValues } from '../editing/document';
import { areAllies, areEnemies } from '../factions';
import { unitWithId } from '../link-targets';
import type { Faction } from '../elements/objects';
import {
  blame,
  ownerOf,
  partsNamed,
  type Link,
  type Part,
  type ScenarioFinding,
  type ScenarioView,
} from '../view';
import { resolveUnit } from '../resolve-unit';

/** The elements whose `target` is something to fire on. */
const ATTACKS = ['unit', 'mount', 'attack', 'capture'];
const ORDERS = ['attack', 'capture'];

/** Findings of one kind are listed as one, whose fix mends them all. */
function together(findings: ScenarioFinding[]): ScenarioFinding[] {
  const [first] = findings;
  if (findings.length < 2) return findings;
  return [
    {
      ...first,
      message: `${first.message}, and there are ${findings.length - 1} more like it`,
      culprits: findings.flatMap(({ culprits }) => culprits),
    },
  ];
}

/** Whether a battle without enemies has something to reach, or may come to have them. */
function isKeptGoing(view: ScenarioView): boolean {
  const hasGoal = partsNamed(view, 'objective').some(
    ({ value }) => value.kind === 'primary' && (value.conditions.length > 0 || view.byTag.has('complete')),
  );
  return hasGoal || view.byTag.has('change-relation') || view.byTag.has('change-faction');
}

/** There is somebody to fight, stations belong to their own side's bases, and nobody is told to attack a friend. */
export function checkSides(view: ScenarioView): ScenarioFinding[] {
  const { scenario, document } = view;
  const factions = new Map(scenario.factions.map((faction) => [faction.id, faction]));
  const units = partsNamed(view, 'unit');

  const friendly: [Part, Link][] = [];
  const foreign: [Part, Link, Faction][] = [];
  let startsAFight = false;
  // By the time that a unit spawns, a friend may have been captured or have changed sides.
  const mayTurn = (part: Part, { id }: Link): boolean => {
    const target = unitWithId(view, id);
    const isPrize =
      target !== undefined &&
      (target.base !== undefined ||
        resolveUnit(view.catalog, target)?.tag === 'base' ||
        view.byTag.has('capture') ||
        view.byTag.has('captured'));
    return ownerOf(part).parent !== undefined && (isPrize || view.byTag.has('change-faction'));
  };
  for (const part of view.parts) {
    for (const link of part.links) {
      const isBase = link.at.name === 'base';
      if (
        link.target !== 'unit' ||
        !(isBase || (link.at.name === 'target' && ATTACKS.includes(part.value.tag)))
      )
        continue;

      const own = factions.get((ownerOf(part).value as { faction?: string }).faction ?? '');
      const other = factions.get(unitWithId(view, link.id)?.faction ?? '');
      if (!own || !other) continue;
      if (isBase && own !== other) foreign.push([part, link, other]);
      else if (!isBase && areAllies(own, other) && !mayTurn(part, link)) friendly.push([part, link]);
      else startsAFight ||= !isBase;
    }
  }

  const fielded = [...new Set(units.map(({ value }) => value.faction))].map((id) => factions.get(id));
  const hasEnemies = fielded.some((a) => !a || fielded.some((b) => b && areEnemies(a, b, scenario)));
  const isIdle = units.length > 0 && !hasEnemies && !startsAFight && !isKeptGoing(view);
  const idle = warning(
    'no-enemies',
    document.root,
    'nobody has an enemy, so the battle will end at once',
    view.byTag.has('trade')
      ? 'add an objective, such as <delivered>, or give a hostile faction a unit'
      : 'give a hostile faction a unit',
  );
  return [
    ...(isIdle ? [blame(idle)] : []),
    ...together(
      foreign.map(([part, { at, id }, owner]) => ({
        ...blame(
          warning(
            'foreign-base',
            at,
            `the base "${id}" belongs to another faction, ${owner.id}`,
            'give both to one faction, or remove the link',
          ),
          part,
        ),
        fix: {
          label: "Give it to the base's faction",
          apply: () =>
            setValues(
              document,
              new Map(foreign.map(([{ element }, , { id: faction }]) => [element.key, { faction }])),
            ),
        },
      })),
    ),
    ...together(
      friendly.map(([part, { at, id }]) => ({
        ...blame(
          warning(
            'friendly-target',
            at,
            `the target "${id}" is a friend, so the order will be dropped`,
            'name an enemy',
          ),
          part,
        ),
        fix: {
          label: 'Clear the target',
          apply: () =>
            clearTargets(
              view,
              friendly.map(([each]) => each),
            ),
        },
      })),
    ),
  ];
}

function clearTargets({ document }: ScenarioView, parts: Part[]): XmlDocument {
  const orders = new Set(
    parts.filter(({ value }) => ORDERS.includes(value.tag)).map(({ element }) => element.key),
  );
  const cleared = setValues(
    document,
    new Map(parts.map(({ element }) => [element.key, { target: undefined }])),
  );
  const isGone = ({ key, name, children }: XmlElement): boolean =>
    orders.has(key) || (name === 'orders' && children.length > 0 && children.every(isGone));
  return changeElements(cleared, (element) => (isGone(element) ? null : element));
}
