import type { ReactNode } from 'react';

export function TextPane(): ReactNode {
  return null;
}
