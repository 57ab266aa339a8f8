import type { ReactNode } from 'react';
import { listed, plain } from '../../../../core/report/document';
import { describeCommander } from '../../../../core/scenario/commanders';
import { levelOf } from '../../../../core/sim/commander/delegation';
import type { Group } from '../../../../core/sim/commander/plan';
import { battleCamera, inspectUnit, setFollowing, useBattle } from '../../../services/battle/shown';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { explainGroup, isHandedOver, knownGroupsOf } from '../../../services/battle/view/commanders';
import { LongList } from '../../../ui/long-list';

function lookAt(battleView: BattleView, unit: number): void {
  const { x, y } = battleView.circleOf(unit);
  setFollowing(false);
  battleCamera.setState({ x, y });
  inspectUnit(unit);
}

function GroupRow({ battleView, group }: { battleView: BattleView; group: Group }): ReactNode {
  const [first] = group.members;
  return (
    <div className="entry">
      <button className="quiet entry-words" title="Look at it" onClick={() => lookAt(battleView, first)}>
        <strong className="path" style={{ color: battleView.colorOf(first) }}>
          {plain(
            listed(
              group.members.map((unit) => battleView.nameOf(unit)),
              3,
            ),
          )}
        </strong>
        <span>{explainGroup(battleView, group)}</span>
      </button>
    </div>
  );
}

/** Each commander's groups, with what they are doing and why. */
export function PlansPage({ battleView }: { battleView: BattleView }): ReactNode {
  useBattle((state) => state.beat);
  const { rules, setup, present } = battleView;
  const items = setup.scenario.factions.flatMap(({ commander }, faction): (Group | ReactNode[])[] => {
    const hasDeputy = faction === rules.player && present.some((unit) => isHandedOver(battleView, unit));
    if (commander === 'none' && !hasDeputy) return [];
    const groups = knownGroupsOf(battleView, faction);
    const head = [
      <h2 key="name" className="mission-head">
        {battleView.factionName(faction)}, under {describeCommander(levelOf(battleView, faction))}
      </h2>,
      groups.length === 0 && (
        <p key="idle" className="score faint">
          No orders just now.
        </p>
      ),
    ];
    return [head, ...groups];
  });
  if (items.length === 0)
    return (
      <p className="empty">
        No faction has a commander. Give one a commander in the editor, or hand over some of your ships.
      </p>
    );
  return (
    <LongList label="Plans" items={items} rowHeight={60}>
      {(item) => (Array.isArray(item) ? item : <GroupRow battleView={battleView} group={item} />)}
    </LongList>
  );
}
