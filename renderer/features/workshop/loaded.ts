/** The part of the workshop that `lazy.ts` loads, and what the rest may call of it. */
import { onRenaming } from '../../services/definitions/renamings';
import { followOpenDefinition } from './form/opened';
import { followCursorInDrawing } from './hull/desk';
import { keepWriting } from './session';
import { followUndoneRenamings } from './text/rename';
import { dropStaleListings } from './text/uses';
import { TRIAL_FOLLOWER } from './followers';

export { recoverEdits } from './recovering';
export { saveAll } from './saving';
export { followOutsideChanges, releaseMod, typingPaused, workOn } from './session';
export { redo, undo } from './store';
export { WorkshopScreen } from './workshop-screen';

export function startLoadedWorkshop(): void {
  keepWriting();
  followOpenDefinition();
  followCursorInDrawing();
  followUndoneRenamings();
  dropStaleListings();
  onRenaming(TRIAL_FOLLOWER);
}
