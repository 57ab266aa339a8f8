import type { ReactNode } from 'react';

export function FiguresPane(): ReactNode {
  return null;
}
