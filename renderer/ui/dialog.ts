import type { ReactNode } from 'react';
import { create } from 'zustand';

/** The question that is waiting for the user. */
export const useDialog = create<{ dialog?: ReactNode }>(() => ({}));

let cancelDialog: (() => void) | undefined;

/** Cancels the dialog that is open, if one is. */
export function closeDialog(): void {
  cancelDialog?.();
}

/** Shows a dialog and waits for its answer. A dialog that is cancelled answers nothing. */
export function ask<Answer>(
  render: (answer: (value?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  closeDialog();
  return new Promise((resolve) => {
    const answer = (value?: Answer): void => {
      cancelDialog = undefined;
      useDialog.setState({ dialog: undefined });
      resolve(value);
    };
    cancelDialog = answer;
    useDialog.setState({ dialog: render(answer) });
  });
}
