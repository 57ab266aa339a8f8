import type { Feature } from '../../services/features';
import { SETTINGS_COMMANDS } from './commands';
import './settings.css';

export const SETTINGS = {
  commands: { help: SETTINGS_COMMANDS },
} satisfies Feature;
