import { api, bodyOf } from '../../services/api';
import { notify } from '../../ui/notices';
import { askName } from '../../ui/ask-name';
import { showNewMod } from './actions';

/** `then` is given the folder of the new mod. */
export function startNewMod(then?: (folder: string) => Promise<unknown>): Promise<unknown> {
  return askName({
    title: 'Start a mod',
    text: 'It begins in your mods folder with two ships and a scenario. Change its files in the workshop or in any text editor, and Sandtable follows each save.',
    label: 'Name of the mod',
    verb: 'Create',
    async submit(name) {
      const { id, folder } = await bodyOf(api.mods.new.$post({ json: { name } }));
      await showNewMod(id);
      await then?.(folder);
      notify(`Started ${folder}.`);
    },
  });
}
