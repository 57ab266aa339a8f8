import { describe, expect, it } from 'vitest';
import { battleOf, lasting, ship, station, TOUGH, unit } from '../../../tests/support/battle';
import { expectResumes } from '../../../tests/support/resuming';
import { obey } from '../player/obey';
import { sideSees } from './sight';

const withCloak = (xml) => xml.replace('">', '" abilities="cloak">');
const parts = (duration = 60) => `
  <perk id="cloak" duration="${duration}" cloaks="true"/>
  <ability id="cloak" range="0" cooldown="1000" chance="1"><add-perk perk="cloak"/></ability>
  <weapon id="tap" kind="beam" damage="1" range="1500" reload="0.1"/>
  <turret id="tap" weapon="tap" turn-rate="3600"/>
  <weapon id="dart" kind="missile" damage="10" range="1500" speed="150" reload="100" lifetime="30" turn-rate="180"/>
  ${station('sentry', `${TOUGH}<sensors detection="200"/><mount id="gun" turret="tap"/>`)}
  ${station('silo', `${TOUGH}<mount id="tube" weapon="dart"/>`)}
  ${ship('hunter', `${TOUGH}<mount id="gun" turret="ray"/>`)}
  ${withCloak(ship('stalker', `${TOUGH}<mount id="gun" turret="ray"/><tactics range="400"/>`))}
  ${withCloak(ship('smuggler', TOUGH))}
  ${withCloak(station('hide', '<section health="2000"/>'))}`;

const cloaksOf = (watched) => watched.events('cloak').map(({ t, cloaked }) => ({ t, cloaked }));

describe('a cloak', () => {
  const ambush = () => battleOf(unit('stalker red', 1400, 0, 'heading="180"') + unit('sentry blue'), parts());

  it('hides a ship from the tick on which it begins until the ship fires from its preferred range', () => {
    const watched = ambush().run(5);
    expect(sideSees(watched.battle, 0, 0)).toBe(false);
    expect(sideSees(watched.battle, 1, 0)).toBe(true);
    while (cloaksOf(watched).length < 2 && watched.ending().seconds < 60) watched.run(0.1);
    expect(watched.distance('red', 'blue')).toBeLessThan(500);
    watched.run(2);
    const [on, off] = cloaksOf(watched);
    expect(off.t).toBe(watched.events('fire', { unit: 'red' })[0].t);
    const shots = watched.events('fire', { unit: 'blue' });
    expect(shots.filter(({ t }) => t >= on.t && t <= off.t)).toEqual([]);
    expect(shots.at(-1).t).toBeGreaterThan(off.t);
  });

  it.each([
    [230, true],
    [250, false],
  ])('is seen through within the detection between the hulls: at %d m, %s', (x, isHit) => {
    const watched = battleOf(unit('hide red', x) + unit('sentry blue'), parts()).run(3);
    expect(cloaksOf(watched)).toHaveLength(1);
    expect(watched.events('hit').some(({ t }) => t > 2)).toBe(isHit);
  });

  it('breaks the lock of a missile, which still hits what lies in its way', () => {
    const flown = (vy) => {
      const watched = battleOf(unit('silo blue') + unit('smuggler red', 1000, 0, 'order="hold"'), parts());
      watched.battle.abilities.readyAt[0] = 60;
      watched.run(2);
      expect([...watched.battle.missiles.target.subarray(0, watched.battle.missiles.count)]).toEqual([1]);
      watched.run(1.5).battle.units.y[1] += vy;
      return watched.run(10).events('hit').length;
    };
    expect([flown(0), flown(150)]).toEqual([1, 0]);
  });

  it('keeps a player from ordering an attack, a focus or a lock', () => {
    const { battle } = battleOf(
      unit('hide red', 1000) + unit('hunter blue', 0, 0, 'playable="true"'),
      parts(),
    ).run(2);
    const tell = () => {
      obey(battle, { type: 'seat', seat: 'pilot', unit: 1, gun: -1 });
      obey(battle, { type: 'lock', target: 0 });
      obey(battle, { type: 'focus', guns: [{ unit: 1, gun: 0 }], target: 0 });
      const { lock } = battle.state.player;
      obey(battle, { type: 'order', units: [1], order: { tag: 'attack', target: 0 }, queue: false });
      return [lock, battle.mounts.ordered[0], battle.state.roster[1].orders.length];
    };
    expect(tell()).toEqual([-1, -1, 0]);
    battle.units.hiddenLow[0] = 0;
    expect(tell()).toEqual([0, 0, 1]);
  });

  it('is used by a hurt ship to turn the fire on a friend, and then it fights on', () => {
    const hurt = unit('stalker red', 300, 0, '', '<damage amount="5e8"/>');
    const watched = battleOf(
      hurt + unit('bastion red friend', 900) + unit('sentry blue'),
      parts().replace('detection="200"', 'detection="0"'),
    );
    watched.battle.abilities.readyAt[0] = 60;
    const after = (events) => events.filter(({ t }) => t > 6);
    expect(after(watched.run(8).events('fire', { unit: 'red' }))).not.toEqual([]);
    expect(new Set(after(watched.events('hit', { unit: 'blue' })).map(({ target }) => target))).toEqual(
      new Set(['friend']),
    );
  });

  it("used by hand goes to the pilot's own ship, whose turrets then keep silent", () => {
    const field =
      unit('stalker blue', 0, 0, 'playable="true"') +
      unit('bastion blue friend', 0, 200) +
      unit('sentry red', 400);
    const watched = battleOf(field, parts().replace('range="0"', 'range="600"'));
    obey(watched.battle, { type: 'seat', seat: 'pilot', unit: 0, gun: -1 });
    obey(watched.run(1).battle, { type: 'ability', number: 0 });
    expect(watched.run(5).events('cloak')).toMatchObject([{ unit: 'blue', cloaked: true }]);
  });

  it('gets an unarmed ship away', () => {
    const watched = battleOf(unit('smuggler red', 1000) + unit('sentry blue') + lasting(90), parts()).run();
    expect(watched.unit('red').status).toBe('escaped');
    expect(watched.events('hit').filter(({ t }) => t > 1.1)).toEqual([]);
  });

  it('that never ends is searched out, by a guess and not by its true place', () => {
    const watched = battleOf(unit('hide red', 1200) + unit('hunter blue'), parts(1e6)).run(6);
    const { guessX, guessY } = watched.battle.units;
    expect(Math.hypot(guessX[0] - 1200, guessY[0])).toBeGreaterThan(20);
    expect(watched.unit('blue').speed).toBeGreaterThan(50);
    expect(watched.run().ending()).toMatchObject({ outcome: 'victory', winners: ['blue'] });
  });

  it('that never ends and is never seen through ends in a stalemate', () => {
    const watched = battleOf(unit('hide red', 1000) + unit('sentry blue'), parts(1e6)).run(200);
    expect(watched.ending().reason).toMatch(/^Stalemate/);
  });

  it('survives a save', () => expectResumes(ambush().run(5), 15));
});
