import { expect, it } from 'vitest';
import { battleOf, ship, unit } from '../../tests/support/battle';
import { playChecked } from '../../tests/support/checked-play';
import { randomBattle } from '../../tests/support/random-battle';

/** A stretch of the thousand in `npm run battles` that is quick to play. */
const [FIRST, LAST] = [32, 52];

it(
  'plays random battles to an end with finite numbers, and the same from a save',
  { timeout: 120_000 },
  () => {
    const seen = new Set();
    for (let seed = FIRST; seed <= LAST; seed++) {
      const { battle } = randomBattle(seed);
      expect(() => playChecked(battle), `seed ${seed}`).not.toThrow();
      for (const event of battle.events) seen.add(event.outcome ?? event.type);
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(
        'victory defeat draw hit damage module launch recover spawn ability perk cloak blast split mine hostile trade crate'.split(
          ' ',
        ),
      ),
    );
  },
);

it('notices a number that is not finite', () => {
  const { battle } = randomBattle(1);
  battle.units.damageDealt[0] = NaN;
  expect(() => playChecked(battle)).toThrow('units.damageDealt[0] is NaN');
});

it('has a launched carrier wait its interval, so that carriers do not multiply at once', () => {
  const carrier = ship('carrier', '<hangar id="bay" ship="carrier" stock="1" interval="4"/>');
  const fight = battleOf(unit('carrier blue') + unit('buoy red', 5000), carrier).run(10);
  expect(fight.events('launch').map(({ t }) => Math.round(t))).toEqual([0, 4, 8]);
});
