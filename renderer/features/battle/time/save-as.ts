import { slug } from '../../../../core/content/fields/values';
import { requireBattle } from '../../../services/battle/shown';
import type { SaveKind } from '../../../services/battle/worker/simulation';
import { chooseFileToSave } from '../../../services/files/dialogs';
import { writeFile } from '../../../services/files/disk';
import { busyWith } from '../../../ui/busy';

/** The battle is paused, so that it holds still while the user chooses a file. */
export async function saveBattleAs(kind: SaveKind): Promise<void> {
  const battle = requireBattle();
  battle.playback.setState({ paused: true });
  const path = await chooseFileToSave(kind, `${slug(battle.playback.getState().title) || 'battle'}.${kind}`);
  if (path) await busyWith('Saving', () => battle.saveThrough(kind, (text) => writeFile(path, text)));
}
