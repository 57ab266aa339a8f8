import { create } from 'zustand';
import type { ElementSchema } from '../../../../core/content/fields/declare';
import { specOf, tagOf, type AttributeSpec } from '../../../../core/content/fields/spec';
import { graft } from '../../../../core/scenario/editing/copies';
import { insertInto } from '../../../../core/scenario/editing/nesting';
import { newBlock } from '../../../../core/scenario/editing/new-block';
import type { Part } from '../../../../core/scenario/view';
import { newElement } from '../../../../core/xml/edit';
import { attributeOf, type XmlElement } from '../../../../core/xml/tree';
import { startPicking } from '../gestures/picking';
import { edit, editorCamera, sceneNow } from '../store';
import type { Picking } from '../tools';
import { enterSpawn } from './destination';

/** The key of the one block whose form is open. */
export const useOpenBlock = create<number | undefined>(() => undefined);

export function openBlock(key: number | undefined): void {
  useOpenBlock.setState(key, true);
}

const PICKABLE = ['unit', 'group', 'faction', 'spawn', 'region'] as const;

/** How a field of a block is filled from the table, if it can be. */
export function pickingFor(key: number, { name, type }: AttributeSpec): Picking | undefined {
  const target =
    name === 'x'
      ? 'point'
      : PICKABLE.find((each) => type.kind === 'link' && !type.list && type.target === each);
  return target && { key, attribute: name, target };
}

/** Opens a new block, and hands the user what it still needs: ships for a spawn, or a unit or region to name. */
function greet(element: XmlElement, schema: ElementSchema): void {
  const spawn = [element, ...element.children].find(({ name }) => name === 'spawn');
  openBlock((spawn ?? element).key);
  if (spawn) return enterSpawn(spawn.key);
  const lacking = specOf(schema).required.find(({ name }) => !attributeOf(element, name));
  const picking = lacking && pickingFor(element.key, lacking);
  if (picking) startPicking(picking);
}

/** Adds a block to a part. `wrapper` is the child that it goes into, when the part does not have that yet. */
export function addBlock(parent: Part, schema: ElementSchema, wrapper?: ElementSchema): void {
  const { view } = sceneNow();
  const block = newBlock(view, schema, editorCamera.getState(), parent.element.children.length);
  edit(
    insertInto(view.document, parent.element.key, [
      wrapper ? newElement(tagOf(wrapper), {}, [block]) : block,
    ]),
  );
  greet(block, schema);
}

export function duplicateBlock({ element }: Part): void {
  const { view } = sceneNow();
  const { document, keys } = graft(view, view, new Set([element.key]));
  edit(document);
  openBlock(keys.at(0));
}
