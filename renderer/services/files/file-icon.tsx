import { FileCode, Film, Swords } from 'lucide-react';
import type { ReactNode } from 'react';

/** For a saved battle, a replay or a scenario. */
export function FileIcon({ path }: { path: string }): ReactNode {
  return /\.battle$/i.test(path) ? <Swords /> : /\.replay$/i.test(path) ? <Film /> : <FileCode />;
}
