import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ElementSchema } from '../../../../core/content/fields/declare';
import { specOf, tagOf } from '../../../../core/content/fields/spec';
import {
  changeBlock,
  removeBlock,
  shiftBlock,
  unwrapBlock,
  wrapBlock,
} from '../../../../core/scenario/editing/blocks';
import { accepts } from '../../../../core/scenario/editing/logic-parts';
import type { Part } from '../../../../core/scenario/view';
import { IconButton } from '../../../ui/icon-button';
import { edit, editorCamera, useScene } from '../store';
import { duplicateBlock } from './block-actions';
import { LogicMenuItem, KindItems, kindName, Menu, Submenu } from './menu';
import { WHEN } from './sentences';

/** Whether a kind of condition is made of other conditions. */
export function isGroup(schema: ElementSchema): boolean {
  return accepts(WHEN, schema) && accepts(schema, schema);
}

function BlockItems({ part }: { part: Part }): ReactNode {
  const { view } = useScene();
  const kinds = specOf((part.parent as Part).schema).children.get(part.element.name)?.slot.schemas ?? [];
  const others = kinds.filter((schema) => schema !== part.schema);
  const [earlier, later] = [shiftBlock(view, part, -1), shiftBlock(view, part, 1)];
  return (
    <>
      <LogicMenuItem run={earlier && (() => edit(earlier))}>Move up</LogicMenuItem>
      <LogicMenuItem run={later && (() => edit(later))}>Move down</LogicMenuItem>
      <LogicMenuItem run={() => duplicateBlock(part)}>Duplicate</LogicMenuItem>
      {kinds.filter(isGroup).map((group) => (
        <LogicMenuItem key={tagOf(group)} run={() => edit(wrapBlock(view, part, tagOf(group)))}>
          Put inside “{kindName(group)}”
        </LogicMenuItem>
      ))}
      {isGroup(part.schema) && (
        <LogicMenuItem run={() => edit(unwrapBlock(view, part))}>Ungroup</LogicMenuItem>
      )}
      {others.length > 0 && (
        <Submenu label="Change to">
          <KindItems
            schemas={others}
            choose={(schema) => edit(changeBlock(view, part, schema, editorCamera.getState()))}
          />
        </Submenu>
      )}
      <LogicMenuItem run={() => edit(removeBlock(view, part))}>Remove</LogicMenuItem>
    </>
  );
}

export function BlockMenu({ part }: { part: Part }): ReactNode {
  return (
    <Menu button={<IconButton label="More" icon={Ellipsis} />}>
      <BlockItems part={part} />
    </Menu>
  );
}
