import { expect, it } from 'vitest';
import { battleOf, SIDES, unit } from '../../../../../tests/support/battle';
import { BattleView } from '../../../../services/battle/view/battle-view';
import { Simulation } from '../../../../services/battle/worker/simulation';
import { orderAt } from './orders';
import { selectRows, SHIPS } from '../selecting/selection';

it('attacks an enemy that a right click is near, but a neutral only when it is on the hull', () => {
  const units = unit('scout blue') + unit('buoy red', 1000) + unit('buoy gold', 2000);
  const { setup, mods } = battleOf(units, '', {
    sides: `${SIDES}<faction id="gold" neutral="true"/>`,
  }).battle;
  const battleView = new BattleView(setup, new Simulation({ setup, mods }).advance(0));
  selectRows(SHIPS, [0]);
  const tagAt = (x) => orderAt(battleView, { x, y: 0, zoom: 0.5, shift: false, alt: false }).tag;
  expect([1040, 2040, 2010].map(tagAt)).toEqual(['attack', 'move', 'attack']);
});
