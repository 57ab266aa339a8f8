/** While a spawn is the destination, the units that the ordinary tools add go into it. */

import type { Additions } from '../../../../core/scenario/editing/copies';
import { moveToRoot } from '../../../../core/scenario/editing/document';
import { logicAround, partWithKey } from '../../../../core/scenario/editing/logic-parts';
import { moveInto } from '../../../../core/scenario/editing/nesting';
import { rivalsOf } from '../../../../core/scenario/editing/new-block';
import type { Spawn } from '../../../../core/scenario/elements/spawn';
import { partsNamed, viewScenario, type Part } from '../../../../core/scenario/view';
import { attributeOf } from '../../../../core/xml/tree';
import { sceneOf } from '../scene';
import { edit, sceneNow, useEditor, type EditorState } from '../store';
import { takeTool } from '../tools';

export function destinationIn(state: EditorState): Part | undefined {
  return partWithKey(sceneOf(state).view, state.destination);
}

export function destinationNow(): Part | undefined {
  return destinationIn(useEditor.getState());
}

/** New units are for the faction that the spawn already brings, or else for the player's enemy. */
export function enterSpawn(key: number): void {
  const { view } = sceneNow();
  const id = (partWithKey(view, key)?.value as Spawn).units.at(-1)?.faction ?? rivalsOf(view).enemy?.id;
  const faction = partsNamed(view, 'faction').find(({ value }) => value.id === id);
  useEditor.setState({ destination: key, leftTab: 'catalog', faction: faction?.element.key });
}

/** Goes back to the trigger that the spawn is in. */
export function leaveSpawn(): void {
  const trigger = logicAround(destinationNow());
  takeTool('select');
  useEditor.setState({ destination: undefined, selection: new Set(trigger ? [trigger.element.key] : []) });
}

/** Makes an edit that adds things, and selects them. */
export function editAdding({ document, keys }: Additions): void {
  const spawn = destinationNow();
  if (!spawn) return edit(document, keys);
  const added = new Set(keys);
  const units = partsNamed(viewScenario(document, useEditor.getState().setting), 'unit')
    .map(({ element }) => element.key)
    .filter((key) => added.has(key));
  edit(moveInto(document, new Set(units), spawn.element.key), keys);
}

/** Moves units into a spawn, or without one to the table. */
export function setArrival(units: readonly Part[], spawn?: number): void {
  const { document } = useEditor.getState();
  const keys = new Set(
    units.filter(({ parent }) => parent?.element.key !== spawn).map(({ element }) => element.key),
  );
  if (keys.size > 0) edit(spawn === undefined ? moveToRoot(document, keys) : moveInto(document, keys, spawn));
}

/** What menus call a spawn. */
export function spawnLabel(spawn: Part): string {
  const idOf = (part?: Part): string | undefined => part && attributeOf(part.element, 'id')?.value;
  return idOf(spawn) ?? `a spawn of ${idOf(logicAround(spawn)) ?? 'a trigger'}`;
}
