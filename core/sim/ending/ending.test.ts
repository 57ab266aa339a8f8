import { describe, expect, it } from 'vitest';
import { battleOf, ordered, ship, SIDES, trigger, unit } from '../../../tests/support/battle';
import { step } from '../step';

const WINNING = unit('tower blue') + unit('buoy red', 500);
const LOSING = unit('buoy blue') + unit('tower red', -500);
const MUTUAL = unit('tower blue') + unit('tower red', 500, 0, 'heading="180"');
const STANDOFF = unit('buoy blue') + unit('buoy red', 500);
const NO_PLAYER = { sides: '<faction id="blue"/><faction id="red"/>' };
const AT_10 = '<time after="10"/>';

const ending = (inside, options = {}) => battleOf(inside, '', options).run().ending();
const spawn = (names, x) => `<spawn>${unit(names, x)}</spawn>`;

describe('an <end> action', () => {
  it.each([
    ['victory', ['blue']],
    ['defeat', ['red']],
    ['draw', []],
  ])('ends in %s', (outcome, winners) => {
    const end = trigger(AT_10, `<end outcome="${outcome}" text="Enough."/>`);
    expect(ending(STANDOFF + end)).toEqual({ outcome, winners, reason: 'Enough.', seconds: 10 });
  });

  it("outranks the loss of the player's side", () => {
    expect(ending(LOSING + trigger('<destroyed unit="blue"/>', '<end/>')).outcome).toBe('victory');
  });
});

describe("the player's side", () => {
  it('is defeated with no active unit', () => {
    expect(ending(LOSING)).toMatchObject({ outcome: 'defeat', winners: ['red'] });
  });

  it('is defeated even as it completes its objective', () => {
    expect(ending(`${MUTUAL}<objective><destroyed unit="red"/></objective>`).outcome).toBe('defeat');
  });

  it('fights on while a unit is due', () => {
    const result = ending(MUTUAL + trigger(AT_10, spawn('buoy blue relief', 0)));
    expect(result).toMatchObject({ outcome: 'victory', seconds: 10 });
  });

  it('fights on through an ally, and wins with it', () => {
    const sides =
      '<faction id="gold" team="a"/><faction id="blue" team="a" player="true"/><faction id="red"/>';
    const result = ending(MUTUAL + unit('buoy gold', 9000), { sides });
    expect(result).toMatchObject({ outcome: 'victory', winners: ['blue', 'gold'] });
  });
});

describe('objectives', () => {
  it('win when all primary ones are complete, with enemies left', () => {
    const objectives = `<objective><time after="3"/></objective><objective>${AT_10}</objective>
      <objective kind="secondary"><destroyed unit="red"/></objective>`;
    expect(ending(STANDOFF + objectives)).toMatchObject({ outcome: 'victory', seconds: 10 });
  });

  it('keep the battle going when no enemy is left', () => {
    expect(ending(`${WINNING}<objective>${AT_10}</objective>`).seconds).toBe(10);
  });
});

describe('with no primary objective', () => {
  it('the side that is left wins, neutrals aside', () => {
    const sides = `${SIDES}<faction id="grey" neutral="true"/>`;
    const result = ending(WINNING + unit('buoy grey', 0, 300), { sides });
    expect(result).toMatchObject({ outcome: 'victory', winners: ['blue'] });
  });

  it('any winner is a victory when there is no player', () => {
    expect(ending(LOSING, NO_PLAYER)).toMatchObject({ outcome: 'victory', winners: ['red'] });
  });

  it('no side left is a draw', () => {
    expect(ending(MUTUAL, NO_PLAYER)).toMatchObject({ outcome: 'draw', winners: [] });
  });

  it.each([
    ['a timed spawn', AT_10, 10],
    ['a timed spawn whose other conditions hold', `${AT_10}<destroyed unit="red"/>`, 10],
    ['a spawn within a span of time', `${AT_10}<not><time after="20"/></not>`, 10],
    ['no spawn after the time limit', '<time after="5000"/>', 0],
    ['no spawn that time alone cannot bring', `${AT_10}<destroyed unit="blue"/>`, 0],
  ])('the battle waits for %s', (_, when, seconds) => {
    const result = ending(WINNING + trigger(when, spawn('buoy red late', 500)));
    expect(result.outcome).toBe('victory');
    expect(result.seconds).toBeCloseTo(seconds + 0.1, 0);
  });
});

it('is a draw at the time limit', () => {
  expect(ending(STANDOFF, { root: 'time-limit="20"' })).toMatchObject({ outcome: 'draw', seconds: 20 });
});

describe('a repeating spawn', () => {
  const waves = (interval, after = '') =>
    battleOf(
      unit('tower blue') +
        trigger(AT_10, spawn('buoy red', 500) + after, `repeat="true" interval="${interval}"`),
      '',
      { root: 'time-limit="200"' },
    ).run();

  it('is not due when its interval outlasts the battle', () => {
    const { outcome, seconds } = waves(500).ending();
    expect([outcome, seconds < 15]).toEqual(['victory', true]);
  });

  it('puts a stalemate off', () => {
    expect(waves(90).events('spawn')).toHaveLength(3);
  });

  it('is due while its trigger waits to come round again', () => {
    expect(waves(1, '<wait seconds="50"/>').events('spawn')).toHaveLength(4);
  });
});

describe('a stalemate', () => {
  it('is a draw after 60 s in which nothing happened', () => {
    expect(ending(STANDOFF)).toMatchObject({
      outcome: 'draw',
      seconds: 60,
      reason: expect.stringMatching(/^Stalemate/),
    });
  });

  it('waits for a time condition', () => {
    expect(ending(STANDOFF + trigger('<time after="100"/>', '<message text="Now."/>')).seconds).toBe(100);
  });

  it('is put off while a ship closes on an enemy', () => {
    const raider = ship('raider', '<mount id="gun" weapon="ray"/>');
    const result = battleOf(unit('raider blue') + unit('buoy red', 12_000), raider)
      .run()
      .ending();
    expect(result.outcome).toBe('victory');
    expect(result.seconds).toBeGreaterThan(100);
  });
});

it('announces the end once, and then stands still', () => {
  const fight = battleOf(WINNING).run();
  const { tick } = fight.battle.state;
  step(fight.battle);
  expect(fight.battle.state.tick).toBe(tick);
  expect(fight.events('end')).toMatchObject([{ outcome: 'victory', winner: 'blue' }]);
});

describe('an enemy that has yet to appear', () => {
  const GATE = '<region id="gate" x="2000" radius="300"/>';
  const RAIDER = ship('raider', '<mount id="gun" turret="ray"/>');
  const ambush = (actions, orders = '<move x="2000" y="0"/>') =>
    battleOf(
      ordered('raider blue', 0, 0, orders) + GATE + trigger('<in-region region="gate"/>', actions),
      RAIDER,
    ).run();

  it('is waited for, and beaten', () => {
    const fight = ambush(spawn('buoy red', 2500));
    expect([fight.ending().outcome, fight.unit('red').status]).toEqual(['victory', 'destroyed']);
  });

  it('is a stalemate when nobody goes to meet it', () => {
    expect(ambush(spawn('buoy red', 2500), '<hold/>').ending().reason).toMatch(/^Stalemate/);
  });

  it('is not a friend', () => {
    expect(ambush(spawn('buoy blue friend', 2500)).ending().seconds).toBeLessThan(1);
  });

  it('may be a neutral that turns', () => {
    const turn = trigger(AT_10, '<change-relation between="blue grey" stance="hostile"/>');
    const sides = `${SIDES}<faction id="grey" neutral="true"/>`;
    const fight = battleOf(unit('tower blue') + unit('buoy grey', 500) + turn, '', { sides }).run();
    expect(fight.unit('grey').status).toBe('destroyed');
  });
});

describe('slow fire', () => {
  const duel = (weapon, x) =>
    battleOf(
      unit('battery blue') + unit('buoy red', x),
      `<weapon id="slow" ${weapon}/><turret id="slow" weapon="slow" turn-rate="3600"/>
       <station id="battery"><mount id="gun" turret="slow"/></station>`,
    )
      .run()
      .ending();

  it.each([
    [
      'a torpedo on its way',
      'kind="torpedo" damage="100" speed="200" range="16000" lifetime="120" reload="10"',
      15_000,
    ],
    [
      'the last torpedo',
      'kind="torpedo" damage="100" speed="200" range="16000" lifetime="120" ammo="1"',
      15_000,
    ],
    ['a slow shell', 'damage="100" speed="10" range="1000" reload="500"', 900],
    ['a long reload', 'kind="beam" damage="40" reload="61"', 500],
  ])('is no stalemate: %s', (_, weapon, x) => {
    expect(duel(weapon, x).outcome).toBe('victory');
  });

  it('is one after ten shots in vain', () => {
    const { reason, seconds } = duel('kind="beam" damage="40" reload="20" accuracy="0"', 500);
    expect([reason, Math.round(seconds)]).toEqual([expect.stringMatching(/^Stalemate/), 200]);
  });
});

describe('a deal', () => {
  const GOODS = `<item id="ore"/><ship id="barge"><hull cargo="100"/></ship><station id="quay"><hull cargo="100"/></station>`;
  const sides = `${SIDES}<faction id="grey" neutral="true" credits="1000"/>`;
  const market = unit('quay grey quay', 0, 3000, '', '<market><buys item="ore" price="1"/></market>');
  const sale = '<cargo item="ore" amount="40"/><orders><trade at="quay" sell="ore"/></orders>';
  const sold = (y, seat, logic = '') => {
    const kill = trigger('<time after="3"/>', '<damage unit="red" amount="1000"/>');
    const field = market + unit('barge blue', 0, y, '', sale) + unit('buoy red', 50_000) + kill + logic;
    const fight = battleOf(field, GOODS, { sides });
    step(fight.battle, [{ type: 'seat', seat }]);
    return [fight.run().ending().outcome, fight.battle.state.credits[0]];
  };

  it('that is under way when the last enemy dies is finished', () => {
    expect(sold(2850, 'none')).toEqual(['victory', 40]);
    expect(sold(2850, 'command', '<objective><defeated faction="red"/></objective>')).toEqual([
      'victory',
      40,
    ]);
  });

  it('that a ship is flying to is waited for only under a player', () => {
    expect([sold(0, 'command'), sold(0, 'none')]).toEqual([
      ['victory', 40],
      ['victory', 0],
    ]);
  });
});
