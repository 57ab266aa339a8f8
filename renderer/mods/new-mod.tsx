import { useActionState, useState, type ReactNode } from 'react';
import { api, bodyOf } from '../api';
import { ask, messageOf, notify } from '../app-store';
import { Modal } from '../ui/modal';
import { showNewMod } from './actions';

function NewModDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [error, create, isBusy] = useActionState(async () => {
    try {
      const { id, folder } = await bodyOf(api.mods.new.$post({ json: { name } }));
      await showNewMod(id);
      notify(`Started ${folder}.`);
      onClose();
      return '';
    } catch (cause) {
      return messageOf(cause);
    }
  }, '');
  return (
    <Modal title="Start a mod" onCancel={onClose}>
      <p>
        It begins in your mods folder with two ships and a scenario. Change its files in any text editor, and
        Sandtable follows each save.
      </p>
      {error && (
        <p className="error-text" role="alert">
          {error}
        </p>
      )}
      <form action={create}>
        <input
          aria-label="Name of the mod"
          placeholder="Name"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <button className="primary" disabled={isBusy || !name.trim()}>
          Create
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </form>
    </Modal>
  );
}

export function startNewMod(): Promise<unknown> {
  return ask((answer) => <NewModDialog onClose={() => answer()} />);
}
