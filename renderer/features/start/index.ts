import type { Feature } from '../../services/features';
import { START_COMMANDS } from './commands';
import { Gallery } from './gallery';
import { StartScreen } from './start-screen';

export const START = {
  screens: { start: { component: StartScreen }, gallery: { component: Gallery } },
  commands: { file: START_COMMANDS },
} satisfies Feature;
