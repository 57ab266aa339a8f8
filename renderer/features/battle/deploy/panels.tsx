import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { countdownOf } from '../../../services/battle/countdown';
import { isDeploying } from '../../../services/battle/deployment';
import type { RunningBattle } from '../../../services/battle/running-battle';
import { shownBattle, useBattle } from '../../../services/battle/shown';
import { CommandButton } from '../../../services/commands/command-button';
import { commandNamed } from '../../../services/commands/registry';
import { Prompt } from '../../../services/controls/prompt';
import { KeyOf } from '../control/keyed';
import { focusTable } from '../control/switching';
import { isArranging } from './arranging';
import { DEPLOY_COMMANDS } from './commands';
import { Countdown } from './countdown';

/** The battle on the screen, while its clock has yet to start. */
function waitingBattle(): RunningBattle | undefined {
  const battle = shownBattle();
  return battle?.view.frame.tick === 0 && !battle.isInThePast ? battle : undefined;
}

function useIsCounting(battle: RunningBattle): boolean {
  return useStore(countdownOf(battle), ({ seconds }) => seconds > 0);
}

function Deployment({ battle }: { battle: RunningBattle }): ReactNode {
  const isCounting = useIsCounting(battle);
  const paused = useBattle((state) => state.paused);
  const { view } = battle;
  if (isCounting || !paused || !isDeploying(view)) return null;
  const hint = isArranging(view)
    ? 'Drag ships within the zone, and their blue dot to turn them. You can give orders already.'
    : '{key:mode-command} lets you arrange your ships and give first orders.';
  return (
    // After a click, Enter must start the battle and not press the button again.
    <section className="card start-panel deployment" aria-label="Deployment" onPointerUp={focusTable}>
      <h2>Deploy your fleet</h2>
      <p className="faint">
        <Prompt text={hint} />
      </p>
      {isArranging(view) && (
        <div role="group" aria-label="Arrange">
          {DEPLOY_COMMANDS.map(({ id }) => (
            <CommandButton key={id} id={id} />
          ))}
        </div>
      )}
      <button className="primary" onClick={() => useBattle.setState({ paused: false })}>
        <Play /> Start the battle <KeyOf command={commandNamed('take-over')} />
      </button>
    </section>
  );
}

export function DeploymentPanel(): ReactNode {
  const battle = waitingBattle();
  return battle && <Deployment battle={battle} />;
}

function WhileCounting({ battle }: { battle: RunningBattle }): ReactNode {
  return useIsCounting(battle) && <Countdown battle={battle} />;
}

export function CountdownPanel(): ReactNode {
  const battle = waitingBattle();
  return battle && <WhileCounting battle={battle} />;
}
