import type { Command } from './commands/command';
import type { Screens } from './screens';

/** The parts of the list of commands, in order. Within a part, commands follow the order of the features. */
export const COMMAND_SECTIONS = ['file', 'edit', 'view', 'help', 'play', 'battle'] as const;

/** What a folder of features/ brings to the app. Its index.ts exports one, and app/features.ts lists them. */
export interface Feature {
  screens?: Screens;
  commands?: Partial<Record<(typeof COMMAND_SECTIONS)[number], readonly Command[]>>;
  /** Provides its services and subscribes to stores. It runs once, before the first screen. */
  start?(): void;
}
