import type { ComponentType } from 'react';
import type { Watched } from '../ui/watched';
import { useApp, type Screen } from './app-store';

interface ScreenTraits {
  /** The place in docs/ that "Help for this screen" opens. */
  manualPage: string;
  /** What the window's title says of it, and the stores that `text` reads. */
  title?: { stores: readonly Watched[]; text: () => string | undefined };
  /** What the View menu's zoom commands do, on a screen that has a table. */
  zoom?: { by: (factor: number) => void; toFit: () => void };
}

/** A screen whose code is not needed to start. With `preload`, it is fetched right after the first screen. */
interface LateScreen {
  load: () => Promise<ComponentType>;
  preload?: boolean;
}

export type ScreenDefinition = ScreenTraits & ({ component: ComponentType } | LateScreen);

export type Screens = Partial<Record<Screen, ScreenDefinition>>;

const screens: Screens = {};

export function registerScreens(added: Screens): void {
  Object.assign(screens, added);
}

export function allScreens(): Readonly<Screens> {
  return screens;
}

export function shownScreen(): ScreenDefinition | undefined {
  const { screen } = useApp.getState();
  return screen && screens[screen];
}
