import type { ReactNode } from 'react';

export function FormPane(): ReactNode {
  return null;
}
