import { Play, Square } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Music } from '../../../core/content/definitions/music';
import { IconButton } from '../../ui/icon-button';
import { usePreferences } from '../preferences';
import { playTune } from './tune';

export function useTune(music: Music | undefined): void {
  const { file, volume = 1 } = music ?? {};
  useEffect(() => (file === undefined ? undefined : playTune(file, volume)), [file, volume]);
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
