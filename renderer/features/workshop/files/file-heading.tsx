import { Lock, Pencil, Trash2, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathIn } from '../../../../core/content/mod';
import { attempt } from '../../../ui/notices';
import { modHolding } from '../../../services/files/paths';
import { IconButton } from '../../../ui/icon-button';
import { openPatch } from '../definitions/editing';
import { deleteModFile, giveWay, renameFile } from './file-actions';
import { useOpened } from '../form/opened';
import { keepMine, writeEdits } from '../saving/writing';
import { useWorkshop } from '../store';

function Trouble({ file }: { file: string }): ReactNode {
  const trouble = useWorkshop((state) => state.sheets.get(file)?.trouble);
  if (!trouble) return null;
  return (
    <div className="file-note" role="alert">
      <TriangleAlert className="warning-text" />
      <span>Not saved. {trouble.text}.</span>
      {trouble.isConflict ? (
        <>
          <button onClick={() => attempt(() => keepMine(file))}>Keep mine</button>
          <button title="Undo brings your text back" onClick={() => attempt(() => giveWay(file))}>
            Take theirs
          </button>
        </>
      ) : (
        <button onClick={() => attempt(writeEdits)}>Try again</button>
      )}
    </div>
  );
}

function ReadOnly(): ReactNode {
  const { opened } = useOpened();
  return (
    <div className="file-note">
      <Lock />
      <span>Read-only. Drawing and form edits go into a patch in your mod.</span>
      {opened && <button onClick={() => attempt(() => openPatch(opened))}>Patch {opened.key}</button>}
    </div>
  );
}

export function FileHeading(): ReactNode {
  const file = useWorkshop((state) => state.file ?? '');
  const isReadOnly = useWorkshop((state) => state.isReadOnly);
  const home = useWorkshop((state) => modHolding(state.catalog.mods, file));
  const path = home ? pathIn(home, file) : file;
  return (
    <>
      <div className="file-heading">
        <h2 className="path" title={file}>
          <span className="faint">{home?.manifest.id}/</span>
          {path}
        </h2>
        {!isReadOnly && path.toLowerCase() !== 'mod.xml' && (
          <>
            <IconButton
              icon={Pencil}
              label="Rename this file"
              onClick={() => attempt(() => renameFile(file, path))}
            />
            <IconButton
              icon={Trash2}
              label="Delete this file"
              onClick={() => attempt(() => deleteModFile(file, path))}
            />
          </>
        )}
      </div>
      {isReadOnly && <ReadOnly />}
      <Trouble file={file} />
    </>
  );
}
