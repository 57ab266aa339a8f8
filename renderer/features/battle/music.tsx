import { Volume2, VolumeX } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { setPreferences, usePreferences } from '../../services/preferences';
import { soundBattle } from './sound/battle-sound';
import { useTune } from '../../services/sound/music';
import { IconButton } from '../../ui/icon-button';
import { useBattle } from '../../services/battle/shown';

/** A battle's effects and music, and the button that mutes them. */
export function BattleSound(): ReactNode {
  const muted = usePreferences((state) => state.muted);
  useTune(useBattle(({ battleView }) => battleView?.setup.tunes[battleView.frame.music ?? '']));
  useEffect(soundBattle, []);
  const label = 'Mute all sound';
  return (
    <IconButton
      icon={muted ? VolumeX : Volume2}
      label={label}

      aria-pressed={muted}
      onClick={() => setPreferences({ muted: !muted })}
    />
  );
}
