import { radians } from '../../core/math/trig';
import { Painter } from '../canvas/painter';
import type { TableLayer } from '../canvas/table-stage';
import { paintReach } from './debugger/reach';
import { paintCondition } from './paint/condition';
import { paintGunfire } from './paint/gunfire';
import { paintMarks } from './paint/marks';
import { paintMissiles } from './paint/missiles';
import { paintPlans } from './paint/plans';
import { paintShots } from './paint/shots';
import { paintUnits, paintWrecks } from './paint/units';
import { animate } from './playback';
import { useBattle } from './store';

/** With more units in view, only the clicked one and the command ships are named, or marked at all. */
const MOST_LABELLED = 90;
const MOST_MARKED = 300;

export const battleLayer: TableLayer = {
  environment() {
    const { showing } = useBattle.getState();
    return showing?.setup.environments[showing.frame.environment ?? ''];
  },
  paint(context, view) {
    const { showing, inspected } = useBattle.getState();
    if (!showing) return;
    const { scenario, scenery, environments } = showing.setup;
    const { x, y } = showing.frame.units;
    const lookout = new Painter(context, view);
    const inView = showing.present.filter((unit) =>
      lookout.sees(x[unit], y[unit], showing.hullOf(unit).extent * 2),
    );
    const standsOut = (unit: number): boolean => unit === inspected || showing.commanders.has(unit);
    const marked =
      inView.length <= MOST_MARKED
        ? inView
        : inView.filter((unit) => standsOut(unit) || showing.captureOf(unit) > 0);
    const painter = new Painter(context, view, inView.length);
    for (const region of scenario.regions) {
      if (region.environment) painter.environment(environments[region.environment], region);
      painter.ring(region.x, region.y, region.radius, '#8595ad60', { dash: 6 });
    }
    for (const prop of showing.props)
      painter.scenery(scenery[prop.type], prop.x, prop.y, radians(prop.heading));
    paintWrecks(painter, showing);
    showing.trails.paint(painter, showing.seconds);
    if (inspected !== undefined && showing.isPresent(inspected)) paintPlans(painter, showing, inspected);
    paintUnits(painter, showing, inView);
    for (const unit of marked) paintCondition(painter, showing, unit);
    if (showing.aftermath === 0) {
      paintShots(painter, showing);
      paintMissiles(painter, showing);
    }
    context.globalCompositeOperation = 'lighter';
    paintGunfire(painter, showing);
    showing.effects.paint(painter, showing.seconds);
    context.globalCompositeOperation = 'source-over';
    painter.finish();
    paintReach(painter, showing);
    for (const unit of marked)
      paintMarks(painter, showing, unit, inView.length <= MOST_LABELLED || standsOut(unit));
  },
  watch(redraw) {
    let last = performance.now();
    const frame = (now: number): void => {
      animate(Math.max(0, now - last) / 1000);
      last = now;
      redraw();
      request = requestAnimationFrame(frame);
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  },
};
