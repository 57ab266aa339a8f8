import { describe, expect, it } from 'vitest';
import { ordered, ship, station, unit } from '../../../../tests/support/battle';
import { armed, commanded, FAST, rank, SLOW } from '../../../../tests/support/commanded';

const HELD = 'order="hold"';

/** Plays until a ship's group has a task, for at most some seconds. */
function until(fight, id, task, seconds = 30) {
  for (let i = 0; i < seconds && fight.groupOf(id)?.task !== task; i++) fight.run(1);
  return fight.groupOf(id);
}

describe('concentrating fire', () => {
  const targets = (fight) => ['b1', 'b2', 'b3'].map((id) => fight.run(0.1).groupOf(id).target);

  it('takes the enemy with the most fire for its toughness, and not the nearest', () => {
    const enemies = unit('barge red near', 300) + unit('bruiser red strong', 450, 100);
    expect(targets(commanded(rank('barge blue b', 3, 0) + enemies, { blue: 'novice' }))).toEqual([
      'strong',
      'strong',
      'strong',
    ]);
  });

  it('passes over one that is far out of reach', () => {
    const enemies = unit('barge red near', 300) + unit('bruiser red strong', 9000);
    expect(targets(commanded(rank('barge blue b', 3, 0) + enemies))).toEqual(['near', 'near', 'near']);
  });

  it('sends no more ships at an enemy than it takes', () => {
    const more = ship('gnat', armed('short', 50), SLOW);
    const fight = commanded(rank('bruiser blue b', 3, 0) + rank('gnat red r', 3, 400), { more });
    expect(new Set(targets(fight)).size).toBe(3);
  });

  it.each([
    ['vs-shield="3" vs-armor="0.3"', 'shielded'],
    ['vs-shield="0.3" vs-armor="3"', 'plated'],
  ])('goes by the factors of a gun with %s', (factors, target) => {
    const more = `<weapon id="odd" extends="short" ${factors}/><turret id="odd" weapon="odd"/>
      ${ship('odd', armed('odd', 1000))}${ship('shielded', armed('short', 100, '<shield capacity="900"/>'))}
      ${ship('plated', '<section health="100" armor="900"/><mount id="gun" turret="short"/>')}`;
    const fight = commanded(
      unit('odd blue') + unit('shielded red shielded', 400, 100) + unit('plated red plated', 400, -100),
      { more },
    );
    expect(fight.run(0.1).groupOf('blue').target).toBe(target);
  });
});

describe('keeping range', () => {
  it('lets a veteran win unhurt a fight that the crew loses', () => {
    const duel = (blue) => commanded(unit('sniper blue') + unit('barge red', 2000), { blue });
    const fight = duel('veteran').run(30);
    expect(fight.groupOf('blue')).toMatchObject({ task: 'attack', reason: 'outranges' });
    expect(fight.run().ending().winners).toEqual(['blue']);
    expect(fight.stat('blue', 'hull')).toBe(300);
    expect(duel('none').run().ending().winners).toEqual(['red']);
  });

  it.each([300, 2000])("is a player's order too, from %i m away", (x) => {
    const fight = commanded(unit('sniper blue') + unit('bastion red', x), { blue: 'none' });
    fight.give({ type: 'order', units: [0], order: { tag: 'attack', target: 1, range: 1000 }, queue: false });
    expect(fight.run(30).distance('blue', 'red')).toBeCloseTo(1020, -1);
  });

  it("is an author's order too, which holds against an enemy that comes on", () => {
    const fight = commanded(
      ordered('sniper blue', 0, 0, '<attack target="red" range="900"/>') + unit('barge red', 1000),
      { blue: 'none' },
    );
    expect(fight.run(20).distance('blue', 'red')).toBeCloseTo(920, -1);
  });
});

describe('the line', () => {
  const FLEET = rank('barge blue b', 2, 0) + unit('racer blue', 0, -100);

  it('keeps fast ships with slow ones on the way', () => {
    const fight = commanded(FLEET + unit('barge red', 5000, 0, HELD), { blue: 'novice' }).run(30);
    expect(fight.groupOf('blue')).toMatchObject({ task: 'advance', reason: 'together' });
    expect(fight.unit('b1').x).toBeGreaterThan(800);
    expect(fight.distance('blue', 'b1')).toBeLessThan(500);
  });

  it('waits under an admiral for an enemy that is coming, and for no other', () => {
    const waiting = commanded(FLEET + unit('barge red', 5000)).run(30);
    expect(waiting.groupOf('b1')).toMatchObject({ task: 'hold', reason: 'coming' });
    expect(waiting.unit('b1').x).toBeLessThan(300);
    expect(
      commanded(FLEET + unit('barge red', 5000, 0, HELD))
        .run(30)
        .unit('b1').x,
    ).toBeGreaterThan(800);
  });

  it('does not wait while the enemy fires on a friend', () => {
    const fight = commanded(FLEET + unit('bastion blue outpost', 4000) + unit('barge red', 4500)).run(3);
    expect(fight.groupOf('blue')).toMatchObject({ task: 'attack', target: 'red' });
    expect(fight.groupOf('outpost').task).toBe('crew');
  });

  it('has its bombers out to one side', () => {
    const more = ship('bomber', armed('short', 300, '<tactics role="strike"/>'), FAST);
    const fight = commanded(
      rank('barge blue b', 3, 0) + unit('bomber blue', 0, -100) + unit('barge red', 5000, 100),
      { more },
    ).run(15);
    expect(fight.groupOf('blue').task).toBe('flank');
    expect(fight.unit('blue').y).toBeLessThan(-400);
    expect(until(fight, 'blue', 'attack', 120).target).toBe('red');
  });
});

describe('a ship under fire', () => {
  const BUBBLE = ship('bubble', armed('short', 300, '<shield capacity="400" recharge="40"/>'), FAST);
  const LINE = rank('barge blue b', 3, 0, 100);
  const GUNS = unit('bruiser red', 500, -200, `${HELD} target="blue"`);

  it('falls back out of range when it is fragile, and stays when it is tough', () => {
    const fight = commanded(unit('racer blue') + LINE + GUNS);
    expect(until(fight, 'blue', 'fall-back')).toMatchObject({ reason: 'wounded', target: 'red' });
    expect(fight.run(2).distance('blue', 'red')).toBeGreaterThan(620);
    expect(until(commanded(unit('barge blue') + LINE + GUNS), 'blue', 'fall-back', 3).task).not.toBe(
      'fall-back',
    );
  });

  it('leaves to recharge a deep shield, and comes back', () => {
    const fight = commanded(unit('bubble blue') + LINE + GUNS, { blue: 'veteran', more: BUBBLE });
    expect(until(fight, 'blue', 'fall-back').reason).toBe('drained');
    expect(until(fight, 'blue', 'attack').task).toBe('attack');
    expect(fight.stat('blue', 'shield')).toBeGreaterThan(100);
  });

  it.each([
    ['behind a rock', '<prop type="rock" x="0" y="-170"/>'],
    ['in a nebula', '<prop type="cloud" x="-100" y="-200"/>'],
  ])('takes cover %s', (_, prop) => {
    const more = `${BUBBLE}<scenery id="cloud" radius="200" solid="false" sensor-range="200"/>`;
    const fight = commanded(unit('bubble blue') + LINE + GUNS + prop, { more });
    fight.battle.units.shield[0] = 0;
    const { place } = until(fight, 'blue', 'take-cover');
    expect(place.x).toBeLessThan(0);
    expect(place.y).toBeLessThan(-50);
  });
});

it('turns escorts on what attacks a carrier', () => {
  const more =
    ship('escort', armed('short', 1000, '<tactics role="screen"/>'), FAST) +
    ship('carrier', '<section health="5000"/><hangar id="bay" ship="racer" stock="0"/>', SLOW);
  const fight = commanded(
    unit('escort blue') +
      unit('carrier blue home', -600) +
      unit('bruiser red strong', 500) +
      unit('barge red raider', -900, 300, 'target="home"'),
    { more },
  ).run(1.1);
  expect(fight.groupOf('blue')).toMatchObject({ task: 'screen', reason: 'carrier', target: 'home' });
  expect(fight.ordersOf('blue')).toMatchObject([{ tag: 'attack', target: 'raider' }]);
});

it('withdraws when the day is lost', () => {
  const fight = commanded(rank('bruiser blue b', 4, 0) + rank('racer red r', 3, 500), {
    blue: 'none',
    red: 'admiral',
  });
  const reasons = new Set();
  fight.run(60, () =>
    fight.battle.state.plans[0]?.groups.forEach(({ task, reason }) => reasons.add(`${task} ${reason}`)),
  );
  expect(reasons).toContain('withdraw lost');
});

describe('objectives', () => {
  const objective = (conditions, attributes = '') => `<objective ${attributes}>${conditions}</objective>`;
  const KEEP = objective('<defeated faction="red"/><fail-when><destroyed unit="ward"/></fail-when>');

  it('come before a better target, unless they are hidden', () => {
    const targetWith = (attributes) =>
      commanded(
        unit('barge blue') +
          unit('barge red', 400) +
          unit('hauler red prey', 450, 100, HELD) +
          objective('<destroyed unit="prey"/>', attributes) +
          objective('<defeated faction="red"/>'),
      )
        .run(0.1)
        .groupOf('blue');
    expect(targetWith('')).toMatchObject({ target: 'prey', reason: 'wanted' });
    expect(targetWith('hidden="true"').target).toBe('red');
  });

  it("set the enemy's commander on what the player must keep", () => {
    const fight = commanded(
      unit('barge blue') + unit('hauler blue ward', 0, 100, HELD) + unit('barge red', 400) + KEEP,
      { blue: 'none', red: 'novice' },
    );
    expect(fight.run(0.1).groupOf('red')).toMatchObject({ target: 'ward', reason: 'wanted' });
  });

  it('keep an escort with a convoy, and not with a station that nobody comes for', () => {
    const lurker = unit('barge red', -6000, 0, HELD);
    const convoy = commanded(
      unit('racer blue') + ordered('hauler blue ward', 0, 100, '<move x="9000" y="100"/>') + lurker + KEEP,
    ).run(30);
    expect(convoy.groupOf('blue')).toMatchObject({ task: 'guard', target: 'ward' });
    expect(convoy.distance('blue', 'ward')).toBeLessThan(400);
    expect(
      commanded(unit('racer blue') + unit('buoy blue ward', 0, 100) + lurker + KEEP)
        .run(3)
        .groupOf('blue').task,
    ).toBe('attack');
  });

  it('take a ship to its region', () => {
    const goal =
      '<region id="gate" x="0" y="2000" radius="200"/>' + objective('<in-region region="gate" unit="blue"/>');
    const fight = commanded(unit('hauler blue') + unit('barge red', 6000, 0, HELD) + goal).run(60);
    expect(fight.ending().outcome).toBe('victory');
  });

  it('have a base taken once its guard is gone', () => {
    const more = station('keep', '<section health="400"/>').replaceAll('station', 'base');
    const fight = commanded(
      rank('bruiser blue b', 2, 0) +
        unit('keep red keep', 500) +
        unit('barge red', 700, 300) +
        objective('<captured unit="keep"/>'),
      { more },
    );
    expect(fight.run(0.1).groupOf('b1').target).toBe('red');
    expect(fight.run(120).ending().outcome).toBe('victory');
  });
});
