import { degrees } from '../../core/math/trig';
import type { Point } from '../../core/math/vector';
import { addFaction, place, type Pose } from '../../core/scenario/edits';
import { areAllies, type DressedFaction } from '../../core/scenario/factions';
import { partsNamed, viewScenario } from '../../core/scenario/view';
import { sceneOf, type Scene } from './scene';
import { middleOf } from './selection';
import { edit, sceneNow, useEditor, type EditorState, type Placeable } from './store';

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

function middleOfEnemies({ bodies, factions }: Scene, faction: DressedFaction): Point | undefined {
  if (!enemyMiddles.has(faction)) {
    const hostile = new Set(
      factions.filter((other) => !other.neutral && !areAllies(faction, other)).map(({ id }) => id),
    );
    const enemies = bodies.filter(
      ({ part: { value } }) => value.tag === 'unit' && hostile.has(value.faction),
    );
    enemyMiddles.set(faction, enemies.length > 0 ? middleOf(enemies) : undefined);
  }
  return enemyMiddles.get(faction);
}

/** A new ship faces its enemies, to the nearest quarter turn so that a fleet lines up. */
export function poseFor(entry: Placeable, { x, y }: Point): Pose {
  const faction = placingFaction(useEditor.getState());
  if (entry.value?.tag !== 'ship' || !faction) return { x, y, heading: 0 };
  const enemies = middleOfEnemies(sceneNow(), faction);
  if (!enemies) return { x, y, heading: x > 0 ? 180 : 0 };
  return { x, y, heading: Math.round(degrees(Math.atan2(enemies.y - y, enemies.x - x)) / 90) * 90 };
}

export function placeAt(entry: Placeable, pose: Pose): void {
  if (!entry.value) return;
  const state = useEditor.getState();
  let { view } = sceneNow();
  // A unit needs a faction, so a scenario that has none gets one in the same step.
  if (entry.space === 'ship' && view.scenario.factions.length === 0)
    view = viewScenario(addFaction(view).document, state.setting);
  const faction = placingFaction(state) ?? partsNamed(view, 'faction').at(0)?.value;
  const { document, key } = place(view, entry, pose, faction?.id ?? '');
  edit(document, [key]);
}
