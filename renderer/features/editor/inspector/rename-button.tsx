import { PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { slug } from '../../../../core/content/fields/values';
import { renameGroups, renameVariable } from '../../../../core/scenario/editing/edits';
import { idsOf } from '../../../../core/scenario/link-targets';
import { askName } from '../../../ui/ask-name';
import { IconButton } from '../../../ui/icon-button';
import { edit, sceneNow } from '../store';

/** These names have no element of their own: they exist by being used. */
type Kind = 'variable' | 'group';

const FOLLOWERS: Record<Kind, string> = {
  variable: 'Every action that sets it and every condition that tests it will follow.',
  group: 'All its units, and every condition and action that names it, will follow.',
};

function askNewName(kind: Kind, old: string): Promise<unknown> {
  return askName({
    title: `Rename ${old}`,
    text: FOLLOWERS[kind],
    label: 'New name',
    verb: 'Rename',
    submit(name) {
      const { view } = sceneNow();
      const id = slug(name);
      if (!id) throw new Error('Use the letters a to z or digits.');
      if (id !== old && idsOf(view, kind).has(id)) throw new Error(`There is already a ${kind} "${id}".`);
      const renamed =
        kind === 'group' ? renameGroups(view, new Set([old]), id) : renameVariable(view, old, id);
      edit(renamed ?? view.document);
      return Promise.resolve();
    },
  });
}

export function RenameButton({ kind, name }: { kind: Kind; name: string }): ReactNode {
  return (
    <IconButton label="Rename everywhere" icon={PencilLine} onClick={() => void askNewName(kind, name)} />
  );
}
