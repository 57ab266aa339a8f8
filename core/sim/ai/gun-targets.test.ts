import { describe, expect, it } from 'vitest';
import { battleOf, ordered, ship, station, TOUGH, unit } from '../../../tests/support/battle';
import { firingRange, fort } from '../../../tests/support/gunnery';
import { expectResumes } from '../../../tests/support/resuming';

describe('a minimum range', () => {
  const MORTAR = 'kind="beam" min-range="300"';

  it('runs from the muzzle to the hull', () => {
    const at = (x) => firingRange(fort(MORTAR), unit('bastion red', x)).run(1);
    expect([at(313).shots(), at(313).reason(), at(50).shots(), at(315).shots()]).toEqual([
      [],
      'tooNear',
      [],
      [0],
    ]);
  });

  it('leaves a gun the enemies beyond it', () => {
    const targets = unit('bastion red near', 100) + unit('bastion red far', 0, 600);
    expect(firingRange(fort(MORTAR), targets).run(2).struck()).toEqual(['far']);
  });

  it('holds for the player', () => {
    const range = firingRange(fort(MORTAR), unit('bastion red', 200)).man().hold({ guns: true }).run(1);
    expect([range.shots(), range.reason()]).toEqual([[], 'tooNear']);
    expect(range.hold({ guns: true, aimY: 500 }).run(0.5).shots()).toHaveLength(1);
  });

  it.each(['circles', 'runs'])('makes a ship that %s open the distance', (style) => {
    const parts = `<weapon id="gun" range="1200" min-range="800"/><weapon id="pea" damage="1" range="300"/>
      ${ship('siege', `<mount id="gun" weapon="gun"/><mount id="pea" weapon="pea"/><tactics range="200" style="${style}"/>`)}`;
    const range = firingRange(parts, unit('bastion red', 200), unit('siege blue')).run(45);
    expect(range.events('hit', { mount: 'gun' }).length).toBeGreaterThan(3);
  });
});

describe("a weapon's priority", () => {
  const SPINAL = 'kind="beam" damage="100" priority="big rare"';
  const KINDS = ['big', 'rare'].map((tag) => station(tag).replace('>', ` tags="${tag}">`)).join('');
  const saving = (own) =>
    firingRange(fort(SPINAL) + KINDS, unit('bastion red', 300) + unit('big red far', 5000), own);

  it('takes what it lists in order, and anything once none of that is left', () => {
    const targets = unit('buoy red c', 200) + unit('rare red b', 0, 400) + unit('big red a', -600);
    expect(
      firingRange(fort(SPINAL.replace('100', '1e6')) + KINDS, targets)
        .run(5)
        .struck(),
    ).toEqual(['a', 'b', 'c']);
  });

  it('saves its shot while something that it lists is out of reach', () => {
    const range = saving().run(3);
    expect([range.shots(), range.reason()]).toEqual([[], 'saving']);
    expectResumes(range, 1);
  });

  it("yields to the player's order, focus or hand", () => {
    const told = [
      saving(ordered('fort blue', 0, 0, '<attack target="red"/>')),
      saving().give({ type: 'focus', guns: [{ unit: 0, gun: 0 }], target: 1 }),
      saving().man().hold({ guns: true }),
    ];
    expect(told.map((range) => range.run(1).struck())).toEqual([['red'], ['red'], ['red']]);
  });

  it('makes a captain leave its target, and turn a fixed gun to what it lists', () => {
    const parts = `${fort('damage="900"')}<weapon id="spinal" ${SPINAL}/>${KINDS}
      ${ship('dread', '<mount id="gun" turret="gun"/><mount id="spinal" weapon="spinal"/>')}`.replace(
      'damage="900"',
      'damage="900" range="400"',
    );
    const late = `<trigger><when><time after="2"/></when><do><spawn>${unit('big red prize', 0, -900)}</spawn></do></trigger>`;
    const range = firingRange(parts, unit('bastion red', 300) + late, unit('dread blue')).run(8);
    expect(range.events('hit', { mount: 'spinal' }).at(-1).target).toBe('prize');
  });
});

describe('factors against the layers', () => {
  const SHIELDED = station('dome', `${TOUGH}<shield capacity="1000" recharge="0"/>`);

  it('draw a gun to the target that it hurts most, unless its ship has an order', () => {
    const targets = unit('bastion red bare', 200) + unit('dome red dome', 0, 600);
    const range = firingRange(fort('kind="beam" vs-shield="3" vs-hull="0.2"') + SHIELDED, targets).run(3);
    expect([range.struck(), range.reason()]).toEqual([['dome'], 'suited']);
    const told = ordered('fort blue', 0, 0, '<attack target="bare"/>');
    const obeying = firingRange(fort('kind="beam" vs-shield="3" vs-hull="0.2"') + SHIELDED, targets, told);
    expect(obeying.run(3).struck()).toEqual(['bare']);
  });

  it('silence a gun that would do nothing, unless it has another effect', () => {
    const against = (more) =>
      firingRange(fort(`vs-shield="0" ${more}`) + SHIELDED, unit('dome red', 500)).run(0.5);
    expect([against('').shots(), against('').reason(), against('push="9"').shots()]).toEqual([
      [],
      'harmless',
      [0],
    ]);
  });

  it('keep few rounds back while other guns strip the shield', () => {
    const parts = (more) => fort('kind="beam" vs-shield="0.2" ammo="9"', more) + SHIELDED;
    const helped = firingRange(parts('<mount id="ray" turret="ray"/>'), unit('dome red', 500));
    expect([helped.run(8).shots().length, helped.run(4).shots().length]).toEqual([1, 4]);
    expect(firingRange(parts(''), unit('dome red', 500)).run(8).shots()).toHaveLength(8);
  });
});

describe('flak', () => {
  it('stops missiles without the role of point defense', () => {
    const silo = `<weapon id="dart" kind="missile" health="5" range="3000" speed="300" reload="9"/>
      ${station('silo', `${TOUGH}<mount id="tube" weapon="dart"/>`)}`;
    const stopped = (fuse) =>
      firingRange(fort(`reload="0.3" blast-radius="80" ${fuse}`) + silo, unit('silo red', 1500))
        .run(7)
        .events('intercept').length;
    expect([stopped('fuse="30"'), stopped('')]).toEqual([1, 0]);
  });
});

describe('mines', () => {
  const MINE = '<weapon id="mine" kind="mine" damage="5000" range="100" fuse="60"/>';
  const LAYER = ship(
    'layer',
    `${TOUGH}<mount id="mine" weapon="mine" facing="180"/><mount id="gun" weapon="sting"/>`,
  );
  const DUMP = station('dump', `${TOUGH}<mount id="mine" weapon="mine" x="200"/>`);

  it('set neither the range nor the side at which a ship fights', () => {
    const { battle } = battleOf(unit('layer blue') + unit('buoy red', 500), MINE + LAYER);
    expect(battle.rules.hulls[battle.units.hull[0]]).toMatchObject({ preferredRange: 700, broadside: 0 });
  });

  it('are laid when an enemy is near, and not on top of one another', () => {
    const laid = (own, x) =>
      firingRange(MINE + LAYER + DUMP, unit('bastion red', x), unit(own))
        .run(9)
        .shots('mine').length;
    expect([laid('dump blue', 3000), laid('dump blue', 900)]).toEqual([0, 1]);
    expect(laid('layer blue', 1000)).toBeGreaterThan(2);
  });

  it('are swept by a quick turret that has nothing else to do', () => {
    const range = firingRange(
      fort('kind="beam" range="800"') + MINE + DUMP,
      unit('dump red', 900, 0, 'heading="180"'),
    ).run(2);
    expect(range.struck()[0]).toMatch(/^shot:/);
  });
});
