import { useMemo, type ReactNode } from 'react';
import { soundPartOf } from '../../core/scenario/generators/sound-mods';
import { useApp } from '../app-store';

export function useSoundMods(): ReturnType<typeof soundPartOf> {
  const library = useApp((state) => state.library);
  return useMemo(() => soundPartOf(library), [library]);
}

export function LeftOutMods(): ReactNode {
  const { leftOut } = useSoundMods();
  return leftOut.length > 0 && <p className="faint">Mods left out for their errors: {leftOut.join(', ')}.</p>;
}
