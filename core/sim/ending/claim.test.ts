import { describe, expect, it } from 'vitest';
import { SIDES, trigger, unit, watch } from '../../../tests/support/battle';
import { column, lopsided, losing } from '../../../tests/support/routs';
import { obey } from '../player/obey';
import { hashBattle, loadBattle, saveBattle } from '../save';
import { step } from '../step';
import { claimOf } from './claim';

const CLAIM = { type: 'claim' } as const;
const NOTHING = { objectives: [], crates: 0 };
const SLUG = unit('slug red last', 600);
const ZEALOT = unit('zealot red last', 600);

/** Three seconds in, with the player in command. */
function commanded(fight) {
  step(fight.battle, [{ type: 'seat', seat: 'command' }]);
  return fight.run(3);
}

function claimed(fight) {
  step(fight.battle, [CLAIM]);
  return fight;
}

describe('a victory can be claimed', () => {
  it.each([
    ['over an enemy that has routed', SLUG, 'surrendered'],
    ['over one that would fight to a hopeless end', ZEALOT, 'surrendered'],
    ['over one that nobody can catch', unit('hare red last', 600), 'escaped'],
    ['and meets its objective', `${SLUG}<objective><defeated faction="red"/></objective>`, 'surrendered'],
  ])('%s', (_, inside, status) => {
    const fight = commanded(lopsided(inside));
    expect(claimOf(fight.battle)).toEqual(NOTHING);
    expect(claimed(fight).ending().outcome).toBe('victory');
    expect(fight.unit('last').status).toBe(status);
    expect(fight.events('rout', { faction: 'red', state: 'conceded' })).toHaveLength(1);
  });

  it('by a side that gives no quarter', () => {
    const fight = commanded(
      lopsided(SLUG + unit('fort red fort', 700, 300, '', '<damage amount="200"/>'), { sides: SIDES }),
    );
    expect(claimed(fight).ending().outcome).toBe('victory');
  });

  it("and leaves the scenario's triggers their last words", () => {
    const logic = `<objective id="win" text="Win"/>${trigger('<defeated faction="red"/>', '<wait seconds="4"/><complete objective="win"/>')}`;
    const fight = claimed(commanded(lopsided(SLUG + logic)));
    expect(fight.run(5).ending().outcome).toBe('victory');
  });

  it('just before a save', () => {
    const { battle } = commanded(lopsided(SLUG));
    obey(battle, CLAIM);
    expect(
      watch(loadBattle(saveBattle(battle)))
        .run(0.1)
        .ending().outcome,
    ).toBe('victory');
  });
});

it('a claim tells what it would forgo, and changes nothing until it is made', () => {
  const inside = `${unit('slug red last', 600, 0, '', '<cargo item="ore" amount="4"/>')}
    <objective kind="secondary"><destroyed unit="last"/></objective>
    <objective kind="secondary"><defeated unit="last"/></objective>
    <objective kind="secondary" hidden="true"><time after="100"/></objective>`;
  const fight = commanded(lopsided(inside));
  const before = hashBattle(fight.battle);
  expect(claimOf(fight.battle)).toEqual({ objectives: [0], crates: 1 });
  expect(hashBattle(fight.battle)).toBe(before);
  expect(claimed(fight).battle.state.logic.objectives[1].state).toBe('complete');
});

describe('a claim comes to nothing', () => {
  const wave = `<spawn id="wave">${unit('cutter red wave', 900)}</spawn>`;
  const failing = (when) => `<objective><defeated faction="red"/><fail-when>${when}</fail-when></objective>`;

  it.each([
    ['while the enemy has a chance', () => lopsided(column('slug red', 3, 600))],
    ['for the side that is beaten', () => losing(unit('slug blue last', 600))],
    [
      'while an objective needs a kill',
      () => lopsided(`${SLUG}<objective><destroyed unit="last"/></objective>`),
    ],
    ['while an objective needs time', () => lopsided(`${SLUG}<objective><time after="100"/></objective>`)],
    ['while a wave would follow', () => lopsided(SLUG + trigger('<defeated unit="last"/>', wave))],
    ['while a wave is due', () => lopsided(SLUG + trigger('<time after="100"/>', wave))],
    ['while the enemy could hold out for a deadline', () => lopsided(ZEALOT + failing('<time after="20"/>'))],
    ['or for the time limit', () => lopsided(ZEALOT, { root: 'time-limit="20"' })],
    [
      'while it could still get through',
      () =>
        lopsided(
          `${ZEALOT}<region id="gate" x="-500" radius="100"/>${failing('<in-region region="gate" faction="red"/>')}`,
        ),
    ],
    [
      'while a third side is in the fight',
      () => lopsided(SLUG + unit('cutter green far', -9000), { sides: `${SIDES}<faction id="green"/>` }),
    ],
  ])('%s', (_, start) => {
    const [fight, other] = [commanded(start()), commanded(start())];
    expect(fight.battle.state.result).toBeUndefined();
    expect(claimOf(fight.battle)).toBeUndefined();
    step(other.battle);
    expect(hashBattle(claimed(fight).battle)).toBe(hashBattle(other.battle));
  });
});
