import { describe, expect, it } from 'vitest';
import { settingOf, SIDES, trigger, unit, viewOf } from '../../../tests/support/battle';
import { checkScenario } from '.';

const setting = settingOf();
const FIELD = `${SIDES}${unit('scout blue')}${unit('buoy red', 3000, 0, 'group="g"')}<region id="r" x="900"/>`;
const found = (logic) =>
  checkScenario(viewOf(`<scenario>${FIELD}${logic}</scenario>`, setting)).map(
    ({ code, message }) => `${code}: ${message}`,
  );
const SAY = '<message text="Now."/>';
const NOW = '<time after="1"/>';
const PACK = `<spawn id="pack">${unit('buoy red claw', 500)}</spawn>`;

describe('the checks on logic', () => {
  it.each([
    ['<time after="5000"/>', 'time limit of 1800 s'],
    ['<destroyed/>', 'no spawn of its mission has watch="true"'],
    ['<destroyed unit="blue" group="g"/>', 'no unit matches'],
    ['<defeated unit="blue" faction="red"/>', 'no unit matches'],
    ['<captured unit="red"/>', 'the crew to board'],
    ['<in-region region="r" unit="red"/>', 'cannot move'],
    ['<count group="g" at-least="2"/>', 'never more than 1'],
    ['<count group="g" at-least="1" at-most="0"/>', 'no number is'],
    ['<health unit="red" below="0"/>', 'never below 0'],
    ['<chance of="0"/>', 'chance is 0'],
    ['<time after="30"/><not><time after="20"/></not>', 'after 30 s and before 20 s'],
    ['<destroyed unit="blue"/><in-region region="r" unit="blue"/>', 'still active'],
    [`<any>${NOW}<chance of="0"/></any>`, 'chance is 0'],
  ])('finds that %s never holds', (when, reason) => {
    expect(found(trigger(when, SAY))).toEqual([
      expect.stringMatching(new RegExp(`^never-happens: .*${reason}`)),
    ]);
  });

  it('finds a variable that nobody sets, or that never gets far enough', () => {
    const waits = trigger('<variable name="kills" at-least="3"/>', SAY);
    expect(found(waits)).toEqual(['unknown-reference: no action sets the variable "kills"']);
    expect(found(waits + trigger(NOW, '<add variable="kills" amount="2"/>'))).toEqual([
      expect.stringContaining('takes kills there'),
    ]);
    expect(found(waits + trigger(NOW, '<add variable="kills"/>', 'repeat="true"'))).toEqual([]);
    expect(
      found(
        waits + trigger(NOW, '<set variable="kills" value="2"/>') + trigger(NOW, '<add variable="kills"/>'),
      ),
    ).toEqual([]);
  });

  it('names triggers that wait on each other once, and not those that wait on them', () => {
    const ring = (way) =>
      trigger(`<any><variable name="x"/>${way}</any>`, PACK, 'id="a"') +
      trigger('<destroyed spawn="pack"/>', '<set variable="x"/>', 'id="b"') +
      trigger('<time after="1" since="b"/>', SAY);
    expect(found(ring(''))).toEqual([
      'circular-wait: the trigger "a" waits for the trigger "b", which waits for the first',
    ]);
    expect(found(ring(NOW))).toEqual([]);
    expect(found(trigger('<destroyed unit="claw"/>', PACK, 'id="a"'))).toEqual([
      expect.stringContaining('only it brings about'),
    ]);
  });

  it('finds what is never enabled or started', () => {
    const off = `${trigger(NOW, SAY, 'id="a" enabled="false"')}<mission id="m" running="false">${trigger(NOW, SAY)}</mission>`;
    expect(found(off)).toEqual([
      expect.stringContaining('nothing enables it'),
      expect.stringContaining('"m" is never started'),
    ]);
    expect(found(off + trigger(NOW, '<enable trigger="a"/><start-mission mission="m"/>'))).toEqual([]);
  });

  it('finds a primary objective that cannot be completed, through a chain too', () => {
    const goal = '<objective id="o"><destroyed spawn="pack"/></objective>';
    const late = trigger(NOW, `<wait><time after="9999"/></wait>${PACK}`);
    expect(found(goal + late).map((each) => each.split(':')[0])).toEqual(['never-happens', 'unwinnable']);
    expect(found('<objective id="o"/>')).toEqual([
      expect.stringMatching(/^unwinnable: .*no action completes it/),
    ]);
    expect(found(`<objective id="o"/>${trigger(NOW, '<complete objective="o"/>')}`)).toEqual([]);
    expect(found('<objective><fail-when><destroyed unit="blue"/></fail-when></objective>')).toEqual([]);
  });

  it('passes waves without ids', () => {
    const wave = (id) => `<spawn watch="true">${unit(`buoy red ${id}`, 500)}</spawn>`;
    expect(
      found(
        `${trigger(NOW, `<waves>${wave('a')}${wave('b')}</waves>`)}<objective><destroyed unit="b"/></objective>`,
      ),
    ).toEqual([]);
  });

  it('follows a chain of 5,000 that is written backward', () => {
    const chain = Array.from({ length: 5000 }, (_, i) =>
      trigger(`<time after="0" since="t${i + 1}"/>`, SAY, `id="t${i}"`),
    ).join('');
    expect(found(chain + trigger(NOW, SAY, 'id="t5000"'))).toEqual([]);
    expect(found(chain + trigger('<time after="0" since="t0"/>', SAY, 'id="t5000"'))).toEqual([
      expect.stringContaining('…'),
    ]);
  });
});
