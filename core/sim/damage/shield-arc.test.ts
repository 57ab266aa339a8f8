import { describe, expect, it } from 'vitest';
import { battleOf, ordered, ship, station, TOUGH, trigger, unit } from '../../../tests/support/battle';
import { expectResumes } from '../../../tests/support/resuming';

const shield = (more = '') => `<shield capacity="1e6" recharge="10" delay="2" arc="120" ${more}/>${TOUGH}`;
const PARTS = `
  <weapon id="bomb" damage="100" range="1000" speed="2000" blast-radius="200" fuse="100"/>
  <turret id="bomb" weapon="bomb" turn-rate="3600"/>
  ${station('mortar', '<mount id="gun" turret="bomb"/>')}
  ${station('front', shield())}
  ${station('starboard', shield('facing="90"'))}
  ${station('gunner', `${TOUGH}<mount id="gun" turret="ray"/>`)}
  ${ship('pavise', `${shield('facing="90"')}<mount id="gun" turret="ray"/>`)}
  ${ship('chaser', `${shield('facing="180"')}<mount id="gun" weapon="ray"/>`)}
  ${ship('hulk', `${shield()}<mount id="gun" turret="ray"/>`, 'speed="20" turn-rate="3"')}
  ${ship('raider', `${TOUGH}<mount id="gun" turret="ray"/><tactics range="500"/>`, 'speed="200" acceleration="150" turn-rate="180"')}`;

/** The share of the damage to a unit, since some time, that its shield took. */
function shielded(watched, target, since = 0) {
  const hits = watched.events('hit', { target }).filter(({ t }) => t >= since);
  expect(hits).not.toEqual([]);
  const sum = (field) => hits.reduce((total, hit) => total + hit[field], 0);
  return sum('shield') / sum('damage');
}

describe('a shield with an arc', () => {
  it.each([
    ['front', 0, 'tower', 500, 0, 1],
    ['front', 0, 'tower', -500, 0, 0],
    ['front', 0, 'tower', 0, 500, 0],
    ['front', 180, 'tower', -500, 0, 1],
    ['starboard', 0, 'tower', 0, 500, 1],
    ['starboard', 0, 'tower', 0, -500, 0],
    ['front', 0, 'mortar', 500, 0, 1],
    ['front', 0, 'mortar', -500, 0, 0],
  ])('%s, heading %d, under fire from a %s at %d, %d, takes %d of it', (type, heading, foe, x, y, share) => {
    const watched = battleOf(
      unit(`${type} red`, 0, 0, `heading="${heading}"`) + unit(`${foe} blue`, x, y),
      PARTS,
    );
    expect(shielded(watched.run(2), 'red')).toBe(share);
  });

  it('takes damage that has no direction, and recharges while it is hit from behind', () => {
    const blow = trigger('<time after="1"/>', '<damage unit="red" amount="1000"/>');
    const watched = battleOf(unit('front red') + unit('tower blue', -500) + blow, PARTS).run(2.5);
    expect(watched.stat('red', 'shield')).toBe(1e6 - 1000);
    expectResumes(watched, 5);
    expect(watched.stat('red', 'shield')).toBeGreaterThan(1e6 - 970);
  });

  it('is kept toward the enemy by a ship whose turret bears all round', () => {
    const watched = battleOf(unit('pavise red', 1200) + unit('gunner blue'), PARTS).run(40);
    expect(shielded(watched, 'red', 5)).toBeGreaterThan(0.9);
  });

  it('gives way to a gun that could not fire from behind it', () => {
    const watched = battleOf(unit('chaser red', 900) + unit('gunner blue'), PARTS).run(20);
    expect(watched.events('hit', { unit: 'red' }).length).toBeGreaterThan(10);
  });

  it('is worked round by a fast attacker, which then stays on the open side', () => {
    const watched = battleOf(ordered('hulk red', 0, 0, '<hold/>') + unit('raider blue', 1200), PARTS).run(70);
    expect(shielded(watched, 'red', 20)).toBe(0);
  });
});
