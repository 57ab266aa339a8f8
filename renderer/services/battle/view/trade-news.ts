import { describeCredits } from '../../../../core/scenario/credits';
import type { BattleEvent } from '../../../../core/sim/events';
import type { BattleView } from './battle-view';
import { namesIn } from './trading';

const VERBS = { sale: 'sells', purchase: 'buys', pickup: 'collects' };

/** The feed's words for an event of trade. Only the player's own dockings and refusals are worth a line. */
export function tradeNews(battleView: BattleView, event: BattleEvent, unit: number): string | undefined {
  const names = namesIn(battleView);
  const isOwn = battleView.frame.units.faction[unit] === battleView.rules.player;
  const goods = ({ amount, item }: { amount: number; item: string }): string =>
    `${amount} ${names('item', item)}`;
  switch (event.type) {
    case 'dock':
      return isOwn ? `docks at ${names('unit', event.at)}` : undefined;
    case 'refusal':
      return isOwn ? `is refused: ${event.reason}` : undefined;
    case 'trade':
      return `${VERBS[event.kind]} ${goods(event)}${event.total > 0 ? ` for ${describeCredits(event.total)}` : ''}`;
    case 'repair':
      return `is repaired for ${describeCredits(event.total)}`;
    case 'pickup':
      return `offers ${names('faction', event.faction)} ${goods(event)}${event.price > 0 ? ` at ${describeCredits(event.price)}` : ', free'}`;
    case 'crate':
      return 'leaves a crate';
    case 'salvage':
      return `salvages ${goods(event)}`;
    default:
      return undefined;
  }
}
