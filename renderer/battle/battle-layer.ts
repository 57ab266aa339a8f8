import { radians } from '../../core/math/trig';
import { length } from '../../core/math/vector';
import { TICK } from '../../core/sim/clock';
import { ACTIVE } from '../../core/sim/state';
import { INK, shadesOf } from '../canvas/colors';
import { Painter } from '../canvas/painter';
import type { TableLayer } from '../canvas/table-stage';
import { animate } from './playback';
import type { Showing } from './showing';
import { useBattle } from './store';

const MOST_LABELLED = 60;
const MOST_WITH_BARS = 300;
const BEAM_SECONDS = 0.3;
const FLASH_SECONDS = 0.07;
/** A tracer is as long as the way that its shot goes in this time. */
const TRACER_SECONDS = 0.028;
const WRECK_COLOR = '#566074';

function paintUnits(painter: Painter, showing: Showing, inView: number[]): void {
  const { units, mounts } = showing.frame;
  const { lag } = showing;
  const moving = showing.aftermath === 0;
  for (const unit of inView) {
    const heading = units.heading[unit] - (units.spin[unit] * lag) / TICK;
    const pace = length(units.vx[unit], units.vy[unit]) / (showing.hullOf(unit).speed || 1);
    const throttle = moving ? Math.max(units.throttle[unit], pace * 0.45) : 0;
    const bearing = { swings: mounts.swing, firstSwing: units.firstMount[unit], throttle };
    painter.unit(
      showing.hullOf(unit),
      showing.colorOf(unit),
      units.x[unit] - units.vx[unit] * lag,
      units.y[unit] - units.vy[unit] * lag,
      heading,
      bearing,
    );
  }
  painter.finish();
}

function paintWrecks(painter: Painter, showing: Showing): void {
  const { units } = showing.frame;
  painter.context.globalAlpha = 0.4;
  for (let unit = 0; unit < units.count; unit++) {
    const hull = showing.hullOf(unit);
    const isVisible = units.status[unit] !== ACTIVE && hull.radius * painter.view.zoom > 5;
    if (isVisible) painter.unit(hull, WRECK_COLOR, units.x[unit], units.y[unit], units.heading[unit]);
  }
  painter.context.globalAlpha = 1;
}

function paintShots(painter: Painter, showing: Showing): void {
  const { context, view } = painter;
  const { shots } = showing.frame;
  const { lag } = showing;
  const paths = new Map<string, Path2D>();
  for (let shot = 0; shot < shots.count; shot++) {
    if (!painter.sees(shots.x[shot], shots.y[shot], 0)) continue;
    const { weapon } = showing.hullOf(shots.shooter[shot]).guns[shots.gun[shot]];
    const color = weapon.color ?? shadesOf(showing.colorOf(shots.shooter[shot])).bright;
    const path = paths.get(color) ?? new Path2D();
    const flown = Math.max(0, weapon.range / weapon.speed - shots.life[shot] - lag);
    const tail = Math.min(flown, Math.max(TRACER_SECONDS, 3 / (weapon.speed * view.zoom)));
    const x = shots.x[shot] - shots.vx[shot] * lag;
    const y = shots.y[shot] - shots.vy[shot] * lag;
    path.moveTo(painter.screenX(x), painter.screenY(y));
    path.lineTo(painter.screenX(x - shots.vx[shot] * tail), painter.screenY(y - shots.vy[shot] * tail));
    paths.set(color, path);
  }
  // Lines of one pixel are far cheaper without a GPU, which matters once there are many.
  context.lineWidth = shots.count > 600 ? 1 : Math.max(1.3, view.zoom * 1.6);
  for (const [color, path] of paths) {
    context.strokeStyle = color;
    context.stroke(path);
  }
}

/** Beams and muzzle flashes, both from the tick on which a mount last fired. */
function paintGunfire(painter: Painter, showing: Showing, active: number[]): void {
  const { context, view } = painter;
  const { units, mounts } = showing.frame;
  const { lag, seconds } = showing;
  for (const unit of active) {
    showing.hullOf(unit).guns.forEach((gun, number) => {
      const mount = units.firstMount[unit] + number;
      const isBeam = gun.weapon.kind === 'beam';
      const age = (seconds - (mounts.firedAt[mount] - 1) * TICK) / (isBeam ? BEAM_SECONDS : FLASH_SECONDS);
      if (mounts.firedAt[mount] < 0 || age >= 1 || (!isBeam && view.zoom < 0.3)) return;
      const [c, s] = [Math.cos(units.heading[unit]), Math.sin(units.heading[unit])];
      const x = units.x[unit] - units.vx[unit] * lag + gun.x * c - gun.y * s;
      const y = units.y[unit] - units.vy[unit] * lag + gun.x * s + gun.y * c;
      if (!painter.sees(x, y, isBeam ? gun.weapon.range : 0)) return;
      if (isBeam) {
        context.globalAlpha = (1 - age) * 0.45;
        painter.line(
          x,
          y,
          mounts.beamX[mount],
          mounts.beamY[mount],
          gun.weapon.color ?? showing.colorOf(unit),
          Math.max(3.5, view.zoom * 7),
        );
        context.globalAlpha = 1 - age;
        painter.line(x, y, mounts.beamX[mount], mounts.beamY[mount], '#ffffff', Math.max(1, view.zoom * 1.6));
      } else {
        const angle = units.heading[unit] + gun.facing + mounts.swing[mount];
        const reach = 6 + showing.hullOf(unit).radius * 0.25;
        const [alongX, alongY] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
        context.globalAlpha = 1 - age;
        painter.line(
          x + alongX * 0.6,
          y + alongY * 0.6,
          x + alongX * 1.2,
          y + alongY * 1.2,
          INK.flame,
          view.zoom * 3.5,
        );
      }
    });
  }
  context.globalAlpha = 1;
}

function paintMarks(painter: Painter, showing: Showing, inView: number[]): void {
  const { context, view } = painter;
  const { units } = showing.frame;
  const { inspected } = useBattle.getState();
  for (const unit of inView.length <= MOST_WITH_BARS ? inView : inView.filter((each) => each === inspected)) {
    const { radius } = showing.hullOf(unit);
    const x = units.x[unit] - units.vx[unit] * showing.lag;
    const y = units.y[unit] - units.vy[unit] * showing.lag;
    const { name } = showing.roster[unit];
    if (name && inView.length <= MOST_LABELLED) painter.label(name, x, y, radius);
    if (unit === inspected) painter.ring(x, y, radius, INK.selection, { pad: 4 });
    const condition = showing.conditionOf(unit);
    if (condition === 1) continue;
    const width = Math.min(48, Math.max(14, radius * view.zoom * 1.3));
    const left = painter.screenX(x) - width / 2;
    const top = painter.screenY(y) - Math.max(6, radius * view.zoom) - 8;
    context.fillStyle = '#ffffff26';
    context.fillRect(left, top, width, 2);
    context.fillStyle = condition > 0.35 ? INK.good : INK.error;
    context.fillRect(left, top, width * condition, 2);
  }
}

export const battleLayer: TableLayer = {
  paint(context, view) {
    const { showing } = useBattle.getState();
    if (!showing) return;
    const { scenario, scenery } = showing.setup;
    const { x, y } = showing.frame.units;
    const active = showing.activeUnits();
    const lookout = new Painter(context, view);
    const inView = active.filter((unit) => lookout.sees(x[unit], y[unit], showing.hullOf(unit).extent * 2));
    const painter = new Painter(context, view, inView.length);
    for (const region of scenario.regions)
      painter.ring(region.x, region.y, region.radius, '#8595ad60', { dash: 6 });
    for (const prop of scenario.props)
      painter.scenery(scenery[prop.type], prop.x, prop.y, radians(prop.heading));
    paintWrecks(painter, showing);
    paintUnits(painter, showing, inView);
    if (showing.aftermath === 0) paintShots(painter, showing);
    paintGunfire(painter, showing, active);
    showing.effects.paint(painter, showing.seconds);
    paintMarks(painter, showing, inView);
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
