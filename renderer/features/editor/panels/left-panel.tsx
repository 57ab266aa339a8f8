import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { Boundary } from '../../../ui/boundary';
import { CatalogPanel } from './catalog-panel';
import { OutlinePanel } from '../outline/outline-panel';
import { useEditor, type EditorState } from '../store';

export function LeftPanel(): ReactNode {
  const leftTab = useEditor((state) => state.leftTab);
  return (
    <Tabs.Root
      className="panel grow"
      value={leftTab}
      onValueChange={(value) => useEditor.setState({ leftTab: value as EditorState['leftTab'] })}
    >
      <Tabs.List className="tabs">
        <Tabs.Trigger value="catalog">Catalog</Tabs.Trigger>
        <Tabs.Trigger value="outline">Outline</Tabs.Trigger>
      </Tabs.List>
      {/* The catalog stays mounted, and so keeps its search. */}
      <Tabs.Content value="catalog" className="tab" tabIndex={-1} forceMount hidden={leftTab !== 'catalog'}>
        <Boundary name="The catalog">
          <CatalogPanel />
        </Boundary>
      </Tabs.Content>
      <Tabs.Content value="outline" className="tab" tabIndex={-1}>
        <Boundary name="The outline">
          <OutlinePanel />
        </Boundary>
      </Tabs.Content>
    </Tabs.Root>
  );
}
