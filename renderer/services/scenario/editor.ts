import type { XmlDocument } from '../../../core/xml/tree';
import type { Screen } from '../app-store';
import { provided } from '../provided';
import { mayLeave } from '../unsaved';

export interface PlayOptions {
  debug?: boolean;
  /** For a scenario that the gallery has just opened: the key under which its medal is kept. */
  galleryKey?: string;
}

/** What any feature may ask of the editor. */
export interface ScenarioEditor {
  /** Loads a scenario's mods and shows it. Returns whether it did. Ask `mayReplaceScenario` first. */
  putOnTable(document: XmlDocument): Promise<boolean>;
  /** Replaces the open scenario with an empty one, if the user agrees. */
  newScenario(): Promise<void>;
  /** Plays the open scenario, unless it has errors. The battle returns to `whence`, or to the present screen. */
  play(whence?: Screen, options?: PlayOptions): Promise<void>;
  /** Adds one unit to the open scenario and shows it. The mod that defines its type may be switched off. */
  placeUnit(type: string, mod: string): Promise<void>;
  /** How many bodies the table has to draw. */
  bodyCount(): number;
  /** The open scenario as it stands and, if that differs, as it was saved. None until one is opened. */
  versions(): XmlDocument[];
}

export const scenarioEditor = provided<ScenarioEditor>('the scenario editor');

/** Whether the open scenario may be replaced. The user is asked if it has unsaved changes. */
export function mayReplaceScenario(): Promise<boolean> {
  return mayLeave('editor');
}
