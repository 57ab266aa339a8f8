import { expect, it } from 'vitest';
import { battleOf, lasting, ship, TOUGH, unit } from '../../../tests/support/battle';
import { hullOfUnit } from '../battle';
import { attackFrom } from './kept-range';
import { obey } from './obey';
import { step } from '../step';

const armed = (id, range) =>
  `<weapon id="${id}" damage="1" range="${range}" speed="2000"/><turret id="${id}" weapon="${id}"/>
   ${ship(id, `<mount id="top" turret="${id}"/>`)}`;

it('keeps each ship of one attack at the range of its own gun', () => {
  const { battle } = battleOf(
    unit('far blue a', 0, 200) +
      unit('near blue b', 0, -200) +
      unit('hulk red', 2500, 0, 'order="hold"') +
      lasting(99),
    armed('far', 2000) + armed('near', 600) + ship('hulk', TOUGH),
  );
  const attack = { units: [0, 1], target: 2, queue: false };
  for (const command of attackFrom('long', attack, (each) => hullOfUnit(battle, each))) obey(battle, command);
  while (battle.state.tick < 1200) step(battle);
  const { x, y } = battle.units;
  const gaps = [0, 1].map(
    (each) => Math.hypot(x[each] - x[2], y[each] - y[2]) - hullOfUnit(battle, 2).radius,
  );
  expect([gaps[0] / 2000, gaps[1] / 600]).toEqual([expect.closeTo(0.9, 1), expect.closeTo(0.9, 1)]);
});
