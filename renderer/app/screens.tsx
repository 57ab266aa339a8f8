import { createElement, useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Screen } from '../services/app-store';
import { allScreens } from '../services/screens';
import { BusySign } from '../ui/busy-sign';
import { attempt } from '../ui/notices';

/** The screens whose code came after the start. React's `lazy` would hold each back for 300 ms. */
const useLoaded = create<Partial<Record<Screen, ComponentType>>>(() => ({}));

/** Fetches the code of one screen, and of those that nearly every visit comes to. */
function load(wanted: Screen): Promise<unknown> {
  return Promise.all(
    Object.entries(allScreens()).map(async ([name, screen]) => {
      if ('load' in screen && (name === wanted || screen.preload))
        useLoaded.setState({ [name]: await screen.load() });
    }),
  );
}

export function CurrentScreen({ screen }: { screen: Screen }): ReactNode {
  const loaded = useLoaded((state) => state[screen]);
  const definition = allScreens()[screen];
  const shown = definition && 'component' in definition ? definition.component : loaded;
  useEffect(() => attempt(() => load(screen)), [screen]);
  return shown ? createElement(shown) : <BusySign label={`Opening the ${screen}`} />;
}
