import type { Chronicler } from '../../../../core/report/chronicle/chronicler';

/** The scenario of the gallery that a battle was started from. */
export interface GalleryEntry {
  key: string;
  whyNoMedal?: string;
}

export function galleryEntryOf(
  { battle, chronicle }: Chronicler,
  isReplay: boolean,
): GalleryEntry | undefined {
  const key = chronicle.galleryKey;
  if (key === undefined) return undefined;
  if (isReplay) return { key, whyNoMedal: 'A replay earns no medal.' };
  if (chronicle.isDebugged)
    return { key, whyNoMedal: 'A battle that the debugger has changed earns no medal.' };
  return battle.setup.hero === undefined
    ? { key }
    : { key, whyNoMedal: 'With the sides swapped, a battle earns no medal.' };
}
