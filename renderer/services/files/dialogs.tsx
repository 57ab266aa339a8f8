import type { FileKind, SaveChoice } from '../../../host/desktop-bridge';
import { desktop } from '../api';
import { ask } from '../../ui/dialog';
import { choose } from '../../ui/choose';
import { Picker } from './picker';

/** Each question is a native dialog on the desktop, and one of our own in a browser. */

export function chooseFileToOpen(): Promise<string | undefined> {
  return (
    desktop?.chooseFileToOpen() ??
    ask((answer) => <Picker title="Open a scenario, saved battle or replay" onAnswer={answer} />)
  );
}

export function chooseFileToSave(kind: FileKind, suggestion: string): Promise<string | undefined> {
  const saving = { suggestion, extension: kind === 'scenario' ? '.xml' : `.${kind}` };
  return (
    desktop?.chooseFileToSave(kind, suggestion) ??
    ask((answer) => <Picker title={`Save the ${kind}`} saving={saving} onAnswer={answer} />)
  );
}

export async function askToSave(name: string): Promise<SaveChoice> {
  if (desktop) return desktop.askToSave(name);
  const labels = { save: 'Save', discard: "Don't save" };
  return (
    (await choose(`Save the changes to “${name}”?`, 'They are lost if you do not save them.', labels)) ??
    'cancel'
  );
}
