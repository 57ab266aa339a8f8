import { FlaskConical } from 'lucide-react';
import { onScreen } from '../../services/commands/command';
import { studyTable } from './opening';

export const LAB_COMMANDS = onScreen('editor', [
  { id: 'balance', label: 'Study in the balance lab', icon: FlaskConical, menu: 'Battle', run: studyTable },
]);
