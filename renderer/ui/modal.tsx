import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';

interface ModalProps {
  title: string;
  className?: string;
  onCancel: () => void;
  children: ReactNode;
}

/** Notes where the focus is. The function that it returns puts it back, unless it has found another place. */
export function focusKeeper(): (closing: Event) => void {
  const opener = document.activeElement as HTMLElement | null;
  return (closing) => {
    closing.preventDefault();
    if (document.activeElement === document.body) opener?.focus();
  };
}

export function Modal({ title, className = '', onCancel, children }: ModalProps): ReactNode {
  const [restoreFocus] = useState(focusKeeper);
  return (
    <Dialog.Root open onOpenChange={onCancel}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content
          className={`modal ${className}`}
          aria-describedby={undefined}
          onCloseAutoFocus={restoreFocus}
        >
          <Dialog.Title>{title}</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
