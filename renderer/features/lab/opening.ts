import { show } from '../../services/app-store';
import { TABLE, useChoices } from './store';
import { MOST_MATCHED } from '../../../core/lab/study';

export function studyTable(): void {
  useChoices.setState(({ kind }) => ({ scenario: TABLE, kind: kind === 'matchup' ? 'scenario' : kind }));
  show('lab');
}

export function studyShip(key?: string): void {
  if (key)
    useChoices.setState(({ ships }) => ({
      kind: 'matchup',
      ships: [...new Set([key, ...ships])].slice(0, MOST_MATCHED),
    }));
  show('lab');
}
