import { definitionsFile } from '../../../../core/content/authoring/templates';
import { api, bodyOf } from '../../../services/api';
import { notify } from '../../../ui/notices';
import { fileNameOf } from '../../../services/files/paths';
import { askName } from '../../../ui/ask-name';
import { choose } from '../../../ui/choose';
import { checkNow } from '../checking';
import { followMovedFile } from '../renaming/followers';
import { forgetSheet, inFileTurn, saveAll, takeTheirs } from '../saving/writing';
import { modFolder, openAt, update, useWorkshop } from '../store';

/** Adds a file to the mod and opens it. `name` is its path within the mod. */
export async function createFile(name: string, text: string): Promise<void> {
  const { file } = await bodyOf(api.workshop.file.$post({ json: { mod: modFolder(), name, text } }));
  await checkNow();
  await openAt(file);
}

export function askForNewFile(): Promise<unknown> {
  return askName({
    title: 'New file',
    text: 'A path such as ships/escorts.xml puts it in a folder.',
    label: 'Name of the file',
    verb: 'Create',
    submit: (name) => createFile(name, definitionsFile('')),
  });
}

export function renameFile(file: string, path: string): Promise<unknown> {
  return askName({
    title: `Rename ${path}`,
    text: 'A path such as ships/escorts.xml moves it to a folder.',
    label: 'New name',
    verb: 'Rename',
    initial: path,
    async submit(name) {
      if (name === path) return;
      await saveAll();
      await inFileTurn(async () => {
        const moved = await bodyOf(
          api.workshop['rename-file'].$post({ json: { mod: modFolder(), file, name } }),
        );
        const sheets = [...useWorkshop.getState().sheets].map(
          ([each, sheet]) => [each === file ? moved.file : each, sheet] as const,
        );
        update({ sheets: new Map(sheets), file: moved.file });
        await followMovedFile(file, moved.file);
      });
    },
  });
}

/** Undo brings back the text that theirs replaces. If the file is gone, so is its history, and the user is asked. */
export async function giveWay(file: string): Promise<void> {
  const { stamp } = await bodyOf(api.stamp.$get({ query: { path: file } }));
  const text = 'The file is gone, and your edits would go with it. Keep mine writes it again.';
  if (stamp || (await choose(`Discard your edits to ${fileNameOf(file)}?`, text, { yes: 'Discard' })))
    await takeTheirs(file);
}

export async function deleteModFile(file: string, path: string): Promise<void> {
  const text = "It moves to the mod's .trash folder, which is never loaded or packed.";
  if (!(await choose(`Delete ${path}?`, text, { yes: 'Delete' }))) return;
  await saveAll();
  await inFileTurn(async () => {
    await api.workshop.file.$delete({ json: { mod: modFolder(), file } });
    forgetSheet(file);
  });
  await checkNow();
  notify(`Moved ${path} to .trash.`);
}
