import type { Feature } from '../../services/features';
import { GENERATOR_COMMANDS } from './commands';
import { SkirmishScreen } from './skirmish-screen';
import './skirmish.css';

export const SKIRMISH = {
  screens: { skirmish: { component: SkirmishScreen } },
  commands: { file: GENERATOR_COMMANDS },
} satisfies Feature;
