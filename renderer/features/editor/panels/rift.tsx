import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../../ui/notices';
import { followDisk } from '../document/follow-disk';
import { useEditor } from '../store';

/** Says how the file on disk differs from the table. */
export function Rift(): ReactNode {
  const rift = useEditor((state) => state.rift);
  return (
    rift && (
      <div className="notice rift" role="alert">
        <TriangleAlert className="warning-text" />
        <span>{rift.text}</span>
        {rift.canLoad && (
          <button
            title="Undo brings your changes back"
            onClick={() => attempt(() => followDisk({ overEdits: true }))}
          >
            Load the file
          </button>
        )}
      </div>
    )
  );
}
