import { radians } from '../../../../core/math/trig';
import { boxAround, centreOf, rotateAbout } from '../../../../core/math/vector';
import { bodiesOf, type Body } from '../../../../core/scenario/bodies';
import { copyAsText, readClipping } from '../../../../core/scenario/editing/clipboard';
import {
  graft,
  shiftBy,
  withoutOutsiders,
  type Additions,
  type Grafting,
} from '../../../../core/scenario/editing/copies';
import { cut, putBack, type Cut } from '../../../../core/scenario/editing/cut';
import { setValues } from '../../../../core/scenario/editing/document';
import { addFaction, type Pose } from '../../../../core/scenario/editing/edits';
import { areEnemies } from '../../../../core/scenario/factions';
import { isLogic } from '../../../../core/scenario/editing/logic-parts';
import { mirror } from '../../../../core/scenario/editing/mirror';
import { partsNamed, viewScenario, type ScenarioView } from '../../../../core/scenario/view';
import { ghostOf, shiftToClear, type Ghost } from '../table/ghosts';
import { editAdding } from '../logic/destination';
import { inMissionAtHand } from '../logic/listing';
import { piecesWithKeys } from '../scene';
import { bringIntoView, isBody, selectedPieces, selectedUnits } from '../selection';
import { edit, sceneNow, useEditor } from '../store';
import { takeTool } from '../tools';

/** Text from the clipboard or from a stamp, read and ready to be put down. */
interface Fleet {
  /** Its first ship, if it has one. */
  leader?: Body;
  ghostsAt(pose: Pose): Ghost[];
  /** Puts its middle at a pose. The heading is how far it is turned. */
  putAt(pose: Pose): void;
}

/** A fleet of one faction can serve any. One of several keeps its sides. */
function enlisted(view: ScenarioView, faction: string): ScenarioView {
  const units = partsNamed(view, 'unit');
  if (new Set(units.map(({ value }) => value.faction)).size !== 1) return view;
  const values = new Map(units.map(({ element }) => [element.key, { faction }]));
  return viewScenario(setValues(view.document, values), view);
}

export function selectionAsText(grafting?: Grafting): string {
  return copyAsText(sceneNow().view, useEditor.getState().selection, grafting);
}

let lastCut: (Cut & { text: string }) | undefined;

/** Takes the selection off the table, once it is on the clipboard. */
export function liftSelection(): void {
  const { selection, locked } = useEditor.getState();
  const keys = new Set([...selection].filter((key) => !locked.has(key)));
  lastCut = { ...cut(sceneNow().view, keys), text: selectionAsText() };
  edit(lastCut.after.document, []);
}

/** What was cut, if this is its text. Windows gives the clipboard's text back with its own line ends. */
function cutWithText(text: string): Cut | undefined {
  const plain = (some: string): string => some.replaceAll('\r', '');
  return lastCut && lastCut.parts.size > 0 && plain(lastCut.text) === plain(text) ? lastCut : undefined;
}

/** Throws, in words for the user, if the text holds nothing to put down. A stamp joins `faction`. */
export function readFleet(text: string, { isStamp = false, faction = '' } = {}): Fleet {
  const clipping = readClipping(text, sceneNow().view);
  if (clipping.problem !== undefined) throw new Error(`Nothing was added: ${clipping.problem}.`);
  const view = faction ? enlisted(clipping.view, faction) : clipping.view;
  const bodies = bodiesOf(view);
  const box = boxAround(bodies) ?? boxAround([...view.scenario.regions, ...view.scenario.deploys]);
  const middle = box ? centreOf(box) : { x: 0, y: 0 };
  // Triggers that come without a table of their own keep their places.
  const isLogicOnly = view.parts.every((part) => !clipping.keys.has(part.element.key) || isLogic(part));
  const moveTo =
    (to: Pose) =>
    (pose: Pose): Pose => {
      if (isLogicOnly) return pose;
      const { x, y } = rotateAbout(pose, middle, radians(to.heading));
      return {
        x: x + Math.round(to.x - middle.x),
        y: y + Math.round(to.y - middle.y),
        heading: pose.heading + to.heading,
      };
    };
  const additionsAt = (pose: Pose): Additions => {
    const [into, move] = [sceneNow().view, moveTo(pose)];
    const own = isStamp ? undefined : cutWithText(text);
    const relink = isStamp ? withoutOutsiders : undefined;
    return (own && putBack(into, own, move)) ?? graft(into, view, clipping.keys, { move, relink });
  };
  return {
    leader: bodies.find(({ type }) => type?.tag === 'ship'),
    ghostsAt: (pose) => bodies.map((body) => ghostOf(body, moveTo(pose))),
    putAt: (pose) => editAdding(isLogicOnly ? inMissionAtHand(additionsAt(pose)) : additionsAt(pose)),
  };
}

export function cloneSelection(x: number, y: number): void {
  const { view } = sceneNow();
  editAdding(graft(view, view, useEditor.getState().selection, { move: shiftBy(x, y) }));
}

const DUPLICATE_GAP = 60;

/** Puts a copy below the selection, where there is room. */
export function duplicateSelection(): void {
  const pieces = selectedPieces();
  const box = boxAround(pieces);
  const ghosts = pieces.filter(isBody).map((body) => ghostOf(body, (pose) => pose));
  const { x, y } = shiftToClear(
    sceneNow(),
    ghosts,
    box ? Math.ceil(box.bottom - box.top) + DUPLICATE_GAP : 0,
  );
  cloneSelection(x, y);
}

/** Mirrors the selection for its first enemy. Where it has none, one is added. */
export function mirrorSelection(): void {
  const { selection, setting } = useEditor.getState();
  let { view } = sceneNow();
  const owner = view.scenario.factions.find(({ id }) => id === selectedUnits().at(0)?.part.value.faction);
  let enemy = owner && view.scenario.factions.find((other) => areEnemies(owner, other, view.scenario));
  if (owner && !enemy) {
    view = viewScenario(addFaction(view).document, setting);
    enemy = view.scenario.factions.at(-1);
  }
  const additions = mirror(view, selection, enemy?.id ?? '');
  editAdding(additions);
  takeTool('select');
  bringIntoView(piecesWithKeys(sceneNow(), new Set([...selection, ...additions.keys])));
}
