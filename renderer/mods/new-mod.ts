import { api, bodyOf } from '../api';
import { notify } from '../app-store';
import { askName } from '../ui/ask-name';
import { showNewMod } from './actions';

export function startNewMod(): Promise<unknown> {
  return askName({
    title: 'Start a mod',
    text: 'It begins in your mods folder with two ships and a scenario. Change its files in any text editor, and Sandtable follows each save.',
    label: 'Name of the mod',
    verb: 'Create',
    async submit(name) {
      const { id, folder } = await bodyOf(api.mods.new.$post({ json: { name } }));
      await showNewMod(id);
      notify(`Started ${folder}.`);
    },
  });
}
