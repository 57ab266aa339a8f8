import { useMemo, useState, type ReactNode } from 'react';
import { SearchField } from '../../../ui/search-field';
import { useScene } from '../store';
import { outlineNodesOf, searched } from './nodes';
import { OutlineTree } from './outline-tree';

export function OutlinePanel(): ReactNode {
  const scene = useScene();
  const [search, setSearch] = useState('');
  const all = useMemo(() => outlineNodesOf(scene), [scene]);
  const nodes = useMemo(() => searched(all, search), [all, search]);
  return (
    <>
      <SearchField
        id="outline-search"

        label="Search the outline"
        placeholder="Search by name, type or group"
        value={search}
        onChange={setSearch}
      />
      {nodes.length > 0 ? (
        // A search has folds of its own, so that none of the user's hides a match.
        <OutlineTree key={search} nodes={nodes} unfold={nodes !== all} />
      ) : (
        <p className="empty">
          {all.length > 0 ? 'Nothing matches. Try fewer words.' : 'What you place is listed here.'}
        </p>
      )}
    </>
  );
}
