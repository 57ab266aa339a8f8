import { memo, useDeferredValue, useLayoutEffect, useRef, type ReactNode } from 'react';
import { wholeDefinition } from '../../../../core/content/edits/parts';
import { specOf } from '../../../../core/content/fields/spec';
import { definitionControls } from '../../../../core/content/layers/controls';
import { fileNameOf } from '../../../services/files/paths';
import { useOpened, type Opened } from './opened';
import { PartField } from './part-field';
import { PartForm } from './part-form';
import '../hull-editor.css';

const CONTROLS = [...specOf(definitionControls).attributes.values()].filter(({ name }) => name !== 'unset');

/** What the form shows, and where its changes go. */
function legendOf({ subject, key, place, isPatch, isReadOnly, laterMods }: Opened): string {
  const later = laterMods.length > 0 ? ` Later patches, by ${laterMods.join(' and ')}, are not shown.` : '';
  if (!isReadOnly) return isPatch ? `A patch of ${key}.${later}` : specOf(subject.schema).help;
  if (!place) return `Changes go into your patch of ${key}.`;
  return `${key} with your ${isPatch ? 'patch' : 'replacement'} in ${fileNameOf(place.file)}.${later}`;
}

const DefinitionForm = memo(function DefinitionForm({ opened }: { opened: Opened }): ReactNode {
  const { subject, element, isPatch, isEditable } = opened;
  const part = wholeDefinition(subject, element);
  return (
    <fieldset className="definition-form" disabled={!isEditable}>
      <legend className="faint">{legendOf(opened)}</legend>
      <PartForm opened={opened} part={part}>
        {!isPatch &&
          CONTROLS.map((spec) => <PartField key={spec.name} opened={opened} part={part} spec={spec} />)}
      </PartForm>
    </fieldset>
  );
});

export function FormPane(): ReactNode {
  // Typing in the text does not wait for the form.
  const opened = useDeferredValue(useOpened().opened);
  const frame = useRef<HTMLDivElement>(null);
  // Another definition is shown from its top. One that is renamed here keeps its place and the focus.
  useLayoutEffect(() => {
    if (!frame.current?.contains(document.activeElement)) frame.current?.scrollTo(0, 0);
  }, [opened?.space, opened?.key]);
  if (!opened) return <p className="hull-hint">Put the cursor in a definition to see its fields.</p>;
  return (
    <div ref={frame} className="scroll">
      <DefinitionForm opened={opened} />
    </div>
  );
}
