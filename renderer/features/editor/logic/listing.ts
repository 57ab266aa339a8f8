/** Triggers, objectives and missions as a list: what is in it, what is selected, and the edits that order it. */

import { specOf } from '../../../../core/content/fields/spec';
import { memoize } from '../../../../core/memoize';
import { addLogic, shiftBlock } from '../../../../core/scenario/editing/blocks';
import type { Additions } from '../../../../core/scenario/editing/copies';
import { moveToRoot } from '../../../../core/scenario/editing/document';
import { isLogic, type LogicTag } from '../../../../core/scenario/editing/logic-parts';
import { moveInto } from '../../../../core/scenario/editing/nesting';
import type { LogicTemplate } from '../../../../core/scenario/templates/stage';
import type { Part, ScenarioView } from '../../../../core/scenario/view';
import { bringIntoView } from '../selection';
import { edit, sceneNow, useEditor } from '../store';
import { takeTool } from '../tools';
import { touchedBy } from './touched';

/** In file order, each mission before what it holds. */
export const logicOf = memoize((view: ScenarioView): Part[] => view.parts.filter(isLogic));

export function selectedLogic(): Part[] {
  const { selection } = useEditor.getState();
  return selection.size > 0
    ? logicOf(sceneNow().view).filter(({ element }) => selection.has(element.key))
    : [];
}

/** Selects some triggers, objectives or missions, and opens their list. */
export function showLogic(keys: number[]): void {
  takeTool('select');
  useEditor.setState({ selection: new Set(keys), panel: 'logic', destination: undefined });
}

/** The mission that is selected, or that holds what is. */
function missionAtHand(): Part | undefined {
  const part = selectedLogic().at(-1);
  return part?.element.name === 'mission' ? part : part?.parent;
}

/** Puts what is pasted into the mission at hand, if there is one and it can hold all of that. */
export function inMissionAtHand({ document, keys }: Additions): Additions {
  const mission = missionAtHand();
  if (!mission) return { document, keys };
  const added = new Set(keys);
  const tops = document.root.children.filter(({ key }) => added.has(key));
  const fits = tops.every(({ name }) => specOf(mission.schema).children.has(name));
  return { document: fits ? moveInto(document, added, mission.element.key) : document, keys };
}

export function newLogic(tag: LogicTag): void {
  const { document, key } = addLogic(sceneNow().view, tag, missionAtHand());
  edit(document, [key]);
  showLogic([key]);
}

/** Moves the selected triggers and objectives into a mission, or without one out of theirs. */
export function moveToMission(mission?: Part): void {
  const moving = selectedLogic().filter(
    ({ element, parent }) => element.name !== 'mission' && parent !== mission,
  );
  const keys = new Set(moving.map(({ element }) => element.key));
  const { document } = useEditor.getState();
  edit(mission ? moveInto(document, keys, mission.element.key) : moveToRoot(document, keys));
}

export function shiftLogic(way: -1 | 1): void {
  const shifted = shiftBlock(sceneNow().view, selectedLogic()[0], way);
  if (shifted) edit(shifted);
}

export function applyTemplate(template: LogicTemplate): void {
  const { document, keys } = template.apply(sceneNow().view, useEditor.getState().selection);
  edit(document, keys.slice(0, 1));
  showLogic(keys.slice(0, 1));
  bringIntoView(touchedBy(sceneNow(), new Set(keys)));
}

/** Which way in a list an arrow key goes. */
export function wayOf({ key }: { key: string }): -1 | 1 | undefined {
  return key === 'ArrowUp' ? -1 : key === 'ArrowDown' ? 1 : undefined;
}
