import { describe, expect, it } from 'vitest';
import { ADRIFT, ship, TOUGH, unit } from '../../../tests/support/battle';
import { firingRange, fort } from '../../../tests/support/gunnery';
import { expectResumes } from '../../../tests/support/resuming';

const BEAM = 'kind="beam" damage="600" duration="2" reload="10"';

describe('a sustained beam', () => {
  it('is one shot and one hit, whose damage is spread over five pulses a second', () => {
    const range = firingRange(fort(`${BEAM} ammo="1"`));
    expect(range.run(1).dealt()).toBeCloseTo(300);
    expect(range.run(3).dealt()).toBeCloseTo(600);
    const { shotsFired, hits } = range.battle.units;
    expect([shotsFired[0], hits[0], range.events('hit').length, range.battle.mounts.beamLeft[0]]).toEqual([
      1, 1, 10, 0,
    ]);
  });

  it.each([0.01, 0.22, 0.7])('deals all of each beam in a row, when one lasts %d s', (duration) => {
    const gun = fort(`kind="beam" damage="100" duration="${duration}" burst="3" burst-delay="0" reload="20"`);
    expect(firingRange(gun).run(3).dealt()).toBeCloseTo(300);
  });

  it('follows its target, as fast as its turret turns', () => {
    const dealtAt = (rate) => {
      const parts = fort(BEAM).replace('3600', rate) + ship('barge', TOUGH, ADRIFT);
      const range = firingRange(parts, unit('barge red', 500)).run(0.1).push('red', 0, 150);
      return range.run(3).dealt();
    };
    expect(dealtAt('90')).toBeCloseTo(600);
    expect(dealtAt('1')).toBeLessThan(200);
  });

  it('misses as a whole', () => {
    expect(
      firingRange(fort(`${BEAM} accuracy="0"`))
        .run(3)
        .events('hit'),
    ).toEqual([]);
  });

  it('moves on when its target dies, and pierces', () => {
    const two = unit('buoy red a', 300) + unit('buoy red b', 0, 600);
    expect(firingRange(fort(BEAM), two).run(3).struck()).toEqual(['a', 'b']);
    const inLine = [300, 500, 700].map((x) => unit(`bastion red at${x}`, x)).join('');
    const range = firingRange(fort(`${BEAM} pierce="2"`), inLine).run(3);
    expect([range.struck(), Math.round(range.dealt())]).toEqual([['at300', 'at500'], 1200]);
  });

  it('brings its perk once', () => {
    const range = firingRange(fort(`${BEAM} perk="burn"`) + '<perk id="burn" harmful="true"/>').run(3);
    expect(range.events('hit').filter(({ perk }) => perk)).toHaveLength(1);
  });

  it('goes where the player points it', () => {
    const range = firingRange(fort(BEAM), unit('bastion red a', 500) + unit('bastion red b', 0, 500));
    range.man().hold({ guns: true }).run(0.9).hold({ aimX: 0, aimY: 500 }).run(2);
    expect([range.struck(), Math.round(range.dealt())]).toEqual([['a', 'b'], 600]);
  });

  it('survives a save', () => expectResumes(firingRange(fort(BEAM)).run(0.9), 3));
});
