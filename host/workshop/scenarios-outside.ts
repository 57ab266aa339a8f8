/** Scenarios that are no file of a mod's, and yet name what mods define. */
import { join } from 'node:path';
import type { SourceText } from '../../core/assist/outline';
import { entriesIfAny, XML_EXTENSION } from '../folders';
import { modAround } from '../mods/mod-source';
import { findOwnMod } from '../own-mod/files';
import { Refusal } from '../refusal';
import type { Session } from '../session';
import { readBytes, stampOf, writeUnlessChanged } from '../text-files';
import { bytesLike, editableText } from './encoding';

/** A file that cannot be read has no use that could be found. */
function sourcesAt(files: readonly string[]): SourceText[] {
  return files.flatMap((file) => {
    try {
      return { mod: '', file, text: editableText(readBytes(file)) };
    } catch (cause) {
      if (cause instanceof Refusal) return [];
      throw cause;
    }
  });
}

function stampFiles({ places }: Session): string[] {
  const folder = join(places.userData, 'stamps');
  return entriesIfAny(folder).flatMap(({ name }) => (XML_EXTENSION.test(name) ? join(folder, name) : []));
}

/** The files of the player's fits and fleets, unless those are in a zip. */
export async function ownFiles(session: Session): Promise<string[]> {
  const mod = await findOwnMod(session);
  return mod && !mod.isPacked ? mod.list(XML_EXTENSION).files : [];
}

/** The user's stamps. */
export function stampSources(session: Session): SourceText[] {
  return sourcesAt(stampFiles(session));
}

/** The recent files that are scenarios outside any mod. */
export function recentSources({ recent }: Session): SourceText[] {
  return sourcesAt(recent.list().filter((file) => XML_EXTENSION.test(file) && !modAround(file)));
}

/** Gives a stamp or a saved design another text. One that no longer has the old text has been changed since, and is left alone. */
export async function rewriteStamp(session: Session, file: string, old: string, text: string): Promise<void> {
  if (![...stampFiles(session), ...(await ownFiles(session))].includes(file)) return;
  const stamp = stampOf(file);
  const bytes = readBytes(file);
  if (editableText(bytes) === old) await writeUnlessChanged(file, bytesLike(bytes, text), stamp);
}
