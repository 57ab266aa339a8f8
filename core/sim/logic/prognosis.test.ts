import { describe, expect, it } from 'vitest';
import { battleOf, lasting, ordered, ship, trigger, unit, watch } from '../../../tests/support/battle';
import { loadBattle, saveBattle } from '../save';
import { step } from '../step';

/** The runner escapes within a few ticks. The bastions keep the battle going. */
const FLIGHT =
  unit('bastion blue') +
  unit('bastion red', 3000) +
  ordered('scout red runner', 9000, 0, '<flee/>', 'name="Claw" group="pack"') +
  '<region id="gate" y="5000" radius="50"/>';
const goal = (conditions, attributes = '') =>
  `<objective id="goal" text="Do it" ${attributes}>${conditions}</objective>`;
const KILL = '<destroyed unit="runner"/>';
const stateOf = (inside) => battleOf(FLIGHT + inside).run(3).battle.state.logic.objectives[0];

describe('an objective that can no longer be met', () => {
  it.each(['none', 'command'])('loses the battle at once, with the reason, under the seat %s', (seat) => {
    const fight = battleOf(FLIGHT + goal(KILL));
    step(fight.battle, [{ type: 'seat', seat }]);
    expect(fight.run(1).ending()).toMatchObject({
      outcome: 'defeat',
      reason: 'A primary objective failed: Do it. Claw has escaped.',
    });
    expect(fight.events('objective')).toMatchObject([{ state: 'failed', reason: 'Claw has escaped' }]);
    expect(watch(loadBattle(saveBattle(fight.battle))).battle.state.logic.objectives[0].reason).toBe(
      'Claw has escaped',
    );
  });

  it.each([
    ['<destroyed faction="red"/>', ''],
    ['<status unit="runner" is="surrendered"/>', ''],
    ['<status group="pack" is="disabled" all="true"/>', ''],
    ['<captured faction="red"/>', ''],
    ['<in-region region="gate" group="pack"/>', ''],
    ['<distance unit="blue" to="runner" within="10"/>', ''],
    ['<count group="pack" at-least="1"/><time after="2"/>', ''],
    ['<health unit="runner"/>', ''],
    ['<attacked unit="runner"/>', ''],
    ['<not><status unit="runner" is="escaped"/></not><time after="2"/>', ''],
    [`<any>${KILL}<health unit="runner"/></any>`, ''],
    ['', trigger(KILL, '<complete objective="goal"/>')],
    ['', trigger('<time after="0"/>', `<wait>${KILL}</wait><complete objective="goal"/>`)],
    ['<variable name="kills"/>', trigger(KILL, '<add variable="kills"/>')],
    ['<time after="1" since="kill"/>', trigger(KILL, '<message text="Done."/>', 'id="kill"')],
  ])('fails: %s%s', (conditions, logic) => {
    expect(stateOf(goal(conditions) + logic)).toMatchObject({ state: 'failed', reason: 'Claw has escaped' });
  });

  it('fails at a deadline, and with another on which it depends', () => {
    const late = goal('<destroyed unit="red"/><not><time after="1"/></not>', 'kind="bonus"');
    const next = '<objective kind="bonus"><objective-is objective="goal"/></objective>';
    const { objectives } = battleOf(FLIGHT + late + next).run(2).battle.state.logic;
    expect(objectives.map(({ reason }) => reason)).toEqual([
      '1 s have passed',
      'The objective Goal is failed',
    ]);
  });
});

describe('an objective stays open', () => {
  const later = (actions) => trigger('<time after="100"/>', actions);

  it.each([
    ['with another way to meet it', goal(`<any>${KILL}<destroyed unit="red"/></any>`)],
    ['while a trigger may complete it', goal(KILL) + later('<complete objective="goal"/>')],
    [
      'while a spawn may bring more of its group',
      goal('<in-region region="gate" group="pack"/>') +
        later(`<spawn>${unit('scout red next', 0, 900, 'group="pack"')}</spawn>`),
    ],
    [
      'before its units have arrived',
      goal('<destroyed unit="next"/>') + later(`<spawn>${unit('scout red next', 0, 900)}</spawn>`),
    ],
    ['while its mission may end', `<mission id="hunt">${goal(KILL)}${later('<end-mission/>')}</mission>`],
    [
      'while a trigger is on its way to an ending',
      goal(KILL) +
        trigger('<status unit="runner" is="escaped"/>', '<wait seconds="9"/><end outcome="draw"/>'),
    ],
    ['when it is hidden and optional', goal(KILL, 'kind="bonus" hidden="true"')],
    [
      'when triggers wait for each other',
      goal('<variable name="a"/>') +
        trigger('<variable name="b"/>', '<add variable="a"/>') +
        trigger('<variable name="a"/>', '<add variable="b"/>'),
    ],
  ])('%s', (_, logic) => {
    expect(stateOf(logic).state).toBe('open');
  });

  it('while the unit that escaped may be despawned and come again', () => {
    const raid = `<spawn id="raid">${ordered('scout red again', 9000, 900, '<flee/>')}</spawn>`;
    const logic = goal('<destroyed unit="again"/>') + trigger('<time after="0"/>', raid);
    expect(stateOf(logic).state).toBe('failed');
    expect(stateOf(logic + later('<despawn id="raid"/>')).state).toBe('open');
  });
});

describe('an offer to surrender', () => {
  const sides = '<faction id="blue" player="true"/><faction id="red"/>';
  const definitions = `<weapon id="slow" kind="beam" damage="5" range="2000"/><turret id="slow" weapon="slow" turn-rate="3600"/>
    ${ship('hunter', '<mount id="gun" turret="slow"/>')}${ship('mule', '<section health="100"/>', 'speed="20"')}`;
  const hunt = (logic, options = { sides }, more = '') =>
    battleOf(
      unit('hunter blue') + unit('mule red runner', 500, 0, 'name="Claw"') + more + logic,
      definitions,
      options,
    );

  it('is refused by crews whose objective is to destroy the ship', () => {
    const fight = hunt(goal(KILL)).run();
    expect(fight.events('surrender')).toMatchObject([{ accepted: false }]);
    expect(fight.ending().outcome).toBe('victory');
  });

  it.each([
    goal('<defeated unit="runner"/>'),
    goal(`<any>${KILL}<status unit="runner" is="surrendered"/></any>`),
    lasting(10) + trigger(KILL, '<message text="Pity."/>'),
  ])('is accepted when it blocks none: %s', (logic) => {
    expect(hunt(logic).run().unit('runner').status).toBe('surrendered');
  });

  it('tells a player what accepting would fail, and then fails it', () => {
    const { battle, run } = hunt(goal(KILL));
    step(battle, [{ type: 'seat', seat: 'command' }]);
    run(5);
    expect(battle.state.player.offers).toMatchObject([{ unit: 1, fails: 0 }]);
    step(battle, [{ type: 'surrender', unit: 1, accept: true }]);
    expect(run(1).ending().reason).toMatch(/Claw has surrendered\.$/);
  });

  it('is refused by the crews of a player who does not answer', () => {
    const fight = hunt(goal(KILL));
    step(fight.battle, [{ type: 'seat', seat: 'command' }]);
    expect(fight.run(100).ending().outcome).toBe('victory');
  });

  it('is not made by a wanted ship when its command ship is lost', () => {
    const led = { sides: sides.replace('id="red"', 'id="red" command="chief"') };
    const others =
      unit('buoy red chief', 300, 0, '', '<damage amount="99"/>') + unit('bastion red rest', 0, 1900);
    const fight = hunt(goal(KILL), led, others).run();
    expect([fight.unit('rest').status, fight.ending().outcome]).toEqual(['surrendered', 'victory']);
  });
});
