import { describe, expect, it } from 'vitest';
import { battleOf, ship, station, TOUGH, trigger, unit } from '../../../tests/support/battle';
import { expectResumes } from '../../../tests/support/resuming';
import { LIMITS } from '../../limits';
import { obey } from '../player/obey';

const parts = (launch = 'count="2" max-active="3"', craft = 'scout') => `
  <ability id="drones" cooldown="2" chance="1"><launch ship="${craft}" ${launch} ignore="hangar-loop"/></ability>
  ${ship('mother').replace('">', '" abilities="drones">')}
  ${station('wall', TOUGH)}`;
const FIELD = unit('mother blue', 0, 0, 'playable="true"') + unit('wall red', 2000);
const launched = (watched) => watched.events('launch').map((event) => event.unit);
const KILL = (id, seconds) => trigger(`<time after="${seconds}"/>`, `<damage unit="${id}" amount="1e6"/>`);

describe('an ability that launches craft', () => {
  it('sends out its count until as many are out as may be, and replaces losses', () => {
    const watched = battleOf(FIELD, parts()).run(12);
    expect(launched(watched)).toEqual(['blue/drones-1', 'blue/drones-2', 'blue/drones-3']);
    expect(watched.events('launch')[0]).toMatchObject({ by: 'blue', ability: 'drones' });
    expect(watched.events('ability')).toHaveLength(2);
    watched.battle.units.fate[2] = 5;
    expect(launched(watched.run(15))).toHaveLength(4);
    expect(watched.events('fire', { unit: 'blue/drones-2' })).not.toEqual([]);
    expect(watched.events('manoeuvre', { manoeuvre: 'retreat' })).toEqual([]);
  });

  it('waits until the enemy is within reach of the craft', () => {
    const watched = battleOf(unit('mother blue') + unit('wall red', 5000), parts()).run(10);
    expect(launched(watched)).toEqual([]);
    expect(launched(watched.run(20))).not.toEqual([]);
  });

  it('is used by hand with no enemy near, but not spent when there is no room', () => {
    const watched = battleOf(
      unit('mother blue', 0, 0, 'playable="true"') + unit('wall red', 50_000),
      parts('max-active="1"'),
    );
    obey(watched.battle, { type: 'seat', seat: 'pilot', unit: 0, gun: -1 });
    for (let press = 0; press < 2; press++) {
      obey(watched.battle, { type: 'ability', number: 0 });
      watched.run(3);
    }
    expect([launched(watched).length, watched.events('ability').length]).toEqual([1, 1]);
  });

  it.each([
    ['false', 'active'],
    ['true', 'destroyed'],
  ])('with tethered="%s" leaves them %s when the launcher dies', (tethered, status) => {
    const watched = battleOf(
      FIELD + unit('buoy blue spare', -900) + KILL('blue', 3),
      parts(`tethered="${tethered}"`),
    ).run(4);
    expect([watched.unit('blue').status, watched.unit('blue/drones-1').status]).toEqual([
      'destroyed',
      status,
    ]);
  });

  it('puts a large count where none overlaps another', () => {
    const watched = battleOf(FIELD, parts('count="40"'));
    while (launched(watched).length === 0) watched.run(1 / 30);
    expect(watched.distance('blue/drones-1', 'blue/drones-2')).toBeGreaterThan(40);
  });

  it('stops at the limit on live units when it launches its own type', () => {
    const { liveUnits } = LIMITS;
    LIMITS.liveUnits = 12;
    try {
      const { battle } = battleOf(FIELD, parts('count="3"', 'mother')).run(15);
      expect(battle.live).toHaveLength(12);
      expect(battle.state.crowdedAt).toBeDefined();
    } finally {
      LIMITS.liveUnits = liveUnits;
    }
  });

  it('survives a save between the use and the launch', () => {
    const watched = battleOf(FIELD, parts());
    while (watched.events('ability').length === 0) watched.run(1 / 30);
    expect(launched(watched)).toEqual([]);
    expectResumes(watched, 6);
    expect(launched(watched)).toHaveLength(3);
  });
});
