/** A feature that holds a mod's ids or paths registers here, to follow when the workshop renames one. */
import type { RenamedKey } from '../../../core/assist/rename';
import type { ValueChange } from '../../../core/assist/value-changes';

/** What the renaming of an id changes besides the text of the mod's files. Undoing one is another renaming. */
export interface IdRenaming {
  /** Absent for the id of a part, such as a mount. */
  key?: RenamedKey;
  /** In the open scenario. */
  values: ValueChange[];
  /** The files of the mod that change with it. */
  files: string[];
  /** The user's stamps, fits and fleets that change with it. */
  stamps: { file: string; old: string; text: string }[];
}

export interface RenamingFollower {
  /** Called before the mod's files are written. */
  idRenamed?(renaming: IdRenaming): void;
  /** Called once the file has its new name. */
  fileMoved?(from: string, to: string): void | Promise<void>;
}

const followers = new Set<RenamingFollower>();

export function onRenaming(follower: RenamingFollower): void {
  followers.add(follower);
}

export function announceRenamedId(renaming: IdRenaming): void {
  for (const follower of followers) follower.idRenamed?.(renaming);
}

export async function announceMovedFile(from: string, to: string): Promise<void> {
  await Promise.all([...followers].map(async (follower) => follower.fileMoved?.(from, to)));
}

/** What the key of a definition in some space is called after a renaming. */
export function keyAfter(renamed: RenamedKey, space: RenamedKey['space'], key: string): string {
  return space === renamed.space && key === renamed.from ? renamed.to : key;
}
