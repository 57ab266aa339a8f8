import { describe, expect, it } from 'vitest';
import { battleOf, ship, station, TOUGH, unit } from '../../../tests/support/battle';
import { expectResumes } from '../../../tests/support/resuming';
import { sideSees } from './sight';

const GUN = '<mount id="gun" turret="long"/>';
const PARTS = `
  <weapon id="long" kind="beam" damage="100" range="3000"/>
  <turret id="long" weapon="long" turn-rate="3600"/>
  ${station('battery', `${GUN}<sensors range="500"/><tactics role="artillery"/>`)}
  ${station('post', '<sensors range="600"/>')}
  ${ship('groper', `${GUN}<sensors range="500" ignore="short-sensors"/>`)}
  ${station('wall', TOUGH)}
  <scenery id="fog" radius="300" solid="false" sensor-range="100"/>`;

const BATTERY = unit('battery blue') + unit('wall red', 2000);
const firesWith = (others, options) =>
  battleOf(BATTERY + others, PARTS, options)
    .run(2)
    .events('fire', { unit: 'blue' }).length > 0;

describe('sensors', () => {
  it.each([
    [515, true],
    [525, false],
  ])("reach to an enemy's hull: at %d m, %s", (x, isSeen) => {
    const watched = battleOf(unit('battery blue') + unit('wall red', x), PARTS);
    expect(sideSees(watched.battle, 0, 1)).toBe(isSeen);
    expect(watched.run(2).events('fire').length > 0).toBe(isSeen);
  });

  it('are shared by a side, with its allies and not with a third side', () => {
    const sides =
      '<faction id="blue" player="true" team="a"/><faction id="red"/><faction id="green" team="a"/><faction id="grey"/>';
    expect(firesWith(unit('post blue post', 1500), { sides })).toBe(true);
    expect(firesWith(unit('post green', 1500), { sides })).toBe(true);
    expect(firesWith(unit('post grey', 1500), { sides })).toBe(false);
    expect(firesWith(unit('post blue post', 1300), { sides })).toBe(false);
  });

  it('without a range pass on only what their own guns reach', () => {
    expect(firesWith(unit('tower blue tower', 1200))).toBe(true);
    expect(firesWith(unit('tower blue tower', 800))).toBe(false);
  });

  it('spot nothing from inside a nebula', () => {
    expect(firesWith(`${unit('post blue post', 1500)}<prop type="fog" x="1500" y="0"/>`)).toBe(false);
  });

  it('keep the sides apart when there are more than 32', () => {
    const sides = Array.from({ length: 34 }, (_, i) => `<faction id="f${i}"/>`).join('');
    const { battle } = battleOf(unit('post f1') + unit('post f33', 5000) + unit('wall f0', 5300), PARTS, {
      sides,
    });
    expect([sideSees(battle, 1, 2), sideSees(battle, 33, 2)]).toEqual([false, true]);
  });

  it('do not keep two blind ships from finding each other and fighting it out', () => {
    const watched = battleOf(unit('groper blue') + unit('groper red', 5000), PARTS);
    while (watched.events('fire').length === 0 && !watched.battle.state.result) watched.run(0.2);
    expect(watched.distance('blue', 'red')).toBeLessThan(530);
    expectResumes(watched, 1);
    expect(watched.run().events('status', { status: 'destroyed' })).not.toEqual([]);
  });

  it('make a ship keep nearer than its guns would have it', () => {
    const watched = battleOf(unit('groper blue') + unit('wall red', 1500), PARTS).run(30);
    const fired = watched.events('fire').length;
    expect(watched.run(20).events('fire').length - fired).toBeGreaterThan(18);
  });
});
