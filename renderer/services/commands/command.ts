import type { LucideIcon } from 'lucide-react';
import type { MenuName } from '../../../host/desktop-bridge';
import { useApp, type Screen } from '../app-store';
import type { Watched } from '../../ui/watched';

/** One thing that the user can do. Menus, buttons and shortcuts are all made from these. */
export interface Command<Id extends string = string> {
  id: Id;
  label: string;
  icon?: LucideIcon;
  /** Without a menu, it has only its keys and buttons. */
  menu?: MenuName;
  group?: number;
  /** Such as `Mod+Shift+S`, where Mod is Ctrl, or Cmd on a Mac. Menus show the first. */
  keys?: readonly string[];
  /** Whether its keys are its own just now. If not, the focused control or the system has them. */
  takesKeys?: () => boolean;
  /** Whether it runs again and again while its key is held. */
  repeats?: boolean;
  /** The desktop's menu has the system's own item for it. */
  isNative?: boolean;
  /** The screen on which its keys work, when that is not every screen. */
  screen?: Screen;
  enabled?: () => boolean;
  /** For a command that switches something on and off. */
  pressed?: () => boolean;
  /** The stores that `enabled` and `pressed` read, besides the app's. Buttons and the native menu follow them. */
  stores?: readonly Watched[];
  /** How many objects it may touch. A sign is shown before it works on many. */
  objectsAtStake?: () => number;
  run: () => unknown;
}

export function isOn(screen: Screen): boolean {
  return useApp.getState().screen === screen;
}

/** Whether a command belongs to the screen that is shown. */
export function isHere({ screen }: Command): boolean {
  return !screen || isOn(screen);
}

/** Ties commands to one screen, away from which they are disabled. */
export function onScreen<const Id extends string>(screen: Screen, commands: Command<Id>[]): Command<Id>[] {
  return commands.map((command) => ({
    ...command,
    screen,
    enabled: () => isOn(screen) && (command.enabled?.() ?? true),
  }));
}

export function anywhere<const Id extends string>(commands: Command<Id>[]): Command<Id>[] {
  return commands;
}

/** Says of several commands which stores their state depends on. */
export function dependingOn<Id extends string>(stores: Watched[], commands: Command<Id>[]): Command<Id>[] {
  return commands.map((command) => ({ ...command, stores: [...stores, ...(command.stores ?? [])] }));
}

export function isTyping(): boolean {
  return document.activeElement?.matches('textarea, input:not([type=checkbox], [type=color])') ?? false;
}

export function isAvailable({ enabled }: Command): boolean {
  return enabled?.() ?? true;
}
