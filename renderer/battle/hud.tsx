import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { clock } from '../../core/report/summary';
import { MarketScreen } from './market/market-screen';
import { Forces } from './panels/forces';
import { Radar } from './panels/radar';
import { Notices } from './panels/objectives';
import { UnitCard } from './panels/unit-card';
import { inspect } from './playback';
import type { Message, Showing } from './showing';
import { useBattle } from './store';

const MESSAGE_SECONDS = 10;
const NEWS_SECONDS = 20;

function Feed({ showing }: { showing: Showing }): ReactNode {
  return (
    <section className="feed" aria-label="Events">
      {showing.news
        .filter(({ t }) => showing.seconds < t + NEWS_SECONDS)
        .map(({ t, unit, name, color, text }, index) => (
          <button key={index} className="quiet" title={`${name} ${text}`} onClick={() => inspect(unit)}>
            <span className="faint">{clock(t)}</span>{' '}
            <span className="path">
              <strong style={{ color }}>{name}</strong> {text}
            </span>
          </button>
        ))}
    </section>
  );
}

/** A scenario's briefing is written for one side, and would mislead the other. */
function briefingOf(showing: Showing): string | undefined {
  const { player, hero } = showing.rules;
  if (showing.setup.hero === undefined) return showing.setup.scenario.briefing;
  return `Sides are swapped: you lead ${showing.factionName(player)}. You win if ${showing.factionName(hero)} loses.`;
}

/** What floats over the battle. It renders on the beat, a few times a second. */
export function Hud(): ReactNode {
  const { showing, inspected } = useBattle();
  if (!showing) return null;
  const briefing = briefingOf(showing);
  const messages: Message[] = [...(briefing ? [{ t: 0, text: briefing }] : []), ...showing.messages];
  return (
    <>
      <Forces showing={showing} />
      <Feed showing={showing} />
      {showing.frame.player.seat !== 'none' && <Radar showing={showing} />}
      <Notices showing={showing} />
      <MarketScreen showing={showing} />
      {inspected !== undefined && <UnitCard showing={showing} unit={inspected} />}
      <div className="messages" role="log">
        {messages
          .filter(({ t }) => showing.seconds < t + MESSAGE_SECONDS)
          .map(({ t, text, speaker }, index) => (
            <p key={`${t} ${index}`} className="card">
              <Radio />{' '}
              <span>
                {speaker && <strong style={{ color: speaker.color }}>{speaker.name}: </strong>}
                {text}
              </span>
            </p>
          ))}
      </div>
    </>
  );
}
