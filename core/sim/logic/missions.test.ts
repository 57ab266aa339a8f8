import { describe, expect, it } from 'vitest';
import { battleOf, lasting, trigger, unit, watch } from '../../../tests/support/battle';
import { hashBattle, loadBattle, saveBattle } from '../save';

const at = (seconds, actions, attributes = '') => trigger(`<time after="${seconds}"/>`, actions, attributes);
const QUIET = unit('buoy blue') + unit('buoy red', 9000);
const states = (fight) =>
  fight.events('objective').map(({ t, id, state }) => `${Math.round(t)} ${id} ${state}`);

describe('objectives', () => {
  it('lose the battle when a primary one fails, and only then', () => {
    const failing = (kind) =>
      `<objective kind="${kind}" text="Be quick."><time after="9"/><fail-when><time after="2"/></fail-when></objective>`;
    expect(
      battleOf(QUIET + failing('primary'))
        .run()
        .ending(),
    ).toMatchObject({ outcome: 'defeat', seconds: 2, reason: 'A primary objective failed: Be quick.' });
    expect(
      battleOf(QUIET + failing('bonus') + lasting(5))
        .run()
        .ending(),
    ).toMatchObject({ outcome: 'victory', seconds: 5 });
  });

  it('are revealed, settled by actions, and scored', () => {
    const fight = battleOf(
      `${QUIET}<objective id="a" hidden="true" score="10"/><objective id="b" kind="bonus" score="5"/>
      <objective id="kept" score="100"><fail-when><destroyed unit="blue"/></fail-when></objective>
      ${at(1, '<reveal objective="a"/>')}${at(2, '<fail objective="b"/><complete objective="b"/>')}${at(3, '<complete objective="a"/>')}`,
    ).run();
    expect(states(fight)).toEqual(['1 a open', '2 b failed', '3 a complete', '3 kept complete']);
    expect([fight.ending().outcome, fight.battle.state.logic.score]).toEqual(['victory', 110]);
  });

  it('wait for their mission, and are dropped with it', () => {
    const fight = battleOf(
      `${QUIET}<mission id="one"><objective id="a"><time after="50"/></objective>${at(2, '<end-mission/><start-mission mission="two"/>')}</mission>
      <mission id="two" running="false"><objective id="b"><time after="3"/></objective></mission>`,
    ).run();
    expect(states(fight)).toEqual(['2 a dropped', '2 b open', '5 b complete']);
    expect(fight.ending()).toMatchObject({ outcome: 'victory', seconds: 5 });
  });
});

describe('a bounty on two fleets', () => {
  const bounty = (hunts, repeatable = true) =>
    battleOf(
      `${unit('tower blue')}${unit('tower blue far', 0, 20_000)}${unit('buoy red bystander', 9000)}
      <mission id="hunt" repeatable="${repeatable}">
        ${at(
          0.5,
          `<spawn id="near" watch="true" unique="true">${unit('buoy red a', 200)}</spawn>
          <spawn id="away" watch="true" unique="true">${unit('buoy red b', 200, 20_000)}${unit('buoy red c', 400, 20_000)}</spawn>`,
          'repeat="true" interval="0"',
        )}
        ${trigger('<destroyed unit="c"/>', '<add variable="seen"/>')}
        ${trigger('<destroyed/>', '<pay faction="blue" amount="10"/><add variable="hunts"/><end-mission/><wait seconds="1"/><start-mission mission="hunt"/>', 'id="paid"')}
        <objective id="kill" kind="secondary" score="1"><destroyed/></objective>
      </mission>
      <objective><variable name="hunts" at-least="${hunts}"/></objective>`,
    );

  it('is won on the tick that the last dies, while a ship of the same type lives and a unique fleet stays dead', () => {
    const fight = bounty(1).run();
    expect(fight.events('spawn').map(({ unit: id }) => id)).toEqual(['a', 'b', 'c']);
    expect(fight.ending()).toMatchObject({
      outcome: 'victory',
      seconds: fight.events('status', { unit: 'c' })[0].t,
    });
    expect(fight.unit('bystander').status).toBe('active');
  });

  it('can be played a hundred times with nothing growing in its lists', () => {
    const fight = bounty(100);
    const { logic, credits } = fight.battle.state;
    let longest = 0;
    fight.run(Infinity, () => (longest = Math.max(longest, logic.fleets.flat().length)));
    expect([fight.ending().outcome, credits[0], logic.score, longest]).toEqual(['victory', 1000, 100, 3]);
    expect(logic.fleets).toEqual([[], []]);
    // The last play's dead do not answer for this one's.
    expect(fight.events('trigger', { id: 'trigger-2' }).map(({ t }) => t)).toEqual(
      fight.events('trigger', { id: 'paid' }).map(({ t }) => t),
    );
  });

  it('is played once unless it is repeatable', () => {
    expect(bounty(2, false).run(30).events('spawn')).toHaveLength(3);
  });

  it('goes on the same from a save on any tick', () => {
    const whole = bounty(2).run();
    const fight = bounty(2);
    fight.run(Infinity, () =>
      expect(hashBattle(watch(loadBattle(saveBattle(fight.battle))).run().battle)).toBe(
        hashBattle(whole.battle),
      ),
    );
  });
});
