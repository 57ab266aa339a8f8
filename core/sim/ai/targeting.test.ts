import { describe, expect, it } from 'vitest';
import { ADRIFT, battleOf, ship, SIDES, station, trigger, unit } from '../../../tests/support/battle';

const STING = '<mount id="gun" weapon="sting"/>';
const TYPES = `
  ${station('nuisance', STING)}
  <ship id="gnat" class="fighter" tags="pest"><engine ${ADRIFT}/></ship>
  <ship id="whale" class="cruiser"><engine ${ADRIFT}/></ship>`;

function turretShip(turret) {
  return `<turret id="t" weapon="sting" ${turret}/>${ship('own', '<mount id="gun" turret="t"/>', ADRIFT)}`;
}

/** What blue's ship, or its mount, has chosen after a second. */
function choice(fight, mount = undefined) {
  return fight.run(1).events('target', { unit: 'blue', mount }).at(-1)?.target;
}

describe("a turret's role", () => {
  const nearest = unit('gnat red nearest', 0, 100);
  const ordered = unit('gnat red ordered', 700);
  const outOfReach = unit('gnat red ordered', 5000);
  const attackers =
    unit('nuisance red attacker', -400, 0, 'target="blue"') +
    unit('nuisance red far-attacker', -600, 0, 'target="blue"') +
    unit('nuisance red busy', -200, 0, 'target="friend"') +
    unit('buoy blue friend', 0, -900);
  const large = unit('whale red large', 0, 800);
  const all = nearest + ordered + attackers + large;

  it.each([
    ["parent-target takes its ship's target", '', all, 'ordered'],
    ['parent-target otherwise takes the nearest', '', nearest + outOfReach + attackers, 'nearest'],
    ['defense takes the nearest that targets its ship', 'role="defense"', all, 'attacker'],
    ["defense otherwise takes its ship's target", 'role="defense"', nearest + ordered, 'ordered'],
    ['defense otherwise takes the nearest', 'role="defense"', nearest + outOfReach, 'nearest'],
    ['point-defense acts as defense', 'role="point-defense"', all, 'attacker'],
    [
      'offense takes the first class that is there',
      'role="offense" priority="base cruiser fighter"',
      all,
      'large',
    ],
    ['offense knows stations', 'role="offense" priority="station"', all, 'busy'],
    ['offense knows tags', 'role="offense" priority="pest"', attackers + ordered, 'ordered'],
    ['offense otherwise takes the nearest', 'role="offense" priority="base"', all, 'nearest'],
    [
      'offense with no list takes one as large as its ship',
      'role="offense"',
      nearest + ordered + large,
      'large',
    ],
  ])('%s', (_, turret, others, expected) => {
    const fight = battleOf(unit('own blue', 0, 0, 'target="ordered"') + others, TYPES + turretShip(turret));
    expect(choice(fight, 'gun')).toBe(expected);
  });

  it.each([
    ['a defensive stance', 'stance="defensive"', '', 'attacker'],
    ['an aggressive stance', 'stance="aggressive"', '', 'large'],
    [
      "a mount's role, above the stance",
      'stance="aggressive"',
      '<mount id="gun" role="defense"/>',
      'attacker',
    ],
    ["a mount's target", 'stance="defensive"', '<mount id="gun" target="nearest"/>', 'nearest'],
  ])('gives way to %s', (_, stance, mount, expected) => {
    const own = unit('own blue', 0, 0, `target="ordered" ${stance}`, mount);
    expect(choice(battleOf(own + all, TYPES + turretShip('priority="cruiser"')), 'gun')).toBe(expected);
  });
});

it('a cruiser fights several ships at once', () => {
  const cruiser = station(
    'own',
    '<mount id="a" turret="ray"/><mount id="b" turret="ray"/><mount id="c" turret="ray"/>',
  );
  const orders = '<mount id="a" target="one"/><mount id="b" target="two"/>';
  const bastions =
    unit('bastion red one', 500) + unit('bastion red two', -500) + unit('bastion red three', 0, 300);
  const hits = battleOf(unit('own blue', 0, 0, '', orders) + bastions, cruiser)
    .run(1)
    .events('hit');
  expect(hits.map(({ mount, target }) => `${mount} ${target}`).sort()).toEqual(['a one', 'b two', 'c three']);
});

it.each([
  ['is as large', 'bastion', 'ordered'],
  ['is smaller', 'gnat', 'large'],
])("offense with no list weighs its ship's target, which %s", (_, type, expected) => {
  const others = unit(`${type} red ordered`, 900) + unit('whale red large', 0, 500);
  const fight = battleOf(
    unit('own blue', 0, 0, 'target="ordered"') + others,
    TYPES + turretShip('role="offense"'),
  );
  expect(choice(fight, 'gun')).toBe(expected);
});

describe("a ship's target", () => {
  const armed = (x) => unit('nuisance red armed', x);
  const unarmed = (x) => unit('buoy red unarmed', x);

  it.each([
    ['any', armed(3000) + unarmed(-2000), 'unarmed'],
    ['armed', armed(3000) + unarmed(-2000), 'armed'],
    ['unarmed', armed(2000) + unarmed(-3000), 'unarmed'],
    ['unarmed', armed(2000), 'armed'],
  ])('with prefers="%s" (case %#)', (prefers, others, expected) => {
    const own = ship('own', `${STING}<tactics prefers="${prefers}"/>`);
    expect(choice(battleOf(unit('own blue') + others, TYPES + own))).toBe(expected);
  });

  it('of a station or a ship that holds follows its preference too, however far', () => {
    const own = station('own', `${STING}<tactics prefers="armed"/>`);
    expect(choice(battleOf(unit('own blue') + armed(5000) + unarmed(300), TYPES + own).run(3))).toBe('armed');
  });

  it.each([
    ['cruiser fighter', 'whale'],
    ['base pest', 'gnat'],
    ['base', 'unarmed'],
  ])('with priority="%s" is the %s', (priority, expected) => {
    const own = ship('own', `${STING}<tactics priority="${priority}"/>`);
    const others = unarmed(2000) + unit('gnat red gnat', 3000) + unit('whale red whale', 4000);
    expect(choice(battleOf(unit('own blue') + others, TYPES + own))).toBe(expected);
  });

  it('is drawn by the seed among equally near ones', () => {
    const inside = unit('scout blue') + armed(2000) + unarmed(-2000);
    const choices = Array.from({ length: 12 }, (_, seed) =>
      choice(battleOf(inside, TYPES, { root: `seed="${seed}"` })),
    );
    expect(new Set(choices)).toEqual(new Set(['armed', 'unarmed']));
  });

  it.each([
    ['is kept while it is in range', 900, 'armed'],
    ['gives way to a much nearer one while it is not', 3000, 'later'],
  ])('%s', (_, x, expected) => {
    const later = trigger('<time after="1"/>', `<spawn>${unit('buoy red later', -200)}</spawn>`);
    expect(choice(battleOf(unit('scout blue') + armed(x) + later, TYPES).run(2))).toBe(expected);
  });

  it('is the ordered one while that lives, then the nearest', () => {
    const others = unit('buoy red near', 200) + unit('buoy red middle', 0, 400) + unit('buoy red far', -900);
    const fight = battleOf(unit('tower blue', 0, 0, 'target="far"') + others).run();
    expect(fight.events('status').map((event) => event.unit)).toEqual(['far', 'near', 'middle']);
  });

  it('may be a unit that spawns later', () => {
    const later = trigger('<time after="2"/>', `<spawn>${unit('buoy red later', 5000)}</spawn>`);
    const fight = battleOf(unit('scout blue', 0, 0, 'target="later"') + unit('buoy red', 500) + later);
    expect(choice(fight)).toBe('red');
    expect(choice(fight.run(1))).toBe('later');
  });
});

describe('sides', () => {
  const third = (attributes, inside) =>
    battleOf(unit('tower blue') + unit('buoy red', 9000) + unit('buoy third', 300) + inside, '', {
      sides: `<faction id="blue" player="true" team="a"/><faction id="red"/><faction id="third" ${attributes}/>`,
    });

  it.each([
    ['another side is hostile', '', '', 'destroyed'],
    ['the same team is not', 'team="a"', '', 'active'],
    ['a neutral is not', 'neutral="true"', '', 'active'],
    ['a relation makes peace', '', '<relation between="blue third" stance="neutral"/>', 'active'],
    ['a relation makes war', 'neutral="true"', '<relation between="blue third"/>', 'destroyed'],
  ])('%s', (_, attributes, relation, status) => {
    expect(third(attributes, relation).run(2).unit('third').status).toBe(status);
  });

  const NEUTRAL = { sides: `${SIDES}<faction id="grey" neutral="true"/>` };

  it.each([
    ['its ship', '', 'target="grey"', ''],
    ['an aggressive ship', '', 'target="grey" stance="aggressive"', ''],
    ['a ship whose turret has a priority', 'role="offense" priority="base"', 'target="grey"', ''],
    ['a mount', '', '', '<mount id="gun" target="grey"/>'],
  ])('a neutral turns hostile when fired on by an order to %s', (_, turret, order, mount) => {
    const greys = unit('gnat grey', 0, 500) + unit('tower grey guard', 0, -500);
    const fight = battleOf(
      unit('own blue', 0, 0, order, mount) + greys,
      TYPES + turretShip(turret),
      NEUTRAL,
    ).run();
    expect(fight.events('fire')[0]?.unit).toBe('blue');
    expect(fight.ending()).toMatchObject({ outcome: 'defeat', winners: ['grey'] });
  });

  it('a neutral stays out of a fight around it', () => {
    const fight = battleOf(
      unit('scout blue') + unit('scout red', 900) + unit('scout grey', 400, 600),
      '',
      NEUTRAL,
    ).run(20);
    expect(fight.unit('grey')).toMatchObject({ x: 400, y: 600 });
    expect(fight.events('target').filter((event) => [event.unit, event.target].includes('grey'))).toEqual([]);
  });

  it('shots pass through a neutral', () => {
    const fight = battleOf(
      unit('tower blue') + unit('buoy grey', 200) + unit('buoy red', 400),
      '',
      NEUTRAL,
    ).run();
    expect(fight.events('hit').map(({ target }) => target)).toEqual(['red']);
  });

  it('an order to attack an ally is dropped', () => {
    const own = unit('tower blue', 0, 0, 'target="friend"') + unit('buoy blue friend', 200);
    expect(choice(battleOf(own + unit('buoy red', 0, 400)))).toBe('red');
  });
});
