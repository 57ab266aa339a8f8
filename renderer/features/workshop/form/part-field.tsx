import { Eraser, Undo2 } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { setDefinitionValues, underneath, writeAsTyped } from '../../../../core/content/edits/attributes';
import { idsIn, renameChild } from '../../../../core/content/edits/children';
import {
  declarationOf,
  fieldIn,
  inherits,
  partAt,
  sourceOf,
  spell,
  type DefinitionPart,
} from '../../../../core/content/edits/parts';
import { rewriteAt } from '../../../../core/content/edits/rewrite';
import { defaultText, type AttributeSpec } from '../../../../core/content/fields/spec';
import { BadValue, type Value } from '../../../../core/content/fields/values';
import { applyChange, isRelativeValue, readValueOrChange } from '../../../../core/content/layers/change';
import { attributeOf } from '../../../../core/xml/tree';
import { INK } from '../../../canvas/colors';
import { withContent } from '../../../../core/xml/edit';
import { attempt } from '../../../ui/notices';
import { AttributeField } from '../../../ui/attribute-field';
import { IconButton } from '../../../ui/icon-button';
import { useBoard } from '../hull/board';
import { whilePending } from '../saving/pending';
import { renameWithUses } from '../renaming/rename';
import { editOpened, type Opened } from './opened';
import { referenceOptions } from './options';

interface PartFieldProps {
  opened: Opened;
  part: DefinitionPart;
  spec: AttributeSpec;
}

/** A mount holds one of the two, so choosing either clears the other. */
const RIVALS: Record<string, string | undefined> = { turret: 'weapon', weapon: 'turret' };

/** What typed text belongs to. It stays the same when a shipped definition gives way to the user's patch of it. */
function subjectOfField({ opened, part, spec }: PartFieldProps): string {
  return JSON.stringify([opened.space, opened.key, part.path, spec.name]);
}

/** A button beside a field goes when it has done its work, so the field takes the focus. */
function focusField({ currentTarget }: MouseEvent): void {
  currentTarget.closest('.field')?.querySelector<HTMLElement>('input, select, textarea')?.focus();
}

function faultIn(part: DefinitionPart, spec: AttributeSpec, text: string): string | undefined {
  const read = readValueOrChange(text, spec.type);
  const value =
    read instanceof BadValue || !isRelativeValue(read) || spec.type.deferred
      ? read
      : applyChange(underneath(part, spec), read, spec.type);
  return value instanceof BadValue ? value.explanation : undefined;
}

function rename(opened: Opened, part: DefinitionPart, id: string): string | undefined {
  const { path, value } = part;
  if (path.length > 0 && id !== fieldIn(value, 'id')) {
    const parent = partAt(opened.subject, opened.element, path.slice(0, -1));
    if (idsIn(parent, declarationOf(parent.schema, value.tag).slot).has(id))
      return `there is already a ${value.tag} "${id}" here`;
  }
  const renameAlone = (): void =>
    editOpened(
      opened,
      (now, definition) =>
        path.length > 0
          ? renameChild(now, definition, path, id)
          : writeAsTyped(now, definition, path, 'id', id),
      `Rename the ${value.tag}`,
    );
  const run = async (): Promise<void> => {
    // The id of a fit's or an upgrade's child only says which part of a ship it means.
    const isReference = path.length > 0 && (opened.space === 'fit' || opened.space === 'upgrade');
    if (isReference || !(await renameWithUses(opened, path, id))) renameAlone();
    if (value.tag === 'mount') useBoard.setState({ picked: { kind: 'mount', id } });
  };
  attempt(() => whilePending(run()));
  return undefined;
}

function write({ opened, part, spec }: PartFieldProps, typed: string | undefined): string | undefined {
  const { name, type } = spec;
  const { path, value } = part;
  const text = type.kind === 'text' ? typed : typed?.trim();
  const fault = text === undefined ? undefined : faultIn(part, spec, text);
  if (fault) return fault;
  if (name === 'id' && (text || path.length > 0))
    return rename(opened, part, text?.toLowerCase() ?? defaultText(spec));
  const rival = value.tag === 'mount' && text && RIVALS[name];
  editOpened(
    opened,
    (subject, definition) => {
      const written = writeAsTyped(
        subject,
        definition,
        path,
        name,
        type.kind === 'id' ? text?.toLowerCase() : text,
      );
      return rival ? setDefinitionValues(subject, written, path, { [rival]: undefined }) : written;
    },
    `Set ${name}`,
  );
  return undefined;
}

/** One attribute, marked with where its value comes from. What the element does not write shows as a placeholder. */
export function PartField(props: PartFieldProps): ReactNode {
  const { opened, part, spec } = props;
  const { name, key, type } = spec;
  const source = sourceOf(part, spec);
  const text = (part.element && attributeOf(part.element, name)?.value) ?? '';
  const isInherited = name !== 'id' && inherits(part, spec);
  const below = (isInherited && source !== 'unset' ? underneath(part, spec) : spec.fallback) as
    Value | undefined;
  const fallback =
    type.kind === 'boolean' && !type.deferred ? (below ?? false) : spell(opened.subject, spec, below);
  const shown = { ...spec, fallback, required: spec.required && !isInherited };

  const wayBack = isInherited
    ? `the inherited ${spell(opened.subject, spec, underneath(part, spec))}`
    : 'its default';
  // Beside another mod's text, a value of the user's own must say where it is written.
  const mark = source !== 'own' ? source : opened.isReadOnly && (opened.isPatch ? 'your patch' : 'your mod');
  const isRelative = type.kind === 'number' && !type.deferred && /^\s*[-+*]=/.test(text);
  const aside = (
    <span className="field-aside" onClick={focusField}>
      <span className="faint">
        {isRelative && `${spell(opened.subject, spec, fieldIn(part.value, key))} `}
        {type.kind === 'number' && type.unit}
      </span>
      {mark && <span className="field-source">{mark}</span>}
      {(source === 'own' || source === 'unset') && !shown.required && name !== 'id' && (
        <IconButton
          label={`Put ${name} back to ${wayBack}`.slice(0, 120)}
          icon={Undo2}
          onClick={() => write(props, undefined)}
        />
      )}
      {source === 'inherited' && !spec.required && (
        <IconButton
          label={`Unset the inherited ${name}, which gives ${defaultText(spec) || 'none'}`}
          icon={Eraser}
          onClick={() =>
            editOpened(
              opened,
              (subject, element) => setDefinitionValues(subject, element, part.path, { [name]: undefined }),
              `Unset ${name}`,
            )
          }
        />
      )}
    </span>
  );
  return (
    <div data-source={source}>
      <AttributeField
        spec={shown}
        text={text}
        options={referenceOptions(opened, spec)}
        inherited={typeof below === 'string' ? below : INK.unknown}
        aside={aside}
        subject={subjectOfField(props)}
        isLive={name !== 'id'}
        isVerbatim
        onChange={(typed) => write(props, typed)}
      />
    </div>
  );
}

/** The text between an element's tags. */
export function ContentField({ opened, part, spec, label }: PartFieldProps & { label: string }): ReactNode {
  const change = (typed = ''): undefined => {
    editOpened(
      opened,
      (subject, definition) =>
        rewriteAt(subject, definition, part.path, ({ element }) => withContent(element, typed.trim())),
      `Set ${label}`,
    );
  };
  return (
    <div className="content-field">
      <AttributeField
        spec={spec}
        label={label}
        text={fieldIn(part.value, spec.key) as string}
        subject={subjectOfField({ opened, part, spec })}
        isLive
        isVerbatim
        onChange={change}
      />
    </div>
  );
}
