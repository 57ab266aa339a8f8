import { useState, type ReactNode } from 'react';

/** Its contents are made only while it is open, since a field may list every unit or every item. */
export function Folded({
  title,
  isSet,
  children,
}: {
  title: string;
  isSet: boolean;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details
      className="subform"
      aria-label={title}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {title} {isSet && <span className="badge">set</span>}
      </summary>
      {open && children}
    </details>
  );
}
