import { useState, type ReactNode } from 'react';
import type { ImportResult } from '../../../host/naev/import';
import { api, bodyOf, desktop } from '../../services/api';
import { ask } from '../../ui/dialog';
import { messageOf } from '../../ui/notices';
import { refreshLibrary } from '../../services/catalog/library';
import { ErrorLine } from '../../ui/error-line';
import { Modal } from '../../ui/modal';

function Outcome({ result, onClose }: { result: ImportResult; onClose: () => void }): ReactNode {
  return (
    <>
      <p role="status">
        Imported {result.ships} ships and {result.weapons} weapons into {result.folder}. They are now in the
        editor's catalog.
      </p>
      <div className="scroll notes" tabIndex={0}>
        {result.notes.map(({ heading, lines }) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <ul>
              {lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <footer>
        <button className="primary" autoFocus onClick={onClose}>
          Done
        </button>
      </footer>
    </>
  );
}

function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [folder, setFolder] = useState('');
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState('');
  const [result, setResult] = useState<ImportResult>();

  const run = async (): Promise<void> => {
    setBusy(true);
    try {
      const imported = await bodyOf(api['import-naev'].$post({ json: { folder: folder.trim() } }));
      await refreshLibrary();
      setResult(imported);
    } catch (cause) {
      setError(messageOf(cause));
    }
    setBusy(false);
  };

  return (
    <Modal title="Import Naev ships" className="wide" onCancel={onClose}>
      {result ? (
        <Outcome result={result} onClose={onClose} />
      ) : (
        <>
          <p>
            Name Naev's data folder, the one that holds “ships” and “outfits”. Its ships become a mod in your
            mods folder.
          </p>
          <ErrorLine text={error} />
          <form
            onSubmit={(event) => {
              event.preventDefault();
              void run();
            }}
          >
            <input
              aria-label="Naev's data folder"
              placeholder="/usr/share/naev/dat"
              value={folder}
              onChange={(event) => setFolder(event.target.value)}
            />
            {desktop && (
              <button
                type="button"
                onClick={() => void desktop?.chooseFolder().then((chosen) => setFolder(chosen ?? folder))}
              >
                Browse…
              </button>
            )}
            <button className="primary" disabled={busy || !folder.trim()}>
              {busy ? 'Importing…' : 'Import'}
            </button>
            <button type="button" onClick={onClose}>
              Cancel
            </button>
          </form>
        </>
      )}
    </Modal>
  );
}

export function showNaevImport(): Promise<unknown> {
  return ask((answer) => <ImportDialog onClose={() => answer()} />);
}
