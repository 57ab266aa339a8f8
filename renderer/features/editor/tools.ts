import { create } from 'zustand';
import { clamp, type Point } from '../../../core/math/vector';
import type { Formation } from '../../../core/scenario/editing/formations';
import { useEditor, type Placeable } from './store';

export type Tool = 'select' | 'link' | 'route' | 'region' | 'deploy' | 'scatter' | 'measure';

/** A saved fleet. Its text is a small scenario, as on the clipboard. */
export interface Stamp {
  name: string;
  text: string;
}

/** A field that is waiting for a click on the table. */
export interface Picking {
  /** Of the element that has the field. */
  key: number;
  attribute: string;
  target: 'unit' | 'group' | 'faction' | 'spawn' | 'region' | 'point';
}

/** What the hand holds. None of it is part of the document. */
export interface ToolState {
  tool: Tool;
  /** How the armed type is placed. Without it, one at a time. */
  formation?: Formation;
  /** How many a formation has. */
  count: number;
  /** What a click on the table places, when no type is armed. */
  stamp?: Stamp;
  snap: boolean;
  /** The points of the route that is being drawn. */
  route: readonly Point[];
  ruler?: [Point, Point];
  picking?: Picking;
}

export const MOST_IN_FORMATION = 500;

const EMPTY_HANDED = {
  tool: 'select',
  stamp: undefined,
  route: [],
  ruler: undefined,
  picking: undefined,
} as const;

export const useTools = create<ToolState>(() => ({ ...EMPTY_HANDED, count: 10, snap: false }));

function sceneryToScatter(): Placeable | undefined {
  const { armed, setting } = useEditor.getState();
  if (armed?.space === 'scenery') return armed;
  const entries = setting.catalog.entries as Placeable[];
  return entries.find(({ value }) => value?.tag === 'scenery' && value.solid);
}

export function takeTool(tool: Tool, stamp?: Stamp): void {
  useEditor.setState({ armed: tool === 'scatter' ? sceneryToScatter() : undefined });
  useTools.setState({ ...EMPTY_HANDED, formation: undefined, tool, stamp });
}

export function takeFormation(formation: Formation | undefined): void {
  useTools.setState({ ...EMPTY_HANDED, formation });
}

export function setFormationCount(count: number): void {
  useTools.setState({ count: clamp(Math.round(count), 2, MOST_IN_FORMATION) });
}

/** Puts down what the hand holds when the scenario, the selection or the armed type makes it pointless. */
export function keepToolsCurrent(): void {
  useEditor.subscribe(({ armed, selection, document, past, future }, before) => {
    const { tool, route, picking } = useTools.getState();
    const isAnotherScenario = document !== before.document && past.length + future.length === 0;
    if (isAnotherScenario) takeFormation(undefined);
    const fillsBrush = tool === 'scatter' && armed?.space === 'scenery';
    // A reloaded mod gives the armed type anew, which is no reason to put a tool down.
    if (armed && armed.key !== before.armed?.key && !fillsBrush) useTools.setState(EMPTY_HANDED);
    if (picking && (selection !== before.selection || document !== before.document))
      useTools.setState({ picking: undefined });
    if (selection !== before.selection && route.length > 0) useTools.setState({ route: [] });
  });
}
