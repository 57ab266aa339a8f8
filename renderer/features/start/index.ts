import type { Feature } from '../../services/features';
import { START_COMMANDS } from './commands';
import { Gallery } from './gallery';
import { StartScreen } from './start-screen';

export const START = {
  screens: {
    start: { component: StartScreen, manualPage: 'README.md' },
    gallery: { component: Gallery, manualPage: 'playing.md#the-gallery' },
  },
  commands: { file: START_COMMANDS },
} satisfies Feature;
