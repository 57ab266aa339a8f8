import { describeTrigger, objectiveText } from '../../../../core/scenario/elements/logic';
import { searchable } from '../../../ui/search';
import type { BattleView } from '../../../services/battle/view/battle-view';
import type { LogicEntry } from '../../../services/battle/worker/probe';

export interface LogicRow extends LogicEntry {
  id: string;
  name: string;
  sentence: string;
  mission: number;
  /** What a search looks through. */
  words: string;
}

/** The triggers or the objectives, by mission and then in file order. */
export function logicRowsOf(battleView: BattleView, list: LogicEntry['list']): LogicRow[] {
  const { rules, names } = battleView;
  return rules.plan[list]
    .map(({ value, mission }, number) => {
      const id = value.id ?? '';
      const name = names(value.tag, id);
      const sentence = value.tag === 'trigger' ? describeTrigger(value, names) : objectiveText(value, names);
      const words = searchable(`${id} ${name} ${sentence} ${missionName(battleView, mission)}`);
      return { list, number, mission, id, name, sentence, words };
    })
    .sort((a, b) => a.mission - b.mission);
}

export function missionName({ rules, names }: BattleView, mission: number): string {
  return mission === 0 ? 'Scenario' : names('mission', rules.plan.missions[mission].id);
}
