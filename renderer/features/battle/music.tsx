import { Play, Square, Volume2, VolumeX } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Music } from '../../../core/content/definitions/music';
import { setPreferences, usePreferences } from '../../services/preferences';
import { soundBattle } from './sound/battle-sound';
import { playTune } from '../../services/sound/tune';
import { IconButton } from '../../ui/icon-button';
import { useBattle } from './store';

function useTune(music: Music | undefined): void {
  const { file, volume = 1 } = music ?? {};
  useEffect(() => (file === undefined ? undefined : playTune(file, volume)), [file, volume]);
}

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

export function MusicPreview({ music }: { music?: Music }): ReactNode {
  const [isOn, setOn] = useState(false);
  const muted = usePreferences((state) => state.muted);
  useTune(isOn ? music : undefined);
  if (!music) return null;
  const label = 'Preview the music';
  return (
    <IconButton
      icon={isOn ? Square : Play}
      label={label}
      title={muted ? `${label} (sound is muted in Settings)` : label}
      aria-pressed={isOn}
      onClick={() => setOn(!isOn)}
    />
  );
}
