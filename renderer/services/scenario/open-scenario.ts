import { create } from 'zustand';
import { newScenario } from '../../../core/scenario/editing/edits';
import type { XmlDocument } from '../../../core/xml/tree';

export interface OpenScenario {
  /** Whether the user has made or opened a scenario yet. Until then, the document is an empty one. */
  inUse: boolean;
  document: XmlDocument;
  file?: string;
}

/** The scenario on the editor's table. Only the editor writes here. */
export const useOpenScenario = create<OpenScenario>(() => ({ inUse: false, document: newScenario() }));
