import type { ReactNode } from 'react';

export function DefinitionTable(): ReactNode {
  return null;
}
