import { show } from '../../services/app-store';
import { hasScenario, TABLE, useChoices } from './store';
import { MOST_MATCHED } from '../../../core/lab/study';

export function studyTable(): void {
  useChoices.setState(({ kind, scenario, commanders }) => ({
    scenario: TABLE,
    commanders: scenario === TABLE ? commanders : {},
    kind: hasScenario(kind) ? kind : 'scenario',
  }));
  show('lab');
}

export function studyShip(key?: string): void {
  if (key)
    useChoices.setState(({ kind, ships, priced }) => ({
      kind: kind === 'price' ? kind : 'matchup',
      priced: priced.includes(key) ? priced : [key],
      ships: [...new Set([key, ...ships])].slice(0, MOST_MATCHED),
    }));
  show('lab');
}
