import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { classNameOf } from '../../../../core/content/definitions/ship';
import { designName } from '../../../../core/content/fits/designs';
import { grouped } from '../../../../core/report/tally';
import { countDown, countdownOf, startCountdown } from '../../../services/battle/countdown';
import type { RunningBattle } from '../../../services/battle/running-battle';
import { useBattle } from '../../../services/battle/shown';
import { canFly } from '../../../services/battle/view/best-to-fly';
import { commandWith } from '../../../services/commands/shortcuts';
import { boundName } from '../../../services/commands/spelling';
import { controlPressed } from '../../../services/controls/controls';
import { Prompt } from '../../../services/controls/prompt';
import { comesFrom, isChord, reachesScreen } from '../../../ui/keys';
import { board } from '../pilot/flying';

/** Any key skips the count, but for those that choose a ship or pause. */
function skips(event: KeyboardEvent): boolean {
  if (event.repeat || isChord(event) || !reachesScreen(event) || ['Tab', 'Shift'].includes(event.key))
    return false;
  if (['Space', 'Enter'].includes(event.code) && comesFrom(event, 'button')) return false;
  // `fly` hears of the controls, from the mouse and the gamepad too.
  if (controlPressed(event) && useBattle.getState().battleView?.frame.player.unit !== -1) return false;
  return commandWith(boundName(event, (name) => commandWith(name) !== undefined))?.id !== 'pause';
}

/** The count before a quick fight, and a button for each kind of ship that the player can fly. */
export function Countdown({ battle }: { battle: RunningBattle }): ReactNode {
  const seconds = useStore(countdownOf(battle), (state) => Math.ceil(state.seconds));
  const paused = useBattle((state) => state.paused);
  useEffect(() => {
    if (paused) return;
    const skip = (event: KeyboardEvent): unknown => skips(event) && countDown(battle);
    window.addEventListener('keydown', skip, { capture: true });
    return () => window.removeEventListener('keydown', skip, { capture: true });
  }, [battle, paused]);
  const { view } = battle;
  const { units, player } = view.frame;
  const kinds = grouped(
    view.present.filter((unit) => canFly(view, unit)),
    (unit) => units.hull[unit],
  );
  const choose = (unit: number): void => {
    board(view, unit, false);
    startCountdown(battle);
  };
  return (
    <section className="card start-panel countdown" aria-label="Countdown">
      <header>
        <strong role="status">{seconds}</strong>
        <div>
          <h2>Choose your ship</h2>
          <p className="faint">
            <Prompt
              text={`{key:next-ship} takes the next. ${paused ? '{key:pause} counts on.' : '{key:pause} holds the count, and any other key skips it.'}`}
            />
          </p>
        </div>
      </header>
      <div className="ship-choices" role="group" aria-label="Ships">
        {kinds.map((alike) => {
          const { type, speed, longestRange } = view.hullOf(alike[0]);
          return (
            <button
              key={alike[0]}
              title={`A ${classNameOf(type)}: ${Math.round(speed)} m/s, ${longestRange > 0 ? `guns to ${longestRange} m` : 'no guns'}`}
              aria-pressed={alike.includes(player.unit)}
              onClick={() => choose(alike.includes(player.unit) ? player.unit : alike[0])}
            >
              {designName(type)} <span className="faint">{classNameOf(type)}</span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
