/** A request that cannot be carried out, with the reason in words for the user. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly kind: 'bad-input' | 'not-found' | 'forbidden' | 'conflict' | 'over-limit' = 'bad-input',
  ) {
    super(message);
  }
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  ELOCKED: 'another Sandtable is writing there',
  EBUSY: 'another program is using it',
};

/** Puts a failed file operation into words, such as "cannot write a.xml: the disk is full". */
export function fileRefusal(verb: string, path: string, cause: unknown): Refusal {
  if (cause instanceof Refusal) return cause;
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new Refusal(
    `cannot ${verb} ${path}: ${CAUSES[code] ?? message}`,
    code === 'ENOENT' ? 'not-found' : 'bad-input',
  );
}
