import { describe, expect, it, vi } from 'vitest';
import { battleOf, lasting, SIDES, unit } from '../../../../tests/support/battle';
import { SHOWCASE } from '../../../../tests/support/showcase';
import { shownEvents } from '../worker/shown-events';
import { Simulation } from '../worker/simulation';
import { BattleView } from './battle-view';
import { holdOf, progressOf } from './gun-wording';

function watched(units, sides = SIDES) {
  const { setup, mods } = battleOf(units + lasting(60), SHOWCASE, { sides }).battle;
  const simulation = new Simulation({ setup, mods });
  const view = new BattleView(setup, simulation.advance(0));
  const added = vi.spyOn(view.effects, 'add');
  const run = (seconds) => {
    for (let tick = 0; tick < seconds * 30; tick++) view.take(simulation.advance(1));
    return shown;
  };
  const cues = (kind) => added.mock.calls.filter(([each]) => each === kind).map(([, , cue]) => cue);
  const kinds = () => [...new Set(added.mock.calls.map(([kind]) => kind))].sort();
  const shown = { simulation, view, run, cues, kinds };
  return shown;
}

const duel = (gun, target, attributes = '') =>
  watched(unit(`${gun} blue`) + unit(`${target} red`, 400, 0, attributes));

it.each([
  ['plain', 'bubble', ['ripple']],
  ['plain', 'plated', ['glance']],
  ['plain', 'bastion', ['spark']],
  ['flak', 'bastion', ['flak', 'spark']],
  ['bomb', 'bastion', ['detonation', 'spark']],
  ['ion', 'bubble', ['afflict', 'ripple']],
  ['lance', 'bastion', ['pierce', 'spark']],
  ['cluster', 'bastion', ['spark', 'split']],
  ['hive', 'bastion', ['ability', 'deploy']],
])('a %s against a %s shows %j', (gun, target, kinds) => {
  expect(duel(gun, target).run(1.5).kinds()).toEqual(kinds);
});

it('a blast has its true radius, and a pull points at the gun', () => {
  expect(duel('bomb', 'bastion').run(1).cues('detonation')).toMatchObject([{ radius: 150 }]);
  expect(Math.cos(duel('tractor', 'barge').run(1).cues('shove')[0].angle)).toBeCloseTo(-1);
});

it('a shield flashes only within its arc', () => {
  const [{ angle, spread }] = duel('plain', 'buckler', 'heading="140"').run(1).cues('arcFlash');
  expect(angle + spread).toBeCloseTo(Math.PI / 4);
  expect(duel('plain', 'buckler').run(1).kinds()).toEqual(['spark']);
});

it('a mine leaves no trail, and is struck out when it is swept', () => {
  const shown = watched(unit('sower red') + unit('broom blue', 900));
  const noted = vi.spyOn(shown.view.trails as never, 'note');
  expect(
    shown
      .run(4)
      .cues('sweep')
      .map(({ radius }) => radius),
  ).toEqual([100, 100, 100]);
  expect(noted).not.toHaveBeenCalled();
});

it('a chain of death blasts is drawn link by link, and is one line of the feed', () => {
  const kegs = ['a', 'b', 'c'].map((id, i) => unit(`keg red ${id}`, 400 + 120 * i)).join('');
  const shown = watched(unit('tower blue') + kegs).run(1);
  expect(shown.cues('shock')).toHaveLength(3);
  expect(shown.cues('chain').map(({ from, at }) => [from().x, at().x])).toEqual([
    [400, 520],
    [520, 640],
  ]);
  expect(shown.view.news.map(({ name, text }) => `${name} ${text}`)).toEqual([
    'A is destroyed by Blue',
    'A sets off a chain of 3 death blasts: B and C',
  ]);
});

it('a wall of flak does not keep a death blast from the window', () => {
  const puff = {
    t: 0,
    type: 'blast',
    unit: 'a',
    mount: 'gun',
    weapon: 'flak',
    x: 0,
    y: 0,
    radius: 9,
  } as const;
  const death = { ...puff, mount: null, weapon: null, chain: 1, by: null };
  expect(shownEvents([death, ...Array(500).fill(puff)])[0]).toBe(death);
});

it('the panels tell what a gun is doing, and why it holds its fire', () => {
  const lance = duel('lance', 'bastion');
  const doing = (seconds) => progressOf(lance.run(seconds).view, 0, lance.view.hullOf(0).guns[0], 0);
  expect([doing(0.5), doing(1), doing(1)]).toEqual([
    expect.stringMatching(/^charging \d\d%$/),
    'beam on',
    undefined,
  ]);
  expect(holdOf(duel('ion', 'bastion').run(4).view, 0, 0)).toBe('needs energy');
  expect(holdOf(watched(unit('lance blue') + unit('bastion red', 100)).run(1).view, 0, 0)).toBe(
    'target too near',
  );
});

describe('a cloaked enemy', () => {
  const field = unit('plain blue') + unit('ghost red', 800);

  it('is gone from the view while its cloak lasts, also after a rewind', () => {
    const { simulation, view, run, cues } = watched(field).run(2);
    expect([view.present, view.isPresent(1), view.fightBox().right < 400]).toEqual([[0], false, true]);
    expect(cues('cloak')).toHaveLength(1);
    expect(run(4).view.present).toEqual([0, 1]);
    expect(cues('uncloak')).toHaveLength(1);
    expect(view.at(simulation.seek(60)).present).toEqual([0]);
  });

  it('is not given away by a shot that strikes it', () => {
    const { simulation, view, cues } = watched(field).run(2);
    const sparks = cues('spark').length;
    const frame = simulation.advance(1);
    const toll = { section: 'main', module: null, damage: 5, shield: 0, armor: 0 };
    frame.events.push({
      t: 2,
      type: 'hit',
      unit: 'blue',
      mount: 'gun',
      weapon: 'plain',
      target: 'red',
      x: 800,
      y: 0,
      ...toll,
    });
    view.take(frame);
    expect(cues('spark')).toHaveLength(sparks);
  });

  it('is seen by a spectator, by its own side, and in the debugger at once', () => {
    const [blue, red] = ['blue', 'red'].map((id) => `<faction id="${id}" accepts-surrender="false"/>`);
    for (const sides of [blue + red, blue + red.replace('/>', ' player="true"/>')]) {
      const { view } = watched(field, sides).run(2);
      expect([view.units.cloaked[1], view.present]).toEqual([1, [0, 1]]);
    }
    const { view, simulation } = watched(field).run(2);
    view.setSeesAll(true);
    expect([view.present, view.at(simulation.seek(50)).present]).toEqual([
      [0, 1],
      [0, 1],
    ]);
  });
});
