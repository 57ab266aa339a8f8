import { expect, it } from 'vitest';
import { unit } from '../../../../../tests/support/battle';
import { boardingOf, hulk, TAKE } from '../../../../../tests/support/boarding';
import { BattleView } from '../../../../services/battle/view/battle-view';
import { Simulation } from '../../../../services/battle/worker/simulation';
import { selectRows, SHIPS } from '../selecting/selection';
import { orderAt } from './orders';
import { nextPrizes } from './prizes';

const FLEET = unit('launch blue', 3000, 0, 'order="hold"') + unit('drone blue b', 3000, 500, 'order="hold"');

/** What a right click at some x would order one of those two ships to do. */
function offers(inside) {
  const { setup, mods } = boardingOf(FLEET + inside + unit('barge red', 1000)).battle;
  const battleView = new BattleView(setup, new Simulation({ setup, mods }).advance(2));
  return (ship, x) => {
    selectRows(SHIPS, [ship]);
    const { tag, text } = orderAt(battleView, { x, y: 0, zoom: 0.5, shift: false, alt: false });
    return tag === 'capture' ? text : tag;
  };
}

it('offers to board a hulk, with the odds, or without a crew to finish it off', () => {
  const at = offers(hulk(42));
  expect(at(0, 0)).toMatch(/^Board .+: 30 against 42, 5\d% to win$/);
  expect([at(1, 0), at(0, 40), at(0, 1000)]).toEqual(['attack', 'move', 'attack']);
});

it('captures all or none when told to, and only then attacks a hulk that an objective needs', () => {
  const at = offers(hulk(0) + TAKE);
  expect([at(0, 40), at(1, 0)]).toEqual([expect.stringMatching(/nobody will resist$/), 'move']);
  nextPrizes();
  expect([at(0, 1000), at(1, 1000)]).toEqual([expect.stringMatching(/^Disable and board/), 'attack']);
  nextPrizes();
  expect([at(0, 0), at(1, 0)]).toEqual(['attack', 'attack']);
  nextPrizes();
});
