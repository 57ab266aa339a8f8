import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { piecesOf } from '../../../../core/scenario/elements/prompts';
import { currentMode } from '../control/modes';
import { Prompt } from '../../../services/controls/prompt';
import type { Message, BattleView } from '../../../services/battle/view/battle-view';

const MESSAGE_SECONDS = 10;

/** A scenario's briefing is written for one side, and would mislead the other. */
function briefingOf(battleView: BattleView): string | undefined {
  const { player, hero } = battleView.rules;
  if (battleView.setup.hero === undefined) return battleView.setup.scenario.briefing;
  return `Sides are swapped: you lead ${battleView.factionName(player)}. You win if ${battleView.factionName(hero)} loses.`;
}

export function Messages({ battleView }: { battleView: BattleView }): ReactNode {
  const mode = currentMode().id;
  const messages: Message[] = [{ t: 0, text: briefingOf(battleView) ?? '' }, ...battleView.messages];
  return (
    <div className="messages" role="log">
      {messages
        .filter(({ t, text }) => battleView.seconds < t + MESSAGE_SECONDS && piecesOf(text, mode).length > 0)
        .map(({ t, text, speaker }, index) => (
          <p key={`${t} ${index}`} className="card">
            <Radio />{' '}
            <span>
              {speaker && <strong style={{ color: speaker.color }}>{speaker.name}: </strong>}
              <Prompt text={text} mode={mode} />
            </span>
          </p>
        ))}
    </div>
  );
}
