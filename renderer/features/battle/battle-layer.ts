import type { Sky } from '../../canvas/sky';
import { radians } from '../../../core/math/trig';
import { Pen } from '../../canvas/pen';
import type { TableLayer } from '../../canvas/table-stage';
import { paintReach } from './debugger/reach';
import { BattlePainter } from './paint/battle-painter';
import { paintCargo } from './paint/cargo';
import { paintFlames } from './paint/flames';
import { paintCondition } from './paint/condition';
import { paintGunfire } from './paint/gunfire';
import { paintMarks } from './paint/marks';
import { paintMissiles } from './paint/missiles';
import { paintPlans } from './paint/plans';
import { paintShots } from './paint/shots';
import { Tally } from './paint/tally';
import { paintUnits, paintWrecks } from './paint/units';
import { animate } from './pacing';
import type { Showing } from './battle-view';
import { useBattle } from './store';
import { paintDeck } from './deck/painting';
import { decksInView } from './deck/watching';

/** With more units in view, only the clicked one and the command ships are named, or marked at all. */
const MOST_LABELLED = 90;
const MOST_MARKED = 300;

/** What a battle is fought in front of, unless its environment has a look of its own. */
const DEEP_SPACE: Sky = { id: 'deep', color: '#27508f' };

/** Draws the battle that `shown` gives, and has `advance` move it on by some seconds before each frame. */
export const layerShowing = (
  shown: () => { showing?: Showing; inspected?: number },
  advance: (seconds: number) => void,
  tally = new Tally(),
): TableLayer => ({
  isAnimated: true,
  environment() {
    const { showing } = shown();
    const own = showing?.setup.environments[showing.frame.environment ?? ''];
    return own && (own.color ?? own.sensorRange ?? own.debris) ? own : DEEP_SPACE;
  },
  paint(context, view) {
    const { showing, inspected } = shown();
    if (!showing) return;
    const { scenario, scenery, environments } = showing.setup;
    const { x, y } = showing.frame.units;
    const lookout = new Pen(context, view);
    const inView = showing.present.filter((unit) =>
      lookout.sees(x[unit], y[unit], showing.hullOf(unit).extent * 2),
    );
    const crowd = tally.steady(inView.length);
    const standsOut = (unit: number): boolean => unit === inspected || showing.commanders.has(unit);
    const marked =
      crowd <= MOST_MARKED ? inView : inView.filter((unit) => standsOut(unit) || showing.captureOf(unit) > 0);
    const painter = new BattlePainter(context, view, crowd);
    for (const region of scenario.regions) {
      if (region.environment) painter.environment(environments[region.environment], region);
      painter.ring(region.x, region.y, region.radius, '#8595ad60', { dash: 6 });
    }
    for (const prop of showing.props)
      painter.scenery(scenery[prop.type], prop.x, prop.y, radians(prop.heading));
    paintWrecks(painter, showing);
    showing.trails.paint(painter, showing.seconds);
    if (inspected !== undefined && showing.isPresent(inspected)) paintPlans(painter, showing, inspected);
    paintFlames(painter, showing, inView);
    paintUnits(painter, showing, inView);
    for (const unit of marked) paintCondition(painter, showing, unit);
    for (const unit of decksInView(showing, view)) paintDeck(painter, showing, unit);
    if (showing.aftermath === 0) {
      paintShots(painter, showing);
      paintMissiles(painter, showing);
    }
    context.globalCompositeOperation = 'lighter';
    paintGunfire(painter, showing);
    showing.effects.paint(painter, showing.seconds);
    context.globalCompositeOperation = 'source-over';
    painter.finish();
    if (showing === useBattle.getState().showing) paintReach(painter, showing);
    // Where names would overlap, the first is kept.
    const rank = (unit: number): number => (unit === inspected ? 2 : Number(standsOut(unit)));
    for (const unit of marked.toSorted((a, b) => rank(b) - rank(a)))
      paintMarks(painter, showing, unit, crowd <= MOST_LABELLED || standsOut(unit));
    paintCargo(painter, showing);
  },
  watch(redraw) {
    let last = performance.now();
    const frame = (now: number): void => {
      advance(Math.max(0, now - last) / 1000);
      last = now;
      redraw();
      request = requestAnimationFrame(frame);
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  },
});

export const battleLayer = layerShowing(useBattle.getState, animate);
