import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { comesFrom } from './keys';

interface FocusScopeProps {
  className?: string;
  /** Names what the list belongs to. When that changes, the focus is let go. */
  subject?: number;
  children: ReactNode;
}

/**
 * Holds a list whose rows can be removed. The focus stays here when its row goes, and Delete does not go on to
 * the shortcuts, which would delete what the list belongs to.
 */
export function FocusScope({ className, subject, children }: FocusScopeProps): ReactNode {
  const scope = useRef<HTMLDivElement>(null);
  // An element that is removed loses the focus without a blur event.
  const hasFocus = useRef(false);
  useLayoutEffect(() => {
    hasFocus.current = false;
    scope.current?.blur();
  }, [subject]);
  useLayoutEffect(() => {
    if (hasFocus.current && document.activeElement === document.body)
      scope.current?.focus({ preventScroll: true });
  });
  return (
    <div
      ref={scope}
      className={`focus-scope ${className ?? ''}`}
      tabIndex={-1}
      onFocus={() => (hasFocus.current = true)}
      onBlur={() => (hasFocus.current = false)}
      onKeyDown={(event) => {
        const deletes = event.key === 'Delete' || event.key === 'Backspace';
        if (deletes && !comesFrom(event.nativeEvent, 'input:not([type=checkbox]), textarea'))
          event.preventDefault();
      }}
    >
      {children}
    </div>
  );
}
