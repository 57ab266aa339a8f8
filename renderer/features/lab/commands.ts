import { FlaskConical } from 'lucide-react';
import { show } from '../../services/app-store';
import { TABLE, useChoices } from './store';
import { onScreen } from '../../services/commands/command';

function studyTable(): void {
  useChoices.setState(({ kind }) => ({ scenario: TABLE, kind: kind === 'matchup' ? 'scenario' : kind }));
  show('lab');
}

export const LAB_COMMANDS = onScreen('editor', [
  { id: 'balance', label: 'Study in the balance lab', icon: FlaskConical, menu: 'Battle', run: studyTable },
]);
