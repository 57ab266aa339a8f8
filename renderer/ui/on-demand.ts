import { useState, type DOMAttributes } from 'react';

/** A `<select>` with more options than this makes them only while it is in use. */
export const MANY_OPTIONS = 200;

/** Whether a control is in use, and the handlers with which it tells. */
export function useIsInUse(): [boolean, DOMAttributes<Element>] {
  const [isInUse, setInUse] = useState(false);
  const begin = (): void => setInUse(true);
  return [isInUse, { onPointerDown: begin, onFocus: begin, onBlur: () => setInUse(false) }];
}
