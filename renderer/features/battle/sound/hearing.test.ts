import { expect, it, vi } from 'vitest';
import { battleOf, unit } from '../../../../tests/support/battle';
import { Simulation } from '../../../services/battle/worker/simulation';
import { engineIn, heardIn } from './hearing';

// The painters make their paths as they are imported.
vi.stubGlobal('Path2D', class {});
const { BattleView } = await import('../../../services/battle/view/battle-view');

const VIEW = { x: 0, y: 0, zoom: 0.5, width: 1600, height: 900 };

function start(units) {
  const { setup, mods } = battleOf(units).battle;
  const simulation = new Simulation({ setup, mods });
  return { simulation, battleView: new BattleView(setup, simulation.advance(0)) };
}

function soundsOfDuel(view) {
  const { simulation, battleView } = start(unit('tower blue') + unit('buoy red', 300));
  const heard: ReturnType<typeof heardIn> = [];
  while (!battleView.frame.summary) {
    const since = battleView.frame.tick;
    battleView.take(simulation.advance(1));
    heard.push(...heardIn(battleView, since, view));
    expect(engineIn(battleView)).toBeUndefined();
  }
  return heard;
}

it('a duel is heard as a beam, a hit, one explosion where the loser lay, and the verdict', () => {
  const heard = soundsOfDuel(VIEW);
  expect(heard.map(({ name }) => name)).toEqual(expect.arrayContaining(['beam', 'hull', 'victory']));
  expect(heard.filter(({ name }) => name === 'explosion')).toMatchObject([{ pan: expect.closeTo(0.15, 1) }]);
});

it('from far away only the verdict is heard', () => {
  expect(soundsOfDuel({ ...VIEW, x: 50_000 }).map(({ name }) => name)).toEqual(['victory']);
});
