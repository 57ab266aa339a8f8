import type { Feature } from '../../services/features';
import { GENERATOR_COMMANDS } from './commands';
import { SkirmishScreen } from './skirmish-screen';
import './skirmish.css';
import { onRenaming } from '../../services/definitions/renamings';
import { SKIRMISH_FOLLOWER } from './renaming';

export const SKIRMISH = {
  screens: { skirmish: { component: SkirmishScreen, manualPage: 'playing.md#skirmishes' } },
  commands: { file: GENERATOR_COMMANDS },
  start: () => onRenaming(SKIRMISH_FOLLOWER),
} satisfies Feature;
