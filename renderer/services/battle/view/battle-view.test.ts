import { expect, it } from 'vitest';
import { battleOf, lasting, ship, TOUGH, trigger, unit } from '../../../../tests/support/battle';
import { createCamera, resize, toScreen } from '../../../canvas/camera';
import { follow } from '../pacing';
import { BattleView } from './battle-view';
import { Simulation } from '../worker/simulation';

function shown(inside, definitions = '') {
  const { setup, mods } = battleOf(inside + lasting(20), definitions).battle;
  const simulation = new Simulation({ setup, mods });
  const battleView = new BattleView(setup, simulation.advance(0));
  battleView.take(simulation.advance(90));
  return battleView;
}

it('keeps a wide fight clear of a panel at the left, and a narrow one in the middle', () => {
  const framed = (x, y) => {
    const camera = createCamera();
    resize(camera, 1280, 640);
    follow(camera, shown(unit('buoy blue', -x, -y) + unit('buoy red', x, y)), 100, 260);
    return [-x, x].map((each) => toScreen(camera.getState(), { x: each, y: 0 }).x);
  };
  const [left, right] = framed(3000, 0);
  expect(left).toBeGreaterThan(260);
  expect(right).toBeLessThan(1280);
  expect(right - left).toBeGreaterThan(850);
  expect(framed(0, 3000)[0]).toBeCloseTo(640);
});

it('names a launched craft by its carrier and its type', () => {
  const battleView = shown(
    unit('nest blue', 0, 0, 'name="Mother"') + unit('buoy red', 500),
    ship('chick') + ship('nest', '<hangar id="bay" ship="chick" stock="1"/>'),
  );
  expect(battleView.nameOf(2)).toMatch(/^Mother's chick$/i);
});

it("does not tell of a retreat that a trigger's first orders overrule", () => {
  const orders = trigger('<time after="0"/>', '<orders unit="mule"><hold/></orders>');
  const battleView = shown(unit('mule blue mule') + unit('scout red', 500) + orders, ship('mule', TOUGH));
  expect(battleView.news.map(({ text }) => text)).toEqual([]);
});
