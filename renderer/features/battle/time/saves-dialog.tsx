import { api, bodyOf } from '../../../services/api';
import { ask } from '../../../ui/dialog';
import { openFile } from '../../../services/files/open';
import { Modal } from '../../../ui/modal';
import { SaveRow } from './save-row';

export async function showSaves(): Promise<void> {
  const { saves } = await bodyOf(api.saves.$get());
  const path = await ask<string>((answer) => (
    <Modal title="Saved battles and replays" className="wide" onCancel={() => answer()}>
      {saves.length === 0 && (
        <p className="faint">Nothing is saved yet. During a battle, make a quick save or keep its replay.</p>
      )}
      <ul className="saves scroll">
        {saves.map((save) => (
          <SaveRow key={save.path} save={save} onOpen={() => answer(save.path)} />
        ))}
      </ul>
      <footer>
        <button onClick={() => answer()}>Close</button>
      </footer>
    </Modal>
  ));
  if (path) await openFile(path);
}
