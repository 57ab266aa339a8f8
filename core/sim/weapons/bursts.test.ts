import { describe, expect, it } from 'vitest';
import { unit } from '../../../tests/support/battle';
import { firingRange, fort } from '../../../tests/support/gunnery';
import { expectResumes } from '../../../tests/support/resuming';

const BURST = 'kind="beam" burst="3" burst-delay="0.1" reload="2"';

describe('a burst', () => {
  it('is so many shots in a row, and then the reload', () => {
    expect(firingRange(fort(BURST)).run(4).shots()).toEqual([0, 3, 6, 66, 69, 72]);
  });

  it('comes twice as often from two barrels', () => {
    expect(
      firingRange(fort(BURST, '', 'barrels="2"'))
        .run(2)
        .shots(),
    ).toEqual([0, 3, 6, 33, 36, 39]);
  });

  it('leaves at once without a delay, and takes a round for each shot', () => {
    expect(firingRange(fort('burst="3" burst-delay="0" ammo="5"')).run(4).shots()).toEqual([0, 0, 0, 30, 30]);
  });

  it('goes on at the next target, and is given up when there is none', () => {
    const gun = fort('kind="beam" damage="100" burst="5" burst-delay="0.5" reload="9"');
    const range = firingRange(gun, unit('buoy red a', 300) + unit('buoy red b', 400)).run(2);
    expect([range.struck(), range.battle.mounts.burstLeft[0]]).toEqual([['a', 'b'], 3]);
    expect([range.run(2).shots().length, range.battle.mounts.burstLeft[0]]).toEqual([2, 0]);
    expect(range.battle.mounts.cooldown[0]).toBeGreaterThan(5);
  });

  it("is paced by a deck's supply", () => {
    const deck = (
      speed,
    ) => `<deck speed="${speed}"><row>S..........G</row><post mark="S" kind="supply" crew="1"/>
      <post mark="G" mount="gun" crew="1" load="2" magazine="6"/></deck>`;
    const fired = (speed) =>
      firingRange(fort(BURST, deck(speed)))
        .run(60)
        .shots().length;
    expect(fired(1)).toBeGreaterThan(2);
    expect(fired(1)).toBeLessThan(fired(12) / 2);
  });

  it('takes the player one press', () => {
    expect(firingRange(fort(BURST)).man().hold({ guns: true }).hold({}).run(5).shots()).toEqual([0, 3, 6]);
  });

  it('survives a save', () => expectResumes(firingRange(fort(BURST)).run(0.15), 3));
});
