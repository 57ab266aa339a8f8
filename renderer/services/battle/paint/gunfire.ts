import type { Point } from '../../../../core/math/vector';
import { TICK } from '../../../../core/sim/clock';
import type { Gun } from '../../../../core/sim/gun';
import type { Hull } from '../../../../core/sim/hull';
import { INK } from '../../../canvas/colors';
import { muzzleOf } from '../../../canvas/hull-art';
import type { Painter } from '../../../canvas/painter';
import type { BattleView } from '../view/battle-view';
import { WEAPON_LOOKS } from './weapon-looks';

const BEAM_SECONDS = 0.35;
const FLASH_SECONDS = 0.1;
/** A hull's radius in pixels from which its muzzle flashes show. */
const FLASH_PIXELS = 7;
/** In one frame. Beams past this are one thin line, and flashes are left out. */
const MOST_IN_DETAIL = 40;
const FLASH = new Path2D('M0 0 .5-.42 .75-.16 2.2 0 .75 .16 .5 .42Z');

export function muzzleOn(battleView: BattleView, unit: number, gun: Gun, mount: number): Point {
  const { swing, barrel } = battleView.frame.mounts;
  return battleView.pointOn(unit, muzzleOf(battleView.hullOf(unit), gun, swing[mount], barrel[mount]));
}

export function firingColorOf(battleView: BattleView, unit: number, { weapon }: Gun): string {
  return weapon.color ?? WEAPON_LOOKS[weapon.kind].firingColor ?? battleView.colorOf(unit);
}

/** The size on the screen of a hull's muzzle flashes, and the width of its beams. */
export function flashPixelsOf({ view }: Painter, { radius }: Hull): number {
  return Math.max(3, (3 + radius * 0.07) * view.zoom);
}

/** Brief beams and muzzle flashes, both from the tick on which a mount last fired. */
export function paintGunfire(painter: Painter, battleView: BattleView): void {
  const { context, view } = painter;
  const { units, mounts } = battleView.frame;
  const { seconds } = battleView;
  let painted = 0;
  for (const unit of battleView.present) {
    const hull = battleView.hullOf(unit);
    for (let number = 0; number < hull.guns.length; number++) {
      const gun = hull.guns[number];
      const mount = units.firstMount[unit] + number;
      const isBeam = gun.instant;
      if (mounts.firedAt[mount] < 0 || (!isBeam && hull.radius * view.zoom < FLASH_PIXELS)) continue;
      const age = (seconds - (mounts.firedAt[mount] - 1) * TICK) / (isBeam ? BEAM_SECONDS : FLASH_SECONDS);
      if (age >= 1 || !painter.sees(units.x[unit], units.y[unit], hull.extent + (isBeam ? gun.range : 0)))
        continue;
      if (gun.laid || gun.duration > 0) continue;
      const { x, y } = muzzleOn(battleView, unit, gun, mount);
      const color = firingColorOf(battleView, unit, gun);
      const pixels = flashPixelsOf(painter, hull);
      const detailed = painted++ < MOST_IN_DETAIL;
      context.globalAlpha = 1 - age;
      if (detailed) painter.glow(x, y, pixels * 2.4, color);
      if (isBeam) {
        const [endX, endY] = [mounts.beamX[mount], mounts.beamY[mount]];
        painter.line(x, y, endX, endY, detailed ? '#ffffff' : color, detailed ? pixels * 0.3 : 1);
        if (!detailed) continue;
        for (const [width, alpha] of [
          [0.9, 0.6],
          [2.2, 0.18],
        ]) {
          context.globalAlpha = (1 - age) * alpha;
          painter.line(x, y, endX, endY, color, pixels * width);
        }
      } else if (detailed) {
        const heading = units.heading[unit] + gun.facing + mounts.swing[mount];
        painter.stamp(FLASH, { x, y, heading }, pixels, INK.flame);
      }
    }
  }
  context.globalAlpha = 1;
}
