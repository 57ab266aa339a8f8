import { CornerLeftUp, Folder } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { InferResponseType } from 'hono/client';
import { api, bodyOf } from '../api';
import { useApp } from '../app-store';
import { messageOf } from '../../ui/notices';
import { ErrorLine } from '../../ui/error-line';
import { Modal } from '../../ui/modal';
import { FileIcon } from './file-icon';
import { fileNameOf, folderOf, isAbsolute } from './paths';

type Listing = InferResponseType<typeof api.folder.$get, 200>;

interface PickerProps {
  title: string;
  /** When saving: the name or path to offer, and the ending that the file gets. */
  saving?: { suggestion: string; extension: string };
  onAnswer: (path?: string) => void;
}

function list(path: string): Promise<Listing> {
  return bodyOf(api.folder.$get({ query: { path } }));
}

/** Stands in for the native dialogs in a browser. It shows the workspace and the mod folders. */
export function Picker({ title, saving, onAnswer }: PickerProps): ReactNode {
  const folders = useApp((state) => state.session.folders);
  const [listing, setListing] = useState<Listing>();
  const [name, setName] = useState(fileNameOf(saving?.suggestion ?? ''));
  const [error, setError] = useState('');
  const [toReplace, setToReplace] = useState('');
  const first = folderOf(saving?.suggestion ?? '') || folders[0].path;

  useEffect(() => {
    list(first)
      .catch(() => list(folders[0].path))
      .then(setListing, (cause: unknown) => setError(messageOf(cause)));
  }, [first, folders]);

  const report = (action: Promise<unknown>): void => {
    setError('');
    setToReplace('');
    action.catch((cause: unknown) => setError(messageOf(cause)));
  };
  const enter = (path: string): void => report(list(path).then(setListing));
  const submit = async (typed: string): Promise<void> => {
    const path = isAbsolute(typed) ? typed : `${listing?.path ?? first}/${typed}`;
    if (!saving) return onAnswer(path);
    const target = path.toLowerCase().endsWith(saving.extension) ? path : path + saving.extension;
    const { entries } = await list(folderOf(target));
    const exists = entries.some((entry) => entry.name.toLowerCase() === fileNameOf(target).toLowerCase());
    if (exists && toReplace !== target) setToReplace(target);
    else onAnswer(target);
  };
  const rename = (text: string): void => {
    setName(text);
    setToReplace('');
  };

  return (
    <Modal title={title} className="picker" onCancel={() => onAnswer()}>
      <nav>
        {folders.map((folder) => (
          <button
            key={folder.path}
            className="quiet"
            aria-pressed={listing?.path === folder.path}
            onClick={() => enter(folder.path)}
          >
            {folder.name}
          </button>
        ))}
      </nav>
      <p className="faint path">{listing?.path}</p>
      <div className="scroll files">
        {listing?.parent && (
          <button className="row" onClick={() => enter(listing.parent ?? '')}>
            <CornerLeftUp /> Up one folder
          </button>
        )}
        {listing?.entries.map((entry) => (
          <button
            key={entry.name}
            className="row"
            aria-pressed={entry.name === name}
            onClick={() => (entry.isFolder ? enter(entry.path) : rename(entry.name))}
            onDoubleClick={() => entry.isFolder || report(submit(entry.path))}
          >
            {entry.isFolder ? <Folder /> : <FileIcon path={entry.name} />} {entry.name}
          </button>
        ))}
        {listing?.entries.length === 0 && (
          <p className="empty">No scenarios or saved battles are here yet.</p>
        )}
      </div>
      <ErrorLine text={error} />
      {toReplace && (
        <p className="warning-text" role="alert">
          {fileNameOf(toReplace)} already exists. Replace it?
        </p>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          report(submit(name.trim()));
        }}
      >
        <input
          aria-label="File name"
          placeholder="File name"
          autoFocus
          value={name}
          onFocus={(event) => event.target.select()}
          onChange={(event) => rename(event.target.value)}
        />
        <button className="primary" disabled={!name.trim()}>
          {toReplace ? 'Replace' : saving ? 'Save' : 'Open'}
        </button>
        <button type="button" onClick={() => onAnswer()}>
          Cancel
        </button>
      </form>
    </Modal>
  );
}
