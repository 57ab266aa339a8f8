/** The part of the workshop that `lazy.ts` loads, and what the rest may call of it. */
import { onRenaming } from '../../services/definitions/renamings';
import { followOpenDefinition } from './form/opened';
import { followCursorInDrawing } from './hull/desk';
import { keepWriting } from './saving/background';
import { followUndoneRenamings } from './renaming/rename';
import { dropStaleListings } from './text/uses';
import { TRIAL_FOLLOWER } from './renaming/followers';

export { recoverEdits } from './saving/recovering';
export { saveAll } from './saving/writing';
export { followOutsideChanges, typingPaused } from './saving/background';
export { releaseMod, workOn } from './open-mod';
export { redoInFile as redo, undoInFile as undo } from './store';
export { WorkshopScreen } from './workshop-screen';

export function startLoadedWorkshop(): void {
  keepWriting();
  followOpenDefinition();
  followCursorInDrawing();
  followUndoneRenamings();
  dropStaleListings();
  onRenaming(TRIAL_FOLLOWER);
}
