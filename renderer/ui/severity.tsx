import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { isError, type Diagnostic } from '../../core/xml/diagnostic';

export function SeverityIcon({ isError }: { isError: boolean }): ReactNode {
  return isError ? (
    <CircleX className="error-text" aria-label="Error" />
  ) : (
    <TriangleAlert className="warning-text" aria-label="Warning" />
  );
}

export function errorsFirst(a: Diagnostic, b: Diagnostic): number {
  return Number(isError(b)) - Number(isError(a));
}
