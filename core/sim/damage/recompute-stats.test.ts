import { describe, expect, it } from 'vitest';
import {
  battleOf,
  lasting,
  ordered,
  ship,
  station,
  TOUGH,
  trigger,
  unit,
} from '../../../tests/support/battle';

const GUN = '<mount id="gun" weapon="sting"/>';
const moduleOf = (kind, attributes = '') =>
  `<module id="${kind}" kind="${kind}" health="100" ${attributes}/>`;

/** Red is hit some times for 100, a second apart, by a station that stays as its enemy. */
function shelled(definition, hits, victim = unit('victim red', 0, 0, 'order="hold"'), more = lasting(600)) {
  const shooter = `<weapon id="shell" kind="beam" damage="100" ammo="${hits}"/>${station('shooter', `${TOUGH}<mount id="gun" weapon="shell"/>`)}`;
  return battleOf(
    unit('shooter blue', 500, 0, 'heading="180" target="red"') + victim + more,
    shooter + definition,
  );
}
const victim = (modules, inside = GUN) =>
  ship('victim', `<section health="1e6">${modules}</section>${inside}`);
const crewed = (definition, crew) => definition.replace('<hull ', `<hull crew="${crew}" `);
const shotsAfter = (fight, seconds) => fight.events('fire', { unit: 'red' }).filter(({ t }) => t > seconds);

it("a hit goes to the shield, then a section's armor, then the section and a module", () => {
  const definition = ship(
    'victim',
    `<shield capacity="130" recharge="0"/><section armor="90" health="500">${moduleOf('drive')}</section>`,
  );
  expect(shelled(definition, 3).run(5).events('hit')).toMatchObject([
    { damage: 100, shield: 100, armor: 0, section: null, module: null },
    { damage: 100, shield: 30, armor: 70, section: 'main', module: null },
    { damage: 100, shield: 0, armor: 20, section: 'main', module: 'drive' },
  ]);
});

it('a shield recharges after its delay, up to its capacity', () => {
  const fight = shelled(victim('', '<shield capacity="150" recharge="10" delay="3"/>'), 1);
  expect(fight.run(2.9).stat('red', 'shield')).toBe(50);
  expect(fight.run(5).stat('red', 'shield')).toBeCloseTo(100, -0.7);
  expect(fight.run(20).stat('red', 'shield')).toBe(150);
});

it('a section with 477 of 500 damage, hit for 25, takes 23 and the ship is destroyed', () => {
  const definitions = `<weapon id="w" damage="25"/>${station('gun', '<mount id="gun" weapon="w"/>')}`;
  const fight = battleOf(
    unit('gun blue') + unit('drifter red', 300, 0, '', '<damage amount="477"/>'),
    definitions,
  ).run();
  expect([fight.events('hit').map(({ damage }) => damage), fight.unit('red').status]).toEqual([
    [23],
    'destroyed',
  ]);
});

describe('a ship that loses its', () => {
  const LEAVING = ordered('victim red', 0, 0, '<move x="-9000" y="0"/>');

  it('drive stops, and fights on', () => {
    const fight = shelled(victim(moduleOf('drive')), 1, LEAVING).run(10);
    expect(fight.unit('red')).toMatchObject({ status: 'active', speed: expect.closeTo(0, 0) });
    expect(shotsAfter(fight, 1)).not.toEqual([]);
  });

  it('first of two drives flies at half speed', () => {
    const drives = moduleOf('drive') + moduleOf('drive').replace('id="drive"', 'id="spare"');
    expect(shelled(victim(drives), 1, LEAVING).run(20).unit('red').speed).toBeCloseTo(50);
  });

  it('weapon module stops the guns that it serves', () => {
    const fight = shelled(
      victim(moduleOf('weapon', 'mounts="gun"'), `${GUN}<mount id="other" weapon="sting"/>`),
      1,
    ).run(5);
    expect(new Set(shotsAfter(fight, 0.5).map(({ mount }) => mount))).toEqual(new Set(['other']));
  });

  it('bridge aims worse', () => {
    const hits = (kind) =>
      shelled(victim(moduleOf(kind), '<mount id="gun" weapon="ray"/>'), 1)
        .run(200)
        .events('hit', { unit: 'red' }).length;
    expect(hits('bridge') / hits('shield')).toBeCloseTo(0.7, 0.8);
  });

  it('hangar launches no more', () => {
    const launches = (kind) =>
      shelled(victim(moduleOf(kind), '<hangar id="bay" ship="scout"/>'), 1)
        .run(30)
        .events('launch');
    expect([launches('hangar').length, launches('shield').length]).toEqual([0, 4]);
  });

  it('shield module has no shield', () => {
    const shield = (kind) =>
      shelled(victim(moduleOf(kind), `${GUN}<shield capacity="100"/>`), 2)
        .run(30)
        .stat('red', 'shield');
    expect([shield('shield'), shield('hangar')]).toEqual([0, 100]);
  });
});

describe('a status', () => {
  const BOTH = moduleOf('drive', 'crew="2"') + moduleOf('weapon', 'crew="3"');

  it.each([
    ['no modules', crewed(victim(''), 5), 'active'],
    ['drive and weapon', victim(BOTH), 'disabled'],
    ['the reactor', victim(moduleOf('reactor')), 'disabled'],
    ['the drive of an unarmed ship', victim(moduleOf('drive'), ''), 'disabled'],
    ['the weapon alone', victim(moduleOf('weapon')), 'active'],
    ['all but one of the crew', crewed(victim(BOTH), 6), 'disabled'],
    ['all the crew', crewed(victim(BOTH), 5), 'derelict'],
  ])('after the loss of %s is right', (_, definition, status) => {
    const fight = shelled(definition, 2).run(5);
    expect(fight.unit('red').status).toBe(status);
    expect(fight.events('status')).toMatchObject(
      status === 'active' ? [] : [{ unit: 'red', status, by: 'blue' }],
    );
  });

  it.each([[['aft', 'fore']], [['fore', 'aft']]])(
    'is disabled when the drive and the guns go with sections %j',
    (lost) => {
      const definition = ship(
        'victim',
        `<section id="fore" vital="false"/><section/><section id="aft" vital="false">${moduleOf('drive')}</section>
      <mount id="gun" weapon="sting" section="fore"/>`,
      );
      const damage = lost.map((section) => `<damage section="${section}" amount="500"/>`).join('');
      expect(
        shelled(definition, 0, unit('victim red', 0, 0, '', damage))
          .run(1)
          .unit('red').status,
      ).toBe('disabled');
    },
  );
});

describe('a disabled ship', () => {
  const HULK = ship('victim', `<section health="400">${moduleOf('reactor')}</section>`);

  it('ends the battle when it is the last of its side', () => {
    const fight = shelled(HULK, 9, undefined, '').run();
    expect([fight.ending().outcome, fight.unit('red').status]).toEqual(['victory', 'disabled']);
  });

  it('is left alone while an enemy is active, and then finished off', () => {
    const more =
      unit('buoy red other', 9000) +
      trigger('<time after="10"/>', `<spawn>${unit('tower blue late', 9500)}</spawn>`) +
      lasting(30);
    const fight = shelled(HULK, 9, undefined, more);
    expect(fight.run(9).events('hit')).toHaveLength(1);
    expect(fight.run().unit('red').status).toBe('destroyed');
  });
});

describe('a skilled crew', () => {
  it.each([['kind="beam" accuracy="0.4"'], ['spread="12"']])(
    'hits more often with a weapon of %s',
    (weapon) => {
      const definitions = `<weapon id="w" reload="0.1" ${weapon}/>${station('gun', '<mount id="gun" weapon="w"/><skills weaponry="1"/>')}`;
      const hits = (skills) =>
        battleOf(unit('gun blue', 0, 0, '', skills) + unit('bastion red', 500), definitions)
          .run(30)
          .events('hit').length;
      expect(hits('')).toBeGreaterThan(1.7 * hits('<skills weaponry="0"/>'));
    },
  );

  it('opens fire on a new target sooner', () => {
    const definitions = `<weapon id="w" kind="beam" damage="100" reload="0.05"/><turret id="w" weapon="w" turn-rate="3600"/>${station('gun', '<mount id="gun" turret="w"/>')}`;
    const buoys = [1, 2, 3, 4, 5].map((i) => unit(`buoy red b${i}`, 100 * i)).join('');
    const seconds = (tactics) =>
      battleOf(unit('gun blue', 0, 0, '', `<skills tactics="${tactics}"/>`) + buoys, definitions)
        .run()
        .ending().seconds;
    expect(seconds(0) - seconds(1)).toBeGreaterThan(0.7);
  });
});
