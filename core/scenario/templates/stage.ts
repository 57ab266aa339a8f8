import { entriesIn, idOf, type Entry } from '../../content/catalog';
import { displayName } from '../../content/definitions/common';
import type { UnitType } from '../../content/definitions/ship';
import { geometryOf } from '../../content/geometry';
import { cos, radians, sin } from '../../math/trig';
import { distance, type Point } from '../../math/vector';
import { newElement, type Values } from '../../xml/edit';
import type { XmlDocument, XmlElement } from '../../xml/tree';
import { bodiesOf, isSolid, type UnitBody } from '../bodies';
import { shiftBy, type Additions } from '../editing/copies';
import { addAll, idMaker, setValues } from '../editing/document';
import { addFaction, addRegion, nameUnit, placeAll, type Pose } from '../editing/edits';
import { areAllies, areEnemies } from '../factions';
import { formationPoses, spacingFor } from '../editing/formations';
import { triggerElement } from '../generators/writing';
import { idsOf } from '../link-targets';
import type { LogicTag } from '../editing/logic-parts';
import { moveInto } from '../editing/nesting';
import { rivalsOf } from '../editing/new-block';
import type { Faction } from '../elements/objects';
import { partsNamed, viewScenario, type Part, type ScenarioView } from '../view';
import { designsFlownBy, withFits } from './enemy-fits';

/** A way to start a mission from what is on the table. It throws, in words for the user, when it has nothing to work with. */
export interface LogicTemplate {
  id: string;
  label: string;
  /** Its `keys` are those of the triggers, objectives and missions that it adds. */
  apply(view: ScenarioView, selection: ReadonlySet<number>): Additions;
}

export function defineTemplate(
  id: string,
  label: string,
  write: (stage: TemplateStage) => XmlElement[],
): LogicTemplate {
  return {
    id,
    label,
    apply(view, selection) {
      const stage = new TemplateStage(view, selection);
      return stage.finish(write(stage));
    },
  };
}

/** A scenario while a template adds to it: who is on which side, and where there is room. */
export class TemplateStage {
  readonly own: Faction;
  readonly enemy: Faction;
  /** Units that are there from the start, the selected ones first. */
  readonly friends: UnitBody[];
  readonly foes: UnitBody[];
  /** The selected enemy ships, until a spawn takes them. */
  private cast: UnitBody[];
  /** By a spawn's key, those of its units. */
  private readonly fleets = new Map<number, Set<number>>();

  constructor(
    public view: ScenarioView,
    private readonly selection: ReadonlySet<number>,
  ) {
    const { own } = rivalsOf(view);
    const units = bodiesOf(view)
      .filter(
        (body): body is UnitBody => body.part.value.tag === 'unit' && !body.later && body.type !== undefined,
      )
      .sort((a, b) => Number(this.isSelected(b)) - Number(this.isSelected(a)));
    const where = (stands: (faction: Faction) => boolean): UnitBody[] => {
      const ids = view.scenario.factions.filter(stands).map(({ id }) => id);
      return units.filter(({ part }) => ids.includes(part.value.faction));
    };
    this.friends = own ? where((faction) => areAllies(own, faction)) : [];
    if (!own || this.friends.length === 0) throw new Error("Place a unit of the player's faction first.");
    this.own = own;
    this.foes = where((faction) => areEnemies(own, faction, view.scenario));
    this.cast = this.foes.filter((foe) => this.isSelected(foe) && foe.type?.tag === 'ship');
    if (!rivalsOf(view).enemy) this.change(addFaction(view).document);
    const enemy =
      view.scenario.factions.find(({ id }) => id === this.foes.at(0)?.part.value.faction) ??
      rivalsOf(this.view).enemy;
    if (!enemy) throw new Error("The player's faction is neutral, so it has nobody to fight.");
    this.enemy = enemy;
  }

  isSelected({ part }: { part: Part }): boolean {
    return this.selection.has(part.element.key);
  }

  private change(document: XmlDocument): void {
    this.view = viewScenario(document, this.view);
  }

  freeId(target: 'spawn' | LogicTag, wanted: string): string {
    const taken = idsOf(this.view, target);
    return taken.has(wanted) ? idMaker(taken)(wanted) : wanted;
  }

  /** A unit's id. One that has none is given one. */
  name({ part }: UnitBody): string {
    const { document, id } = nameUnit(this.view, part);
    this.change(document);
    return id;
  }

  /** A pose some way from a unit, at some degrees off its heading, that faces it. */
  from({ part: { value } }: UnitBody, metres: number, bearing = 0): Pose {
    const heading = value.heading + bearing;
    return {
      x: value.x + cos(radians(heading)) * metres,
      y: value.y + sin(radians(heading)) * metres,
      heading: heading + 180,
    };
  }

  /** The selected region, or else a new one. */
  region(at: Point, radius: number): Point & { id: string } {
    const chosen = partsNamed(this.view, 'region').find((part) => this.isSelected({ part }));
    if (chosen) return chosen.value;
    const { document, id } = addRegion(this.view, { ...at, radius });
    this.change(document);
    return { id, x: Math.round(at.x), y: Math.round(at.y) };
  }

  /** Puts enemy units on the table in a wedge, as far behind a pose as it takes to find room. */
  place(entry: Entry<'ship'>, count: number, at: Pose): UnitBody[] {
    const { radius } = geometryOf(entry.value as UnitType);
    const spacing = spacingFor(radius);
    const taken = bodiesOf(this.view).filter(isSolid);
    const isFree = (pose: Pose): boolean =>
      taken.every((body) => distance(body, pose) > body.radius + radius + 2);
    let poses = formationPoses('wedge', count, spacing, at);
    const [backX, backY] = [cos, sin].map((part) => -part(radians(at.heading)) * spacing);
    while (!poses.every(isFree)) poses = poses.map(shiftBy(backX, backY));

    const designs = designsFlownBy(this.view, this.enemy, entry);
    const { document, keys } = placeAll(
      this.view,
      poses.map((pose) => ({ entry, pose })),
      this.enemy.id,
    );
    this.change(document);
    this.change(withFits(this.view, keys, designs));
    return bodiesOf(this.view).filter((body): body is UnitBody => keys.includes(body.part.element.key));
  }

  /** The enemy's cheapest armed ship, or else the player's, or else the mods'. */
  private raider(): Entry<'ship'> {
    const entries = entriesIn(this.view.catalog, 'ship');
    const typesOf = ({ id }: Faction): Entry<'ship'>[] =>
      partsNamed(this.view, 'unit').flatMap(
        ({ value }) => (value.faction === id && entries.get(value.type)) || [],
      );
    const found = [typesOf(this.enemy), typesOf(this.own), [...entries.values()]]
      .flatMap((some) =>
        some
          .filter(({ value }) => value?.tag === 'ship' && value.mounts.length > 0)
          .sort((a, b) => (a.value?.cost ?? 0) - (b.value?.cost ?? 0)),
      )
      .at(0);
    if (!found) throw new Error('No mod has an armed ship for the enemy.');
    return found;
  }

  /** A watched spawn: of the selected enemy ships the first time, and else of new ones. `dress` gives each unit more attributes. */
  spawn(
    name: string,
    count: number,
    at: Pose,
    dress: (index: number) => Values = () => ({}),
  ): { id: string; element: XmlElement } {
    const fleet = this.cast.length > 0 ? this.cast : this.place(this.raider(), count, at);
    this.cast = [];
    const keys = fleet.map(({ part }) => part.element.key);
    this.change(setValues(this.view.document, new Map(keys.map((key, index) => [key, dress(index)]))));
    const id = this.freeId('spawn', name);
    const element = newElement('spawn', { id, watch: true });
    this.fleets.set(element.key, new Set(keys));
    return { id, element };
  }

  /** Adds the logic, and moves each fleet from the table into its spawn. */
  finish(logic: XmlElement[]): Additions {
    const document = [...this.fleets].reduce(
      (moved, [spawn, units]) => moveInto(moved, units, spawn),
      addAll(this.view.document, logic),
    );
    return { document, keys: logic.map(({ key }) => key) };
  }

  trigger(name: string, when: XmlElement[], actions: XmlElement[]): XmlElement {
    return triggerElement({ id: this.freeId('trigger', name) }, when, actions);
  }

  objective(name: string, text: string, when: XmlElement[], failWhen?: XmlElement): XmlElement {
    const failure = failWhen ? [newElement('fail-when', {}, [failWhen])] : [];
    return newElement('objective', { id: this.freeId('objective', name), text }, [...when, ...failure]);
  }
}

export function nameOf({ part, type }: UnitBody): string {
  return part.value.name ?? (type ? displayName(type) : idOf(part.value.type));
}
