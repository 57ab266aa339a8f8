import type { Catalog } from '../../../../core/content/catalog';
import type { Scenery } from '../../../../core/content/definitions/scenery';
import type { UnitType } from '../../../../core/content/definitions/ship';
import { designName } from '../../../../core/content/fits/designs';
import { geometryOf } from '../../../../core/content/geometry';
import { degrees } from '../../../../core/math/trig';
import { meanOf, type Point } from '../../../../core/math/vector';
import { addFaction, placeAll, type Pose } from '../../../../core/scenario/editing/edits';
import { areEnemies, type DressedFaction } from '../../../../core/scenario/factions';
import { formationPoses, spacingFor } from '../../../../core/scenario/editing/formations';
import { resolveEntry } from '../../../../core/scenario/resolve-unit';
import { partsNamed, viewScenario } from '../../../../core/scenario/view';
import { freeGroupName } from './arranging';
import { readFleet } from './copying';
import type { Ghost } from '../table/ghosts';
import { editAdding } from '../logic/destination';
import { sceneOf, type Scene } from '../scene';
import { sceneNow, useEditor, type EditorState, type Placeable } from '../store';
import { useTools, type Stamp } from '../tools';

/** The faction that new units go to: the chosen one, or else the first. */
export function placingFaction(state: EditorState): DressedFaction | undefined {
  const { view, factions } = sceneOf(state);
  const { children } = view.document.root;
  const chosen = children
    .filter(({ name }) => name === 'faction')
    .findIndex(({ key }) => key === state.faction);
  return factions.at(Math.max(0, chosen));
}

const enemyMiddles = new WeakMap<DressedFaction, Point | undefined>();

function middleOfEnemies({ view, bodies, factions }: Scene, faction: DressedFaction): Point | undefined {
  if (!enemyMiddles.has(faction)) {
    const hostile = new Set(
      factions.filter((other) => areEnemies(faction, other, view.scenario)).map(({ id }) => id),
    );
    const enemies = bodies.filter(
      ({ part: { value } }) => value.tag === 'unit' && hostile.has(value.faction),
    );
    enemyMiddles.set(faction, enemies.length > 0 ? meanOf(enemies) : undefined);
  }
  return enemyMiddles.get(faction);
}

/** A new ship faces its enemies, to the nearest quarter turn so that a fleet lines up. */
function facingEnemies({ x, y }: Point): Pose {
  const faction = placingFaction(useEditor.getState());
  if (!faction) return { x, y, heading: 0 };
  const enemies = middleOfEnemies(sceneNow(), faction);
  if (!enemies) return { x, y, heading: x > 0 ? 180 : 0 };
  return { x, y, heading: Math.round(degrees(Math.atan2(enemies.y - y, enemies.x - x)) / 90) * 90 };
}

export function placeMany(entry: Placeable, poses: readonly Pose[], group?: string): void {
  const state = useEditor.getState();
  let { view } = sceneNow();
  // A unit needs a faction, so a scenario that has none gets one in the same step.
  if (entry.space !== 'scenery' && view.scenario.factions.length === 0)
    view = viewScenario(addFaction(view).document, state.setting);
  const faction = placingFaction(state) ?? partsNamed(view, 'faction').at(0)?.value;
  const { document, keys } = placeAll(
    view,
    poses.map((pose) => ({ entry, pose })),
    faction?.id ?? '',
    group,
  );
  editAdding({ document, keys });
}

/** What the hand is about to put down: one of a type, a formation of them, or a stamp. */
export interface Load {
  name: string;
  /** How it stands when it is not pointed. */
  poseAt(point: Point): Pose;
  /** `count` is for a formation. */
  ghostsAt(pose: Pose, count: number): Ghost[];
  putAt(pose: Pose, count: number): void;
}

const unturned = ({ x, y }: Point): Pose => ({ x, y, heading: 0 });

/** What an entry of the catalog puts on the table. */
export function typeToPlace(catalog: Catalog, entry: Placeable): UnitType | Scenery | undefined {
  return entry.value?.tag === 'fit' ? resolveEntry(catalog, entry) : entry.value;
}

function typeLoad(entry: Placeable, faction: string | undefined): Load | undefined {
  const type = typeToPlace(useEditor.getState().setting.catalog, entry);
  if (!type) return undefined;
  const { formation } = useTools.getState();
  const { radius } = geometryOf(type);
  const posesAt = (pose: Pose, count: number): Pose[] =>
    formation ? formationPoses(formation, count, spacingFor(radius), pose) : [pose];
  return {
    name: designName(type),
    poseAt: type.tag === 'ship' ? facingEnemies : unturned,
    ghostsAt: (pose, count) => posesAt(pose, count).map((each) => ({ ...each, type, radius, faction })),
    putAt: (pose, count) => placeMany(entry, posesAt(pose, count), formation && freeGroupName(formation)),
  };
}

function stampLoad({ name, text }: Stamp, faction: string | undefined): Load {
  const fleet = readFleet(text, { isStamp: true, faction });
  const turn = (pose: Pose): Pose => ({
    ...pose,
    heading: pose.heading - (fleet.leader?.part.value.heading ?? 0),
  });
  return {
    name,
    poseAt: fleet.leader ? facingEnemies : unturned,
    ghostsAt: (pose) => fleet.ghostsAt(turn(pose)),
    putAt: (pose) => fleet.putAt(turn(pose)),
  };
}

/** A stamp's text is read once, and not at each move of the pointer. */
let lastStamp: { state: EditorState; stamp: Stamp; load: Load } | undefined;

export function loadNow(): Load | undefined {
  const state = useEditor.getState();
  const { stamp } = useTools.getState();
  if (!stamp) return state.armed && typeLoad(state.armed, placingFaction(state)?.id);
  if (lastStamp?.state !== state || lastStamp.stamp !== stamp)
    lastStamp = { state, stamp, load: stampLoad(stamp, placingFaction(state)?.id) };
  return lastStamp.load;
}
