import { useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';
import { attempt, type Screen } from '../services/app-store';
import { ModsScreen } from '../features/mods/mods-screen';
import { SkirmishScreen } from '../features/skirmish/skirmish-screen';
import { Gallery } from '../features/start/gallery';
import { StartScreen } from '../features/start/start-screen';
import { BusySign } from '../ui/busy-sign';

/** The code of these is not needed to start. React's `lazy` would hold each back for 300 ms. */
const LATE: Partial<Record<Screen, () => Promise<ComponentType>>> = {
  editor: async () => (await import('../features/editor/editor-screen')).EditorScreen,
  battle: async () => (await import('../features/battle/battle-screen')).BattleScreen,
  workshop: async () => (await import('../features/workshop/workshop-screen')).WorkshopScreen,
  lab: async () => (await import('../features/lab/lab-screen')).LabScreen,
};

const useScreens = create<Partial<Record<Screen, ComponentType>>>(() => ({
  start: StartScreen,
  gallery: Gallery,
  skirmish: SkirmishScreen,
  mods: ModsScreen,
}));

async function load(screen: Screen): Promise<void> {
  const component = await LATE[screen]?.();
  if (component) useScreens.setState({ [screen]: component });
}

export function CurrentScreen({ screen }: { screen: Screen }): ReactNode {
  const screens = useScreens();
  const Shown = screens[screen];
  // Nearly every visit comes to the editor or a battle, so they follow the first screen at once.
  useEffect(() => attempt(() => Promise.all(([screen, 'editor', 'battle'] as const).map(load))), [screen]);
  return Shown ? <Shown /> : <BusySign label={`Opening the ${screen}`} />;
}
