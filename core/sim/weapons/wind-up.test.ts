import { describe, expect, it } from 'vitest';
import { battleOf, station, trigger, unit } from '../../../tests/support/battle';
import { firingRange, fort } from '../../../tests/support/gunnery';
import { expectResumes } from '../../../tests/support/resuming';
import { addPerk } from '../damage/perks';
import { recomputeStats } from '../damage/recompute-stats';

const LANCE = 'kind="beam" charge="2" reload="3" energy="10"';
const leaving = trigger('<time after="1"/>', '<damage unit="a" amount="999"/>');

describe('a wind-up', () => {
  it('comes before each shot, and shows how far it is', () => {
    const range = firingRange(fort(LANCE)).run(1);
    expect(range.battle.mounts.charged[0]).toBeCloseTo(0.5, 1);
    expect(range.reason()).toBe('charging');
    expect([range.run(2).battle.mounts.charged[0], range.run(5).shots()]).toEqual([0, [60, 210]]);
  });

  it('comes once for a whole burst', () => {
    expect(
      firingRange(fort(`${LANCE} burst="2"`))
        .run(4)
        .shots(),
    ).toEqual([60, 63]);
  });

  it('is kept for the next target when the first is gone', () => {
    const range = firingRange(fort(LANCE), unit('buoy red a', 300) + unit('bastion red b', 0, 600) + leaving);
    expect([range.run(3).shots(), range.struck()]).toEqual([[60], ['b']]);
  });

  it('is let go without a target, at no cost', () => {
    const range = firingRange(fort(LANCE), unit('buoy red a', 300) + leaving).run(3);
    expect(range.battle.mounts.charged[0]).toBe(1);
    const { charged, cooldown } = range.run(1).battle.mounts;
    expect([charged[0], cooldown[0], range.shots(), range.stat('blue', 'energy')]).toEqual([0, 0, [], 100]);
  });

  it('starts over after a stun', () => {
    const stun = `<perk id="stun" stuns="true" duration="1"/><ability id="stun"><add-perk perk="stun"/></ability>
      ${station('idle').replace('id="idle"', 'id="idle" abilities="stun"')}`;
    const range = firingRange(
      fort(LANCE) + stun,
      unit('bastion red', 500) + unit('idle blue far', 0, 9000),
    ).run(1);
    addPerk(range.battle, 0, 'test:stun', -1);
    expect(range.run(0.1).battle.mounts.charged[0]).toBe(0);
    expect(range.run(4).shots()).toEqual([120]);
  });

  it('ends with its mount', () => {
    const parts = fort(LANCE, '<section id="tower" vital="false"/>').replace(
      'turret="gun"',
      'turret="gun" section="tower"',
    );
    const range = firingRange(parts).run(1);
    range.battle.sections.health[1] = 0;
    recomputeStats(range.battle, 0);
    expect([range.run(0.1).battle.mounts.charged[0], range.run(3).shots()]).toEqual([0, []]);
  });

  it('takes the player one press', () => {
    const range = firingRange(fort(LANCE)).man().hold({ guns: true }).hold({});
    expect([range.run(1).reason(), range.run(7).shots()]).toEqual(['charging', [60]]);
  });

  it('is no stalemate, however long', () => {
    const watched = battleOf(
      unit('fort blue') + unit('buoy red', 500),
      fort('kind="beam" damage="100" charge="70"'),
    );
    expect(watched.run().ending().outcome).toBe('victory');
  });

  it('survives a save', () => expectResumes(firingRange(fort(LANCE)).run(1), 3));
});
