// The features' style sheets cascade in the order of these imports.
import { START } from '../features/start';
import { SKIRMISH } from '../features/skirmish';
import { REFIT } from '../features/refit';
import { MODS } from '../features/mods';
import { EDITOR } from '../features/editor';
import { BATTLE } from '../features/battle';
import { SETTINGS } from '../features/settings';
import { HELP } from '../features/help';
import { LAB } from '../features/lab';
import { WORKSHOP } from '../features/workshop';
import { registerCommands } from '../services/commands/registry';
import { VIEW_COMMANDS } from '../services/commands/view-commands';
import { COMMAND_SECTIONS, type Feature } from '../services/features';
import { registerScreens } from '../services/screens';

/** The commands that belong to no feature, since they act on whichever screen is shown. */
const ZOOMING = { commands: { view: VIEW_COMMANDS } } satisfies Feature;

/** The one list of features. Menus follow its order. */
const FEATURES = [
  ZOOMING,
  EDITOR,
  BATTLE,
  MODS,
  START,
  WORKSHOP,
  SKIRMISH,
  REFIT,
  LAB,
  SETTINGS,
  HELP,
] as const;

type IdsOf<Each> = Each extends { commands: infer Sections }
  ? Sections[keyof Sections] extends readonly { id: infer Id }[]
    ? Id
    : never
  : never;

declare module '../services/commands/registry' {
  interface RegisteredCommands {
    id: IdsOf<(typeof FEATURES)[number]>;
  }
}

const features: readonly Feature[] = FEATURES;

/** Makes every feature's screens and commands known. It starts nothing, and needs no window. */
export function registerFeatures(): void {
  for (const { screens = {} } of features) registerScreens(screens);
  registerCommands(
    COMMAND_SECTIONS.flatMap((section) => features.flatMap(({ commands }) => commands?.[section] ?? [])),
  );
}

export function startFeatures(): void {
  for (const feature of features) feature.start?.();
}
