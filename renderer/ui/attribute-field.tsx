import { useId, useState, type ReactNode } from 'react';
import { defaultText, type AttributeSpec } from '../../core/content/fields/spec';
import { BadValue, readTyped, readValue } from '../../core/content/fields/values';
import { ErrorLine } from './error-line';
import { useIsInUse } from './on-demand';
import { useTypedText } from './use-typed-text';

export interface FieldOption {
  value: string;
  label: string;
}

interface FieldProps {
  spec: AttributeSpec;
  /** In place of the attribute's name. */
  label?: string;
  /** The text as written. It is empty when the attribute is absent, and nothing when the selection differs. */
  text: string | undefined;
  /** What it may name, for a reference or a link. A function is called only while the control is in use. */
  options?: FieldOption[] | (() => FieldOption[]);
  /** Shown for a colour that is not set. */
  inherited?: string;
  /** Shown beside the control, in place of a unit. */
  aside?: ReactNode;
  /** Whether `onChange` takes the text as it was typed, and checks it itself. */
  isVerbatim?: boolean;
  /** As `useTypedText` takes them. */
  subject?: string;
  isLive?: boolean;
  /** Takes the new text, or nothing to remove the attribute. Returns why not, if it is refused. */
  onChange: (text: string | undefined) => string | undefined;
}

interface ControlProps extends Omit<FieldProps, 'onChange'> {
  id: string;
  submit: (text: string) => void;
  box: ReturnType<typeof useTypedText>['box'];
}

function TextControl({ id, spec, text, box }: ControlProps): ReactNode {
  const Input = spec.name === 'briefing' ? 'textarea' : 'input';
  return (
    <Input
      {...box}
      id={id}
      placeholder={text === undefined ? 'mixed' : defaultText(spec)}
      spellCheck={false}
      autoComplete="off"
    />
  );
}

function SelectControl({ id, spec, text, options: given = [], submit }: ControlProps): ReactNode {
  const [isInUse, handlers] = useIsInUse();
  const chosen = text === undefined ? undefined : text.trim().toLowerCase() || defaultText(spec);
  const alone = chosen ? [{ value: chosen, label: chosen }] : [];
  const options = Array.isArray(given) ? given : isInUse ? given() : alone;
  const all = [...(spec.required || defaultText(spec) ? [] : [{ value: '', label: 'none' }]), ...options];
  return (
    <select
      {...(!Array.isArray(given) && handlers)}
      id={id}
      value={chosen ?? '?'}
      onChange={(event) => submit(event.target.value)}
    >
      {!all.some(({ value }) => value === chosen) && (
        <option value={chosen ?? '?'} disabled>
          {chosen === undefined ? 'mixed' : `${chosen} (unknown)`}
        </option>
      )}
      {all.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

function FlagControl({ id, spec, text, submit }: ControlProps): ReactNode {
  const checked = text !== undefined && (text ? readValue(text, spec.type) : spec.fallback) === true;
  return (
    <input
      id={id}
      type="checkbox"
      checked={checked}
      ref={(input) => void (input && (input.indeterminate = text === undefined))}
      onChange={() => submit(!checked === spec.fallback ? '' : String(!checked))}
    />
  );
}

function ColorControl({ id, spec, text, inherited, submit }: ControlProps): ReactNode {
  const value = readValue(text ?? '', spec.type);
  // React's onChange fires on every move in the colour picker. The native event waits for the choice.
  const listen = (input: HTMLInputElement): (() => void) => {
    const changed = (): void => submit(input.value);
    input.addEventListener('change', changed);
    return () => input.removeEventListener('change', changed);
  };
  const color = typeof value === 'string' ? value : inherited;
  return <input key={color} id={id} type="color" ref={listen} defaultValue={color} />;
}

/** One attribute's control, chosen by its declaration. Text that is not a valid value is not written. */
export function AttributeField({
  onChange,
  label,
  aside,
  isVerbatim,
  subject,
  isLive,
  ...props
}: FieldProps): ReactNode {
  const id = useId();
  const [choiceError, setChoiceError] = useState<string>();
  const { spec } = props;
  const { type } = spec;
  const options =
    type.kind === 'choice' ? type.options.map((value) => ({ value, label: value })) : props.options;
  const commit = (text: string): string | undefined => {
    if (!text.trim() && !spec.required) return onChange(undefined);
    if (isVerbatim) return onChange(text);
    const value = readTyped(text, type);
    return value instanceof BadValue ? value.explanation : onChange([value].flat().join(' '));
  };
  const { box, error } = useTypedText({ text: props.text ?? '', commit, subject, isLive });
  const Control = options
    ? SelectControl
    : type.kind === 'boolean'
      ? FlagControl
      : type.kind === 'color'
        ? ColorControl
        : TextControl;
  return (
    <div className="field" title={spec.help}>
      <label htmlFor={id}>{label ?? spec.name.replaceAll('-', ' ')}</label>
      <Control
        {...props}
        id={id}
        options={options}
        box={box}
        submit={(text) => setChoiceError(commit(text))}
      />
      {aside ?? <span className="faint">{type.kind === 'number' && type.unit}</span>}
      <ErrorLine text={error ?? choiceError} />
    </div>
  );
}
