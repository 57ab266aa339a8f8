import { api } from '../api';
import { messageOf, notify } from '../../ui/notices';
import { ease, onceAllowed, openMixer } from './mixer';

const FADE_SECONDS = 0.8;

/** Fades a tune in and plays it round and round. The function that it returns fades it out. */
export function playTune(file: string, volume: number): () => void {
  const playing = new AbortController();
  const { signal } = playing;
  const { context, music } = openMixer(signal);
  // An element decodes as it plays, so a long tune takes no more memory than its file.
  const audio = Object.assign(document.body.appendChild(new Audio()), { loop: true, volume });
  const fader = new GainNode(context, { gain: 0 });
  context.createMediaElementSource(audio).connect(fader).connect(music);
  let isWanted = true;
  const warn = (cause: string): void => {
    if (isWanted) notify(`The music ${file} is left out. ${cause}`);
  };
  audio.onerror = () => warn('It cannot be decoded: save it again as Ogg, MP3 or WAV.');

  const load = async (): Promise<void> => {
    // Held whole, it can be wound back without asking the host for ranges.
    const bytes = await (await api.sound.$get({ query: { file } })).blob();
    if (!isWanted) return;
    audio.src = URL.createObjectURL(bytes);
    ease(context, fader.gain, 1, FADE_SECONDS);
    onceAllowed(() => audio.play(), signal);
  };
  load().catch((cause: unknown) => warn(`${messageOf(cause)}.`));

  return () => {
    isWanted = false;
    ease(context, fader.gain, 0, FADE_SECONDS);
    setTimeout(() => {
      playing.abort();
      audio.remove();
      fader.disconnect();
      URL.revokeObjectURL(audio.src);
    }, FADE_SECONDS * 1000);
  };
}
