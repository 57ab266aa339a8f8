import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SavedFile } from '../../../host/routes/saves';
import { api, bodyOf } from '../../api';
import { ask, attempt } from '../../app-store';
import { FileIcon } from '../../files/file-icon';
import { openFile } from '../../files/open';
import { IconButton } from '../../ui/icon-button';
import { Modal } from '../../ui/modal';

function SavesDialog({
  first,
  onAnswer,
}: {
  first: SavedFile[];
  onAnswer: (path?: string) => void;
}): ReactNode {
  const [saves, setSaves] = useState(first);
  const [doomed, setDoomed] = useState<string>();
  const remove = (path: string): void =>
    attempt(async () => setSaves((await bodyOf(api.saves.$delete({ query: { path } }))).saves));
  return (
    <Modal title="Saved battles and replays" className="wide" onCancel={() => onAnswer()}>
      {saves.length === 0 && (
        <p className="faint">Nothing is saved yet. During a battle, make a quick save or keep its replay.</p>
      )}
      <ul className="saves scroll">
        {saves.map(({ path, name, savedAt, bytes, isKept }) => (
          <li key={path}>
            <button className="row grow" title={path} onClick={() => onAnswer(path)}>
              <FileIcon path={name} />
              <strong className="path grow">{name}</strong>
              <span className="faint">
                {new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })} ·{' '}
                {Math.ceil(bytes / 1024)} KB
              </span>
            </button>
            {doomed === path ? (
              <button autoFocus onClick={() => remove(path)} onBlur={() => setDoomed(undefined)}>
                Delete for good
              </button>
            ) : (
              <IconButton
                icon={Trash2}
                label={`Delete ${name}`}
                disabled={!isKept}
                onClick={() => setDoomed(path)}
              />
            )}
          </li>
        ))}
      </ul>
      <footer>
        <button onClick={() => onAnswer()}>Close</button>
      </footer>
    </Modal>
  );
}

export async function showSaves(): Promise<void> {
  const { saves: first } = await bodyOf(api.saves.$get());
  const path = await ask<string>((answer) => <SavesDialog first={first} onAnswer={answer} />);
  if (path) await openFile(path);
}
