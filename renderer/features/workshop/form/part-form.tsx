import { ChevronDown, ChevronRight, Plus, Trash2, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { idOf } from '../../../../core/content/catalog';
import {
  addChild,
  freeId,
  idsIn,
  removeChild,
  restoreChild,
  restoreList,
} from '../../../../core/content/edits/children';
import {
  fieldIn,
  hasIds,
  partsIn,
  removedIn,
  elementsInSlot,
  childrenIn,
  type DefinitionPart,
} from '../../../../core/content/edits/parts';
import type { ElementSchema } from '../../../../core/content/fields/declare';
import { defaultText, specOf, tagOf, type ChildSpec } from '../../../../core/content/fields/spec';
import { IconButton } from '../../../ui/icon-button';
import { useBoard } from '../hull/board';
import { armamentFor } from '../hull/desk';
import { nameMountInFit } from './fit-mounts';
import { editOpened, revealInText, type Opened } from './opened';
import { namesFor } from './options';
import { ContentField, PartField } from './part-field';

interface PartProps {
  opened: Opened;
  part: DefinitionPart;
}

function titleOf({ value, path, schema }: DefinitionPart): string {
  if (specOf(schema).content) return `${value.tag} ${(path[path.length - 1].index ?? 0) + 1}`;
  if (fieldIn(value, 'id') === '') return `every ${value.tag}`;
  return ((fieldIn(value, 'id') ?? fieldIn(value, 'mark')) as string | undefined) || value.tag;
}

function summaryOf({ value }: DefinitionPart): string {
  const named = ['turret', 'weapon', 'ship', 'mount', 'perk', 'kind', 'stat']
    .map((key) => fieldIn(value, key))
    .find(Boolean);
  return typeof named === 'string' ? idOf(named) : '';
}

/** Adds a child with a free id, and with the first choice for whatever else it must have. */
function add({ opened, part }: PartProps, slot: ChildSpec, schema: ElementSchema): void {
  const { name: tag, attributes, required } = specOf(schema);
  if (tag === 'mount' && opened.space === 'fit') return nameMountInFit(opened);
  const values: Record<string, string> = {};
  const id = attributes.get('id');
  const taken = idsIn(part, slot);
  // In an upgrade, a child without an id is for all of its kind.
  if (id && (id.fallback !== '' || taken.has('')))
    values.id = freeId(taken, (taken.size === 0 && defaultText(id)) || tag);
  for (const spec of required.filter((each) => each !== id)) {
    const { subject, key, space } = opened;
    const names = spec.type.kind === 'choice' ? spec.type.options : namesFor(opened, spec);
    values[spec.name] = names?.find((each) => each !== subject.nameOf(space, key)) ?? '';
  }
  const armament = tag === 'mount' && armamentFor(opened);
  if (armament) values[armament.space] = opened.subject.nameOf(armament.space, armament.key);
  editOpened(
    opened,
    (subject, element) => addChild(subject, element, part.path, tag, values),
    `Add a ${tag}`,
  );
  if (tag === 'mount') useBoard.setState({ picked: { kind: 'mount', id: values.id } });
}

function Member({ opened, part, canRemove }: PartProps & { canRemove: boolean }): ReactNode {
  const { path, value, under, element } = part;
  const title = titleOf(part);
  const { content } = specOf(part.schema);
  const isMount = value.tag === 'mount';
  const isPicked = useBoard(({ picked }) => isMount && picked?.kind === 'mount' && picked.id === title);
  const [isUnfolded, setUnfolded] = useState(false);
  // While a mount is renamed, for a moment it is not the one that is picked.
  const [isTypedIn, setTypedIn] = useState(false);
  const isOpen = isMount ? isPicked || isTypedIn : isUnfolded;
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isPicked) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isPicked]);
  const toggle = (): void => {
    if (!isOpen) revealInText(path);
    if (isMount) useBoard.setState({ picked: isOpen ? undefined : { kind: 'mount', id: title } });
    else setUnfolded(!isOpen);
  };
  return (
    <div
      ref={row}
      className="member"
      role="group"
      aria-label={`${value.tag} ${title}`}
      onFocus={({ target }) => setTypedIn(target instanceof HTMLInputElement)}
      onBlur={() => setTypedIn(false)}
    >
      <div className="member-row">
        {content ? (
          <ContentField opened={opened} part={part} spec={content} label={title} />
        ) : (
          <button className="row" aria-expanded={isOpen} onClick={toggle}>
            {isOpen ? <ChevronDown /> : <ChevronRight />}
            {title} <span className="faint">{summaryOf(part)}</span>
            {under && <span className="field-source">{element ? 'changed' : 'inherited'}</span>}
          </button>
        )}
        {under && element && <Restore opened={opened} part={part} />}
        <IconButton
          label={`Remove ${title}`}
          icon={Trash2}
          disabled={!canRemove}
          onClick={() =>
            editOpened(
              opened,
              (subject, definition) => removeChild(subject, definition, path),
              `Remove ${title}`,
            )
          }
        />
      </div>
      {isOpen && <PartForm opened={opened} part={part} />}
    </div>
  );
}

function Restore({ opened, part }: PartProps): ReactNode {
  const label = `Go back to the inherited ${titleOf(part)}`;
  const restore = (): void =>
    editOpened(opened, (subject, element) => restoreChild(subject, element, part.path), label);
  return <IconButton label={label} icon={Undo2} onClick={restore} />;
}

function Slot({ slot, ...props }: PartProps & { slot: ChildSpec }): ReactNode {
  const { opened, part } = props;
  const members = partsIn(part, slot);
  const isOne = slot.count === 'one';
  const isReplaced =
    !isOne &&
    !hasIds(slot) &&
    elementsInSlot(part, slot).length > 0 &&
    childrenIn(part.under, slot).length > 0;
  const restore = `Go back to the inherited ${slot.key}`;
  return (
    <div className="slot" role="group" aria-label={slot.key}>
      <div className="member-row">
        <strong title={slot.schemas.length === 1 ? specOf(slot.schemas[0]).help : undefined}>
          {slot.key}
        </strong>
        {isReplaced && (
          <IconButton
            label={restore}
            icon={Undo2}
            onClick={() =>
              editOpened(
                opened,
                (subject, element) => restoreList(subject, element, part.path, slot),
                restore,
              )
            }
          />
        )}
        {!isOne && slot.schemas.length === 1 && (
          <IconButton
            label={`Add a ${tagOf(slot.schemas[0])}`}
            icon={Plus}
            onClick={() => add(props, slot, slot.schemas[0])}
          />
        )}
        {slot.schemas.length > 1 && (
          <select
            aria-label={`Add to ${slot.key}`}
            value=""
            onChange={({ target }) => add(props, slot, slot.schemas[Number(target.value)])}
          >
            <option value="">Add…</option>
            {slot.schemas.map((schema, i) => (
              <option key={i} value={i} title={specOf(schema).help}>
                {tagOf(schema)}
              </option>
            ))}
          </select>
        )}
      </div>
      {members.map((member, i) =>
        isOne ? (
          <PartForm key={i} opened={opened} part={member} />
        ) : (
          <Member
            key={i}
            opened={opened}
            part={member}
            canRemove={slot.count === 'any' || members.length > 1}
          />
        ),
      )}
      {removedIn(part, slot).map((member) => (
        <div key={titleOf(member)} className="member-row removed">
          <s>{titleOf(member)}</s>
          <span className="field-source">removed</span>
          <Restore opened={opened} part={member} />
        </div>
      ))}
    </div>
  );
}

/** Every attribute and child that an element's declaration has. `children` go between the two. */
export function PartForm({ opened, part, children }: PartProps & { children?: ReactNode }): ReactNode {
  const { attributes, slots } = specOf(part.schema);
  // The id of a patch or of an inherited child says what it changes, and is no value to edit.
  const isNamedElsewhere = part.path.length === 0 ? opened.isPatch : part.under !== undefined;
  return (
    <>
      {[...attributes.values()]
        .filter(({ name }) => name !== 'id' || !isNamedElsewhere)
        .map((spec) => (
          <PartField key={spec.name} opened={opened} part={part} spec={spec} />
        ))}
      {children}
      {slots.map((slot) => (
        <Slot key={slot.key} opened={opened} part={part} slot={slot} />
      ))}
    </>
  );
}
