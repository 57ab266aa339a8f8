import { displayName } from '../../content/definitions/common';
import type { Cast } from '../cast';
import type { ReportEvent } from '../chronicle/chronicle';
import { type Line, say, several } from '../document';

/** Trade in the story of a round. An event's `what` is the kind of deal and the item's id, and `amount` how many. */

export function dealSentence(cast: Cast, [{ who, whom, what, amount }]: ReportEvent[]): Line {
  const [kind, id] = what.split(' ');
  const item = Object.values(cast.battle.setup.items).find((each) => each.id === id);
  const goods = item ? say`${amount} ${displayName(item)}` : several(amount, 'point');
  const [ship, other] = [cast.party(who), whom.faction < 0 ? 'others' : cast.party(whom)];
  const sentences: Record<string, Line> = {
    sale: say`${ship} sold ${goods} to ${other}.`,
    purchase: say`${ship} bought ${goods} from ${other}.`,
    pickup: say`${ship} collected ${goods} from ${other}.`,
    offer: say`${ship} offered ${goods} for pickup by ${whom.faction < 0 ? other : cast.faction(whom.faction)}.`,
    repair: say`${ship} had ${goods} mended by ${other}.`,
    salvage: say`${ship} salvaged ${goods} from what was left of ${other}.`,
  };
  return sentences[kind];
}
