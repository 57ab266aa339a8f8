import { memo, useDeferredValue, type ReactNode } from 'react';
import { rootPart } from '../../../core/content/edits/parts';
import { specOf } from '../../../core/content/fields/spec';
import { definitionControls } from '../../../core/content/layers/controls';
import { useOpened, type Opened } from './opened';
import { PartField } from './part-field';
import { PartForm } from './part-form';
import '../../styles/hull-editor.css';

const CONTROLS = [...specOf(definitionControls).attributes.values()].filter(({ name }) => name !== 'unset');

const DefinitionForm = memo(function DefinitionForm({ opened }: { opened: Opened }): ReactNode {
  const { subject, element, key, isPatch, isReadOnly, isEditable } = opened;
  const part = rootPart(subject, element);
  return (
    <fieldset className="definition-form" disabled={!isEditable}>
      <legend className="faint">
        {isPatch
          ? `${isReadOnly ? 'Changes go into your' : 'A'} patch of ${key}`
          : specOf(subject.schema).help}
      </legend>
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
  if (!opened) return <p className="hull-hint">Put the cursor in a definition to see its fields.</p>;
  return (
    <div key={`${opened.space} ${opened.key}`} className="scroll">
      <DefinitionForm opened={opened} />
    </div>
  );
}
