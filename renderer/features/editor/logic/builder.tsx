import { Crosshair, MapPinPlus, Plus } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { capitalised } from '../../../../core/capitalised';
import type { ElementSchema } from '../../../../core/content/fields/declare';
import { specOf, type AttributeSpec, type ChildSpec } from '../../../../core/content/fields/spec';
import { counted } from '../../../../core/counted';
import { removeBlock, shiftBlock } from '../../../../core/scenario/editing/blocks';
import { childrenOf, isLogic } from '../../../../core/scenario/editing/logic-parts';
import { unit } from '../../../../core/scenario/elements/objects';
import type { Part } from '../../../../core/scenario/view';
import { fullMessage, isError } from '../../../../core/xml/diagnostic';
import { attributeOf } from '../../../../core/xml/tree';
import { CommandButton } from '../../../services/commands/command-button';
import { FocusScope } from '../../../ui/focus-scope';
import { IconButton } from '../../../ui/icon-button';
import { SeverityIcon } from '../../../ui/severity';
import { Form } from '../inspector/form';
import { startPicking } from '../gestures/picking';
import { RenameButton } from '../inspector/rename-button';
import type { Scene } from '../scene';
import { selectAndShow, selectElements } from '../selection';
import { edit, sceneNow, useEditor } from '../store';
import { takeTool, useTools, type Picking } from '../tools';
import { addBlock, openBlock, pickingFor, useOpenBlock } from './block-actions';
import { BlockMenu, isGroup } from './block-menu';
import { enterSpawn, leaveSpawn } from './destination';
import { dragSource, dropTarget } from './dragging';
import { wayOf } from './listing';
import { KindItems, kindName, Menu } from './menu';
import { sentenceOf } from './sentences';
import { useTroubles } from './troubles';

/** The inside of a trigger or an objective. Its lists, menus and forms all follow from the declarations. */

interface PartProps {
  scene: Scene;
  part: Part;
}

/** By the name of an element's slot: what one thing in it is called. */
const NOUNS: Partial<Record<string, string>> = {
  conditions: 'a condition',
  actions: 'an action',
  queue: 'an order',
  points: 'a point',
};

const GROUP_HEADINGS: Partial<Record<string, string>> = {
  all: 'all of these',
  any: 'any of these',
  not: 'not',
};

function PickButton({ picking }: { picking: Picking }): ReactNode {
  const isOn = useTools(
    (state) => state.picking?.key === picking.key && state.picking.attribute === picking.attribute,
  );
  return (
    <IconButton
      label={`Pick a ${picking.target} on the table`}
      icon={Crosshair}
      aria-pressed={isOn}
      onClick={() => (isOn ? takeTool('select') : startPicking(picking))}
    />
  );
}

function asideOf({ element }: Part, spec: AttributeSpec): ReactNode {
  const picking = pickingFor(element.key, spec);
  if (picking) return <PickButton picking={picking} />;
  const isVariable = spec.type.kind === 'link' ? spec.type.target === 'variable' : spec.name === 'variable';
  const variable = isVariable && attributeOf(element, spec.name)?.value.trim().toLowerCase();
  return variable ? <RenameButton kind="variable" name={variable} /> : undefined;
}

function Findings({ part }: { part?: Part }): ReactNode {
  const { own } = useTroubles();
  // An empty list shows its own way out, which is not the XML that the message speaks of.
  return (part && own.get(part.element.key))?.map((finding, index) => (
    <p key={index} className="finding">
      <SeverityIcon isError={isError(finding)} />
      {finding.code === 'missing' && finding.message.endsWith('is incomplete')
        ? 'This is still empty.'
        : fullMessage(finding)}
    </p>
  ));
}

/** A spawn's units are edited on the table. */
function SpawnedUnits({ scene, part }: PartProps): ReactNode {
  const { key } = part.element;
  const isDestination = useEditor((state) => state.destination === key);
  const keys = childrenOf(scene.view, part).map(({ element }) => element.key);
  return (
    <div className="spawned">
      <button
        className="quiet add"
        aria-pressed={isDestination}
        onClick={() => (isDestination ? leaveSpawn() : enterSpawn(key))}
      >
        <MapPinPlus /> Place units
      </button>
      {keys.length > 0 && (
        <button className="quiet add" onClick={() => selectAndShow(keys)}>
          Select {counted(keys.length, 'unit')}
        </button>
      )}
    </div>
  );
}

interface ListProps extends PartProps {
  slot: ChildSpec;
  /** The child of `part` that would hold the list, when there is none yet. */
  wrapper?: ElementSchema;
}

function BlockList({ scene, part, slot, wrapper }: ListProps): ReactNode {
  const blocks = wrapper
    ? []
    : childrenOf(scene.view, part).filter(({ schema }) => slot.schemas.includes(schema));
  const add = (schema: ElementSchema): void => addBlock(part, schema, wrapper);
  const isOnly = slot.schemas.length === 1;
  const button = (
    <button
      className="quiet add"
      onClick={isOnly ? () => add(slot.schemas[0]) : undefined}
      {...(!wrapper && dropTarget({ parent: part }))}
    >
      <Plus /> Add {NOUNS[slot.key] ?? slot.schemas.map(kindName).join(' or ')}
    </button>
  );
  return (
    <>
      {blocks.map((block) => (
        <Block key={block.element.key} scene={scene} part={block} />
      ))}
      {isOnly ? (
        button
      ) : (
        <Menu button={button}>
          <KindItems schemas={slot.schemas} choose={add} />
        </Menu>
      )}
    </>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="subform" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** An element such as `<when>`, which does nothing but hold a list. */
function wrapperIn({ schemas }: ChildSpec): ElementSchema | undefined {
  const { attributes, slots } = specOf(schemas[0]);
  return schemas.length === 1 && attributes.size === 0 && slots.length === 1 ? schemas[0] : undefined;
}

function Slots({ scene, part }: PartProps): ReactNode {
  return specOf(part.schema).slots.map((slot) => {
    if (slot.schemas.includes(unit)) return <SpawnedUnits key={slot.key} scene={scene} part={part} />;
    const wrapper = wrapperIn(slot);
    if (!wrapper) {
      const list = <BlockList key={slot.key} scene={scene} part={part} slot={slot} />;
      return isLogic(part) ? (
        <Section key={slot.key} title="Complete when">
          {list}
        </Section>
      ) : (
        list
      );
    }
    const holders = childrenOf(scene.view, part).filter(({ schema }) => schema === wrapper);
    return (holders.length > 0 ? holders : [undefined]).map((holder, index) => (
      <Section key={`${slot.key} ${index}`} title={capitalised(kindName(wrapper))}>
        <Findings part={holder} />
        <BlockList
          scene={scene}
          part={holder ?? part}
          slot={specOf(wrapper).slots[0]}
          wrapper={holder ? undefined : wrapper}
        />
      </Section>
    ));
  });
}

function scrollTo(block: HTMLElement | null): void {
  block?.scrollIntoView({ block: 'nearest' });
}

/** On a block, Delete and Alt with an arrow act on that block and not on its whole trigger. */
function pressOnBlock(part: Part, event: KeyboardEvent): void {
  if ((event.target as Element).closest('[role=menu]')) return;
  const { view } = sceneNow();
  const way = wayOf(event);
  if (event.key === 'Delete' || event.key === 'Backspace') edit(removeBlock(view, part));
  else if (way && event.altKey) edit(shiftBlock(view, part, way) ?? view.document);
  else return;
  event.preventDefault();
}

function Block({ scene, part }: PartProps): ReactNode {
  const { key, name } = part.element;
  const isOpen = useOpenBlock((open) => open === key);
  const { attributes, slots, help } = specOf(part.schema);
  const sentence = (isGroup(part.schema) && GROUP_HEADINGS[name]) || sentenceOf(scene, part);
  return (
    <div
      ref={isOpen ? scrollTo : undefined}
      className="block"
      role="group"
      aria-label={kindName(part.schema)}
    >
      <header
        onKeyDown={(event) => pressOnBlock(part, event)}
        {...dragSource(part)}
        {...dropTarget({ parent: part.parent, before: part })}
      >
        <button
          className="row"
          title={help}
          aria-expanded={attributes.size > 0 ? isOpen : undefined}
          onClick={() => openBlock(isOpen ? undefined : key)}
        >
          {sentence}
        </button>
        <BlockMenu part={part} />
      </header>
      <Findings part={part} />
      {isOpen && attributes.size > 0 && (
        <div className="fields">
          <Form scene={scene} parts={[part]} asideFor={(spec) => asideOf(part, spec)} />
        </div>
      )}
      {slots.length > 0 && (
        <div className="inside">
          <Slots scene={scene} part={part} />
        </div>
      )}
    </div>
  );
}

function MissionContents({ scene, part }: PartProps): ReactNode {
  return (
    <Section title="Holds">
      {childrenOf(scene.view, part).map((child) => (
        <button key={child.element.key} className="row" onClick={() => selectElements([child.element.key])}>
          {sentenceOf(scene, child)}
        </button>
      ))}
      <CommandButton id="add-trigger" className="quiet add">
        Add a trigger
      </CommandButton>
      <CommandButton id="add-objective" className="quiet add">
        Add an objective
      </CommandButton>
    </Section>
  );
}

export function Builder(props: PartProps): ReactNode {
  return (
    <FocusScope className="builder">
      <Findings part={props.part} />
      {props.part.element.name === 'mission' ? <MissionContents {...props} /> : <Slots {...props} />}
    </FocusScope>
  );
}
