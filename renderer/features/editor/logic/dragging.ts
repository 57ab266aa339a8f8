import type { DragEvent, HTMLAttributes } from 'react';
import { moveToRoot } from '../../../../core/scenario/editing/document';
import { accepts, isInsideAny, partWithKey, rootPart } from '../../../../core/scenario/editing/logic-parts';
import { moveInto } from '../../../../core/scenario/editing/nesting';
import type { Part } from '../../../../core/scenario/view';
import { edit, sceneNow, useEditor } from '../store';

/** Rows and blocks are dragged to another place in their list, or into any other list that can hold them. */

let dragged: number | undefined;

export function dragSource({ element }: Part): HTMLAttributes<HTMLElement> {
  return {
    draggable: true,
    onDragStart(event) {
      event.dataTransfer.setData('application/x-sandtable-block', '');
      dragged = element.key;
    },
    onDragEnd: () => void (dragged = undefined),
  };
}

/** A place among the children of `parent`, or of the root: before one of them, or else last. */
interface Berth {
  parent?: Part;
  before?: Part;
}

/** Takes a drop at the first of some places that can hold what is dragged. */
export function dropTarget(...berths: Berth[]): HTMLAttributes<HTMLElement> {
  const berthNow = (): Berth | undefined => {
    const { view } = sceneNow();
    const part = partWithKey(view, dragged);
    if (!part) return undefined;
    return berths.find(
      ({ parent, before }) =>
        accepts((parent ?? rootPart(view)).schema, part.schema) &&
        !isInsideAny(before ?? parent, new Set([part.element.key])),
    );
  };
  const leave = ({ currentTarget }: DragEvent<HTMLElement>): void => void delete currentTarget.dataset.drop;
  return {
    onDragOver(event) {
      const berth = berthNow();
      if (!berth) return;
      event.preventDefault();
      event.currentTarget.dataset.drop = berth.before ? 'before' : 'inside';
    },
    onDragLeave: leave,
    onDrop(event) {
      leave(event);
      const berth = berthNow();
      if (!berth || dragged === undefined) return;
      const { document } = useEditor.getState();
      const keys = new Set([dragged]);
      const { parent, before } = berth;
      edit(
        (parent ?? before)
          ? moveInto(document, keys, (parent?.element ?? document.root).key, before?.element.key)
          : moveToRoot(document, keys),
      );
    },
  };
}
