import { zoomAt } from '../../canvas/camera';
import { desktop } from '../../services/api';
import { dependingOn } from '../../services/commands/command';
import type { Feature } from '../../services/features';
import { registerWork } from '../../services/unsaved';
import { attempt } from '../../ui/notices';
import { BATTLE_COMMANDS } from './commands/battle-commands';
import { CONTROL_COMMANDS } from './commands/control-commands';
import { MODE_COMMANDS } from './commands/mode-commands';
import { SAVE_COMMANDS } from './commands/save-commands';
import { TIME_COMMANDS } from './commands/time-commands';
import { DEPLOY_COMMANDS } from './deploy/commands';
import { learnLayout } from '../../services/controls/shown-input';
import { battleCamera, setFollowing, useBattle } from '../../services/battle/shown';
import { BATTLE_WORK } from './time/battle-work';
import { BATTLE_FILES } from './time/battle-files';
import { registerFileKind } from '../../services/files/open';
import './styles/index.css';

function zoomBy(factor: number): void {
  setFollowing(false);
  zoomAt(battleCamera, factor);
}

export const BATTLE = {
  screens: {
    battle: {
      load: async () => (await import('./battle-screen')).BattleScreen,
      preload: true,
      manualPage: 'playing.md#the-battle-screen',
      title: { stores: [useBattle], text: () => useBattle.getState().title },
      zoom: { by: zoomBy, toFit: () => setFollowing(true) },
    },
  },
  commands: {
    file: SAVE_COMMANDS,
    play: dependingOn([useBattle], [...BATTLE_COMMANDS]),
    battle: dependingOn(
      [useBattle],
      [...TIME_COMMANDS, ...MODE_COMMANDS, ...CONTROL_COMMANDS, ...DEPLOY_COMMANDS],
    ),
  },
  start() {
    registerWork(BATTLE_WORK);
    registerFileKind(BATTLE_FILES);
    desktop?.onAskingToClose(() => useBattle.setState({ paused: true }));
    attempt(learnLayout);
  },
} satisfies Feature;
