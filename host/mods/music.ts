import { join } from 'node:path';
import { warnAt } from '../../core/content/checks/check';
import type { Music } from '../../core/content/definitions/music';
import { adviceOnAsset } from '../../core/content/layers/names';
import type { Linked } from '../../core/content/link';
import { assetKey, type Mod } from '../../core/content/mod';
import type { Diagnostic } from '../../core/xml/diagnostic';
import { audioFormatOf } from './audio-format';
import type { FoundMod } from './reader';
import { faultOf, type ModSource } from './mod-source';

type Trouble = [message: string, suggestion: string];

const NAMES = { ogg: 'Ogg', mp3: 'MP3', wav: 'WAV' };
const SAVE_AGAIN = 'save it again as Ogg Vorbis, MP3 or uncompressed WAV';

/** By file, so that a tune is read again only when it has changed. */
const examined = new Map<string, { stamp: string; trouble?: Trouble }>();

function examine(modSource: ModSource, file: string, path: string): Trouble | undefined {
  try {
    const format = audioFormatOf(modSource.read(file));
    if (!format) return [`"${path}" holds no audio that can be played`, SAVE_AGAIN];
    if (path.toLowerCase().endsWith(`.${format}`)) return undefined;
    return [
      `"${path}" holds ${NAMES[format]} audio, which its name does not say`,
      `end its name in .${format}`,
    ];
  } catch (cause) {
    return [faultOf(file, cause).message, SAVE_AGAIN];
  }
}

function troubleWith(mod: Mod, modSource: ModSource, path: string): Trouble | undefined {
  if (!mod.assets.has(assetKey(path))) return [`the mod has no file "${path}"`, adviceOnAsset(mod, path)];
  const file = join(mod.folder, path);
  const stamp = modSource.stampOf(file);
  if (examined.get(file)?.stamp !== stamp)
    examined.set(file, { stamp, trouble: examine(modSource, file, path) });
  return examined.get(file)?.trouble;
}

/** Warns of each tune whose file is missing, or is not the audio that it claims to be. */
export function checkMusic({ catalog, subjectOf }: Linked, mods: readonly (Mod & FoundMod)[]): Diagnostic[] {
  return catalog.entries
    .filter((entry) => entry.space === 'music' && entry.value)
    .flatMap(({ key, value }) => {
      const [id, ...parts] = (value as Music).file.split('/');
      const mod = mods.find(({ manifest }) => manifest.id === id);
      const trouble = mod?.modSource && troubleWith(mod, mod.modSource, parts.join('/'));
      const node = trouble && subjectOf('music', key)?.node;
      return node ? warnAt(node, node, 'file', 'unplayable-music', ...trouble) : [];
    });
}
