import { Play, Square, Volume2, VolumeX } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Music } from '../../core/content/definitions/music';
import { api } from '../api';
import { attempt, notify } from '../app-store';
import { setPreferences, usePreferences } from '../preferences';

/** Plays a tune round and round for as long as it is in the page. */
function Tune({ music: { file, volume }, muted }: { music: Music; muted?: boolean }): ReactNode {
  const element = useRef<HTMLAudioElement>(null);
  useEffect(() => {
    const audio = element.current as HTMLAudioElement;
    const playing = new AbortController();
    const { signal } = playing;
    // A browser plays nothing before the first click or key. Any other failure is the element's `error`.
    const play = (): void => void audio.play().catch(() => undefined);
    attempt(async () => {
      // Held whole, it can be wound back without asking the host for ranges.
      const sound = await (await api.sound.$get({ query: { file } })).blob();
      if (signal.aborted) return;
      Object.assign(audio, { src: URL.createObjectURL(sound), volume });
      play();
      for (const name of ['pointerup', 'keydown']) addEventListener(name, play, { signal, once: true });
    });
    return () => {
      playing.abort();
      audio.pause();
      URL.revokeObjectURL(audio.src);
    };
  }, [file, volume]);
  const complain = (): unknown =>
    notify(`The music ${file} cannot be decoded. Save it again as Ogg, MP3 or WAV.`, true);
  return <audio ref={element} loop muted={muted} onError={complain} />;
}

/** A battle's music, and the button that mutes it. */
export function BattleMusic({ music }: { music: Music }): ReactNode {
  const muted = usePreferences((state) => state.muted);
  const toggle = (): void => setPreferences({ muted: !muted });
  const label = 'Mute the music';
  return (
    <>
      <Tune music={music} muted={muted} />
      <button className="icon" aria-label={label} title={label} aria-pressed={muted} onClick={toggle}>
        {muted ? <VolumeX /> : <Volume2 />}
      </button>
    </>
  );
}

export function MusicPreview({ music }: { music?: Music }): ReactNode {
  const [isOn, setOn] = useState(false);
  if (!music) return null;
  const label = 'Preview the music';
  return (
    <>
      {isOn && <Tune music={music} />}
      <button
        className="icon"
        aria-label={label}
        title={label}
        aria-pressed={isOn}
        onClick={() => setOn(!isOn)}
      >
        {isOn ? <Square /> : <Play />}
      </button>
    </>
  );
}
