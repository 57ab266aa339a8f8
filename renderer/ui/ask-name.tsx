import { useActionState, useState, type ReactNode } from 'react';
import { ask } from './dialog';
import { messageOf } from './notices';
import { ErrorLine } from './error-line';
import { Modal } from './modal';

interface Naming {
  title: string;
  text: string;
  /** Of the field. */
  label: string;
  /** On the button. */
  verb: string;
  initial?: string;
  /** What it throws is shown in the dialog, which stays open for another name. */
  submit: (name: string) => Promise<void>;
}

/** The foot of a dialog that makes something with a name. */
export function NameForm({
  label,
  verb,
  initial = '',
  submit,
  onClose,
}: Omit<Naming, 'title' | 'text'> & { onClose: () => void }): ReactNode {
  const [name, setName] = useState(initial);
  const [error, action, isBusy] = useActionState(async () => {
    try {
      await submit(name);
      onClose();
      return '';
    } catch (cause) {
      return messageOf(cause);
    }
  }, '');
  return (
    <>
      <ErrorLine text={error} />
      <form action={action}>
        <input
          autoFocus
          aria-label={label}
          placeholder="Name"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <button className="primary" disabled={isBusy || !name.trim()}>
          {verb}
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </form>
    </>
  );
}

/** Asks for the name of something new, and makes it. */
export function askName({ title, text, ...form }: Naming): Promise<unknown> {
  return ask((answer) => (
    <Modal title={title} onCancel={() => answer()}>
      <p>{text}</p>
      <NameForm {...form} onClose={() => answer()} />
    </Modal>
  ));
}
