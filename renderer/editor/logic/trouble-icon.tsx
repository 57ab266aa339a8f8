import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ScenarioFinding } from '../../../core/scenario/view';
import { isError } from '../../../core/xml/diagnostic';

export function TroubleIcon({ finding }: { finding: ScenarioFinding }): ReactNode {
  return isError(finding) ? (
    <CircleX className="error-text" aria-label="Error" />
  ) : (
    <TriangleAlert className="warning-text" aria-label="Warning" />
  );
}
