import type { ReactNode } from 'react';

export function HullPane(): ReactNode {
  return null;
}
