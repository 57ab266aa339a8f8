import type { ReactNode } from 'react';

export function TrialPane(): ReactNode {
  return null;
}
