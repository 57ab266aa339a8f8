import type { BattleView } from '../../../services/battle/view/battle-view';
import { usePreferences } from '../../../services/preferences';
import {
  CUT_SECONDS,
  playSound,
  prepareSounds,
  startEngine,
  type Engine,
} from '../../../services/sound/effects';
import { engineIn, heardIn } from './hearing';
import { levelOf, openMixer } from '../../../services/sound/mixer';
import { Voices } from '../../../services/sound/voices';
import { battleCamera, useBattle } from '../../../services/battle/shown';

/** Faster than this, a battle would be mere noise. */
const FASTEST_HEARD = 2;
/** After a jump in time it stays silent for so many ticks, so that scrubbing makes no sound. */
const SETTLING_TICKS = 6;

function isAudible(): boolean {
  const { paused, speed } = useBattle.getState();
  return !paused && speed <= FASTEST_HEARD && levelOf(usePreferences.getState(), 'effects') > 0;
}

/** Plays the effects of whatever battle is on the screen, until the function that it returns is called. */
export function soundBattle(): () => void {
  prepareSounds();
  const open = new AbortController();
  const mixer = openMixer(open.signal);
  const voices = new Voices((sound) => playSound(mixer, sound));
  let engine: Engine | undefined;
  let followed: BattleView | undefined;

  const stopEngine = (): void => {
    engine?.stop();
    engine = undefined;
  };
  const hush = (): void => {
    voices.stopAll();
    stopEngine();
  };
  const play = (battleView: BattleView, since: number): void => {
    for (const sound of heardIn(battleView, since, battleCamera.getState()))
      voices.offer(sound, mixer.context.currentTime);
    const piloted = engineIn(battleView);
    if (piloted) (engine ??= startEngine(mixer)).drive(piloted.thrust, piloted.size);
    else stopEngine();
  };
  const follow = (battleView: BattleView | undefined): void => {
    if (followed) followed.onFrame = undefined;
    followed = battleView;
    hush();
    if (!battleView) return;
    let since = battleView.frame.tick;
    const settled = since === 0 ? 0 : since + SETTLING_TICKS;
    battleView.onFrame = ({ tick }) => {
      if (tick > Math.max(since, settled) && isAudible() && mixer.context.state === 'running')
        play(battleView, since);
      since = tick;
    };
  };
  const update = (): void => {
    const { battleView } = useBattle.getState();
    if (battleView !== followed) follow(battleView);
    else if (!isAudible()) hush();
  };

  const subscriptions = [useBattle.subscribe(update), usePreferences.subscribe(update)];
  update();
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    follow(undefined);
    setTimeout(() => open.abort(), CUT_SECONDS * 2000);
  };
}
