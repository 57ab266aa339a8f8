import type { ComponentProps, ReactNode } from 'react';

interface SearchFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange: (typed: string) => void;
}

export function SearchField({ label, onChange, ...rest }: SearchFieldProps): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder="Search"
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  );
}
