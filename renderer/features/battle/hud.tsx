import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../services/commands/command-button';
import { NoticePlace } from '../../ui/notice-list';
import type { PanelPlace } from './control/mode';
import { ModeBar } from './control/mode-bar';
import { currentMode } from './control/modes';
import { VictoryClaim } from './control/fleet/claim';
import { SurrenderOffer } from './control/fleet/offers';
import { PointerTip } from './control/pointer-tip';
import { useControl } from './control/store';
import { useCommandForMarket } from './control/switching';
import { useTableKeys } from './control/table-keys';
import { CountdownPanel, DeploymentPanel } from './deploy/panels';
import { MarketScreen } from './market/market-screen';
import { Feed } from './panels/feed';
import { Forces } from './panels/forces';
import { Messages } from './panels/messages';
import { ObjectiveNotices } from './panels/objectives';
import { Radar } from './panels/radar';
import { UnitCard } from './panels/unit-card';
import { Prompt } from '../../services/controls/prompt';
import { useDialog } from '../../ui/dialog';
import type { BattleView } from '../../services/battle/view/battle-view';
import { useBattle } from '../../services/battle/shown';

function PastNote({ battleView: { frame, rules } }: { battleView: BattleView }): ReactNode {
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
  const { battleView, inspected, following, resultShown } = useBattle();
  const isCovered = useDialog((state) => state.dialog !== undefined) || resultShown;
  useControl((state) => state.handling);
  const mode = currentMode();
  useTableKeys(!mode.ownsCamera);
  useCommandForMarket();
  if (!battleView) return null;
  const panelAt = (place: PanelPlace): ReactNode => {
    const Panel = mode.panels?.[place];
    return Panel && !battleView.frame.summary && <Panel key={mode.id} battleView={battleView} />;
  };
  // From a seat, the left is taken by the ship.
  const isFeedLeft = !mode.panels?.left;
  return (
    <>
      <div className="hud">
        <div className="hud-left">
          <Forces battleView={battleView} />
          {isFeedLeft && <Feed battleView={battleView} />}
          <DeploymentPanel />
          {panelAt('left')}
        </div>
        <div className="hud-middle">
          <ModeBar battleView={battleView} />
          <CountdownPanel />
          <VictoryClaim battleView={battleView} />
          <SurrenderOffer battleView={battleView} />
          {panelAt('top')}
          {!isCovered && <NoticePlace />}
          <MarketScreen battleView={battleView} />
          <ObjectiveNotices battleView={battleView} />
          <Messages battleView={battleView} />
          <PastNote battleView={battleView} />
          {panelAt('bottom')}
        </div>
        <div className="hud-right">
          {panelAt('right')}
          {inspected !== undefined && !battleView.hidden.has(inspected) && (
            <UnitCard battleView={battleView} unit={inspected} />
          )}
          {!isFeedLeft && <Feed battleView={battleView} />}
          {battleView.frame.player.seat !== 'none' && <Radar battleView={battleView} />}
          <div className="zoom-buttons">
            <CommandButton id="zoom-in" />
            <CommandButton id="zoom-out" />
            {!following && !mode.ownsCamera && <CommandButton id="zoom-to-fit" />}
          </div>
        </div>
      </div>
      <PointerTip battleView={battleView} />
    </>
  );
}
