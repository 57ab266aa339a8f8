import type { ReactNode } from 'react';
import { create } from 'zustand';
import { useDialog } from './dialog';

interface Task {
  label: string;
  /** The dialog from which it was begun. Any other is a question, and the task waits for the user. */
  dialog: ReactNode;
}

export const useBusy = create<{ tasks: Task[] }>(() => ({ tasks: [] }));

/** A hidden window paints no frames, and its work must go on. */
const LONGEST_WAIT_MILLISECONDS = 100;

let painted: Promise<unknown> | undefined;

function nextPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MILLISECONDS);
  });
}

/** Shows a label, such as "Saving", until the host or a worker has done something. */
export async function busyUntil<Result>(label: string, done: Promise<Result>): Promise<Result> {
  const task = { label, dialog: useDialog.getState().dialog };
  useBusy.setState(({ tasks }) => ({ tasks: [...tasks, task] }));
  try {
    return await done;
  } finally {
    useBusy.setState(({ tasks }) => ({ tasks: tasks.filter((each) => each !== task) }));
  }
}

/** For work that may hold up the window itself. It begins once the label is painted, in the order of the calls. */
export function busyWith<Result>(label: string, work: () => Result | Promise<Result>): Promise<Result> {
  painted ??= nextPaint().then(() => (painted = undefined));
  return busyUntil(label, painted.then(work));
}
