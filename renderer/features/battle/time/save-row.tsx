import { Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { capitalised } from '../../../../core/capitalised';
import { clock } from '../../../../core/report/summary/summary';
import type { SavedFile } from '../../../../host/routes/saves';
import type { SaveGlance } from '../../../../host/save-glances';
import { api, bodyOf } from '../../../services/api';
import { attempt } from '../../../ui/notices';
import { FileIcon } from '../../../services/files/file-icon';
import { IconButton } from '../../../ui/icon-button';
import { useAnswer } from '../../../ui/use-answer';

function kindOf({ name }: SavedFile): string {
  if (/\.replay$/i.test(name)) return 'Replay';
  return name.endsWith('.quick.battle') ? 'Quick save' : 'Saved battle';
}

function stateOf(glance: SaveGlance): string {
  if ('fault' in glance) return capitalised(glance.fault);
  const time = clock(glance.seconds);
  return glance.outcome ? `${capitalised(glance.outcome)} after ${time}` : `Under way at ${time}`;
}

/** A deleted save keeps its row, so that it can be brought back, and no other slides under the pointer. */
export function SaveRow({ save, onOpen }: { save: SavedFile; onOpen: () => void }): ReactNode {
  const { path, name, savedAt, isKept } = save;
  const { answer, error } = useAnswer(() => bodyOf(api.saves.glance.$get({ query: { path } })), path);
  const [placeInTrash, setPlaceInTrash] = useState<string>();
  const glance = error ? { fault: error } : answer;
  const title = glance && 'title' in glance ? glance.title : name;
  // The app's own file names say nothing that the row does not.
  const facts = [kindOf(save), glance && stateOf(glance), !isKept && title !== name && name];
  const remove = async (): Promise<void> =>
    setPlaceInTrash((await bodyOf(api.saves.$delete({ query: { path } }))).place);
  const restore = async (): Promise<void> => {
    await bodyOf(api.saves.restore.$post({ json: { path } }));
    setPlaceInTrash(undefined);
  };
  return (
    <li>
      <button className="row grow" title={placeInTrash ?? path} disabled={!!placeInTrash} onClick={onOpen}>
        <FileIcon path={name} />
        <span className="two-lines">
          <strong>{title}</strong>{' '}
          <span className={glance && 'fault' in glance ? 'faint warning-text' : 'faint'}>
            {placeInTrash ? 'Moved to the trash' : facts.filter(Boolean).join(' · ')}
          </span>
        </span>{' '}
        <span className="faint">
          {new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
        </span>
      </button>
      {placeInTrash && (
        <button autoFocus onClick={() => attempt(restore)}>
          <Undo2 /> Undo
        </button>
      )}
      <IconButton
        icon={Trash2}
        label={`Delete ${title}`}
        title={isKept ? 'Move to the trash' : 'This file is yours, and not in the folder of saves'}
        disabled={!isKept || !!placeInTrash}
        onClick={() => attempt(remove)}
      />
    </li>
  );
}
