import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { listed, plain } from '../../../../core/report/document';
import type { BattleView } from '../../../services/battle/view/battle-view';
import type { DebuggerPage } from '../../../services/battle/debugger-state';
import { EntryList } from './entry-list';
import { PlansPage } from './plans-page';
import { StatePage } from './state-page';
import { useDebugger } from './store';
import { useBattle } from '../../../services/battle/shown';

/** The tick, and the triggers that the battle has stopped for on it. */
function Position({ battleView }: { battleView: BattleView }): ReactNode {
  const tick = useBattle((state) => state.battleView?.frame.tick);
  const halt = useDebugger((state) => state.halt);
  const names = (halt && halt.tick === tick ? halt.triggers : []).map((number) =>
    battleView.names('trigger', battleView.rules.plan.triggers[number].value.id ?? ''),
  );
  return (
    <p className="debugger-position">
      <span className="faint">Tick {tick}</span>{' '}
      <span className="warning-text" aria-live="polite">
        {names.length > 0 && `Paused: ${plain(listed(names, 4))} fired`}
      </span>
    </p>
  );
}

export function Debugger({ battleView }: { battleView: BattleView }): ReactNode {
  const { triggers, objectives } = battleView.rules.plan;
  const isLed = battleView.setup.scenario.factions.some(({ commander }) => commander !== 'none');
  const opensOnPlans = triggers.length === 0 && (isLed || objectives.length === 0);
  const page = useDebugger((state) => state.page) ?? (opensOnPlans ? 'plans' : 'triggers');
  return (
    <aside className="side debugger" aria-label="Debugger">
      <Tabs.Root
        className="panel grow"
        value={page}
        onValueChange={(value) => useDebugger.setState({ page: value as DebuggerPage })}
      >
        <Tabs.List className="tabs">
          <Tabs.Trigger value="triggers">
            Triggers <span className="badge">{triggers.length}</span>
          </Tabs.Trigger>
          <Tabs.Trigger value="objectives">
            Objectives <span className="badge">{objectives.length}</span>
          </Tabs.Trigger>
          <Tabs.Trigger value="state">State</Tabs.Trigger>
          <Tabs.Trigger value="plans">Plans</Tabs.Trigger>
        </Tabs.List>
        {(['triggers', 'objectives'] as const).map((list) => (
          <Tabs.Content key={list} className="tab" value={list}>
            <EntryList battleView={battleView} list={list} />
          </Tabs.Content>
        ))}
        <Tabs.Content className="tab" value="state">
          <StatePage battleView={battleView} />
        </Tabs.Content>
        <Tabs.Content className="tab" value="plans">
          <PlansPage battleView={battleView} />
        </Tabs.Content>
      </Tabs.Root>
      <Position battleView={battleView} />
    </aside>
  );
}
