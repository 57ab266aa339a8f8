import type { Sky } from '../../../canvas/sky';
import { radians } from '../../../../core/math/trig';
import { Pen } from '../../../canvas/pen';
import type { TableLayer } from '../../../canvas/table-stage';
import { paintDebugged } from './debugged';
import { BattlePainter } from './battle-painter';
import { paintCargo } from './cargo';
import { paintCommanders } from './commanders';
import { paintFlames } from './flames';
import { paintCondition } from './condition';
import { paintGunfire } from './gunfire';
import { paintMarks } from './marks';
import { paintMissiles } from './missiles';
import { paintUnitPlans } from './plans';
import { paintShots } from './shots';
import { paintTimedGuns } from './timed-guns';
import { paintUnits, paintWrecks } from './units';
import { decksInView, paintDeck } from './decks';
import { isDebugging } from '../playback';
import type { RunningBattle } from '../running-battle';
import type { BattleSlot } from '../slot';

/** With more units in view, only the clicked one and the command ships are named, or marked at all. */
const MOST_LABELLED = 90;
const MOST_MARKED = 300;

/** What a battle is fought in front of, unless its environment has a look of its own. */
const DEEP_SPACE: Sky = { id: 'deep', color: '#27508f' };

/** Draws the battle in a slot, and has `advance` move it on by some seconds before each frame. */
export const layerOf = (
  slot: BattleSlot,
  advance: (battle: RunningBattle, seconds: number) => void,
): TableLayer => ({
  isAnimated: true,
  environment() {
    const battleView = slot.battle?.view;
    const own = battleView?.setup.environments[battleView.frame.environment ?? ''];
    return own && (own.color ?? own.sensorRange ?? own.debris) ? own : DEEP_SPACE;
  },
  paint(context, view) {
    const { battle } = slot;
    if (!battle) return;
    const battleView = battle.view;
    const { inspected } = battle.playback.getState();
    const { scenario, scenery, environments } = battleView.setup;
    const { x, y } = battleView.frame.units;
    const world = new Pen(context, view);
    const inView = battleView.present.filter((unit) =>
      world.sees(x[unit], y[unit], battleView.hullOf(unit).extent * 2),
    );
    const crowd = battleView.inView.units.steady(inView.length);
    const standsOut = (unit: number): boolean => unit === inspected || battleView.commanders.has(unit);
    const marked =
      crowd <= MOST_MARKED
        ? inView
        : inView.filter((unit) => standsOut(unit) || battleView.captureOf(unit) > 0);
    const painter = new BattlePainter(context, view, crowd);
    for (const region of scenario.regions) {
      if (region.environment) painter.environment(environments[region.environment], region);
      painter.ring(region.x, region.y, region.radius, '#8595ad60', { dash: 6 });
    }
    for (const prop of battleView.props)
      painter.scenery(scenery[prop.type], prop.x, prop.y, radians(prop.heading));
    paintWrecks(painter, battleView);
    battleView.trails.paint(painter, battleView.seconds);
    if (inspected !== undefined && battleView.isPresent(inspected))
      paintUnitPlans(painter, battleView, inspected);
    paintFlames(painter, battleView, inView);
    paintUnits(painter, battleView, inView);
    for (const unit of marked) paintCondition(painter, battleView, unit);
    for (const unit of decksInView(battleView, view)) paintDeck(painter, battleView, unit);
    if (battleView.aftermath === 0) {
      paintShots(painter, battleView);
      paintMissiles(painter, battleView);
    }
    context.globalCompositeOperation = 'lighter';
    paintGunfire(painter, battleView);
    paintTimedGuns(painter, battleView);
    battleView.effects.paint(painter, battleView.seconds, battleView.hidden);
    context.globalCompositeOperation = 'source-over';
    painter.finish();
    paintDebugged(painter, battleView, battle.debugger.getState().reach);
    if (isDebugging(battle.playback.getState())) paintCommanders(painter, battleView);
    // Where names would overlap, the first is kept.
    const rank = (unit: number): number => (unit === inspected ? 2 : Number(standsOut(unit)));
    for (const unit of marked.toSorted((a, b) => rank(b) - rank(a)))
      paintMarks(painter, battleView, unit, crowd <= MOST_LABELLED || standsOut(unit));
    paintCargo(painter, battleView);
  },
  watch(redraw) {
    let last = performance.now();
    const frame = (now: number): void => {
      if (slot.battle) advance(slot.battle, Math.max(0, now - last) / 1000);
      last = now;
      redraw();
      request = requestAnimationFrame(frame);
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  },
});
