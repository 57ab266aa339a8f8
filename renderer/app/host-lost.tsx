import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApp } from '../services/app-store';
import { attempt } from '../ui/notices';
import { unsavedFiles, useUnsaved } from '../services/unsaved';
import { download } from '../services/files/download';

async function downloadUnsaved(): Promise<void> {
  const files = await unsavedFiles();
  if (files.length === 0) throw new Error('What is not saved cannot be downloaded.');
  for (const { name, text } of files) await download(name, text);
}

/** Says that the host does not answer, and offers what it can then not save. */
export function HostLost(): ReactNode {
  const cause = useApp((state) => state.hostLost);
  const hasUnsaved = useUnsaved((names) => Object.values(names).some(Boolean));
  return (
    cause && (
      <div className="notice error" role="alert">
        <span>{cause} Nothing can be saved here.</span>
        {hasUnsaved && (
          <button className="primary" onClick={() => attempt(downloadUnsaved)}>
            <Download /> Download unsaved work
          </button>
        )}
      </div>
    )
  );
}
