import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../services/files/download';

/** A button for each form of a result. The keys of `forms` are the files' extensions. */
export function SaveButtons({
  name,
  forms,
}: {
  name: string;
  forms: Record<string, () => string>;
}): ReactNode {
  return Object.entries(forms).map(([form, write]) => (
    <button
      key={form}
      aria-label={`Save as ${form.toUpperCase()}`}
      onClick={() => void download(`${name}.${form}`, write())}
    >
      <Download /> {form.toUpperCase()}
    </button>
  ));
}
