import { isReplay } from '../../../../core/replay/replay-file';
import { isSavedBattle } from '../../../../core/sim/save';
import { mayLeaveBattle, openBattle } from '../../../services/battle/open';
import type { FileOpener } from '../../../services/files/open';
import { fileNameOf } from '../../../services/files/paths';
import { messageOf } from '../../../ui/notices';

/** Resumes a saved battle, or plays a replay. */
export const BATTLE_FILES: FileOpener = {
  matches: ({ file, text }) => isReplay(file, text) || isSavedBattle(file, text),
  async open({ file, text }) {
    if (!(await mayLeaveBattle())) return false;
    await openBattle(isReplay(file, text) ? { replay: text } : { saved: text }).catch((cause: unknown) => {
      throw new Error(`${fileNameOf(file)}: ${messageOf(cause)}`);
    });
    return true;
  },
};
