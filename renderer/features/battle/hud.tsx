import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApp } from '../../services/app-store';
import { CommandButton } from '../../ui/command-button';
import { NoticePlace } from '../../ui/notices';
import type { Place } from './control/mode';
import { ModeBar } from './control/mode-bar';
import { currentMode } from './control/modes';
import { Offer } from './control/fleet/offers';
import { PointerTip } from './control/pointer-tip';
import { useControl } from './control/store';
import { useCommandForMarket } from './control/switching';
import { useTableKeys } from './control/table-keys';
import { MarketScreen } from './market/market-screen';
import { Feed } from './panels/feed';
import { Forces } from './panels/forces';
import { Messages } from './panels/messages';
import { Notices } from './panels/objectives';
import { Radar } from './panels/radar';
import { UnitCard } from './panels/unit-card';
import { Prompt } from './prompt';
import type { Showing } from './battle-view';
import { useBattle } from './store';

function PastNote({ showing: { frame, rules } }: { showing: Showing }): ReactNode {
  if (frame.tick >= frame.end || rules.player < 0) return null;
  return (
    <p className="card past-note" role="note">
      <History />
      <span>
        <Prompt text="This is the past. {key:take-over} or an order takes over, and forgets what came after." />
      </span>
    </p>
  );
}

/**
 * The panels over the battle. They stand in three columns and share each column's height, so that none can
 * cover another. It renders on the beat, a few times a second.
 */
export function Hud(): ReactNode {
  const { showing, inspected, following, resultShown } = useBattle();
  const isCovered = useApp((state) => state.dialog !== undefined) || resultShown;
  useControl((state) => state.handling);
  const mode = currentMode();
  useTableKeys(!mode.ownsCamera);
  useCommandForMarket();
  if (!showing) return null;
  const panelAt = (place: Place): ReactNode => {
    const Panel = mode.panels?.[place];
    return Panel && !showing.frame.summary && <Panel key={mode.id} showing={showing} />;
  };
  // From a seat, the left is taken by the ship.
  const isFeedLeft = !mode.panels?.left;
  return (
    <>
      <div className="hud">
        <div className="hud-left">
          <Forces showing={showing} />
          {isFeedLeft && <Feed showing={showing} />}
          {panelAt('left')}
        </div>
        <div className="hud-middle">
          <ModeBar showing={showing} />
          <Offer showing={showing} />
          {panelAt('top')}
          {!isCovered && <NoticePlace />}
          <MarketScreen showing={showing} />
          <Notices showing={showing} />
          <Messages showing={showing} />
          <PastNote showing={showing} />
          {panelAt('bottom')}
        </div>
        <div className="hud-right">
          {panelAt('right')}
          {inspected !== undefined && <UnitCard showing={showing} unit={inspected} />}
          {!isFeedLeft && <Feed showing={showing} />}
          {showing.frame.player.seat !== 'none' && <Radar showing={showing} />}
          <div className="zoom-buttons">
            <CommandButton id="zoom-in" />
            <CommandButton id="zoom-out" />
            {!following && !mode.ownsCamera && <CommandButton id="zoom-to-fit" />}
          </div>
        </div>
      </div>
      <PointerTip showing={showing} />
    </>
  );
}
