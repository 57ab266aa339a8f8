/** What the rest of the app needs of the workshop, whose code is loaded only when it is first entered. */
export const workshop = {
  /** Writes every edit, or throws. */
  save: (): Promise<void> => Promise.resolve(),
  /** Takes in what has changed on disk. */
  follow: (): Promise<void> => Promise.resolve(),
  /** Settles once the user is not in the middle of typing. */
  lull: (): Promise<void> => Promise.resolve(),
  /** Lets go of a mod that is about to be moved. Returns whether it could. */
  release: (() => Promise.resolve(true)) as (folder: string) => Promise<boolean>,
  undo: (): void => undefined,
  redo: (): void => undefined,
};
