import { cos, sin } from '../../math/trig';
import type { Battle } from '../battle';
import { TICK } from '../rules';

/** Works out what several systems need on this tick: which way each unit points, and what is near what. */
export function survey(battle: Battle): void {
  const { units, grid, rules } = battle;
  const { x, y, vx, vy, heading, hull } = units;
  if (battle.sines.length < units.count) {
    battle.sines = new Float64Array(x.length);
    battle.cosines = new Float64Array(x.length);
  }
  const { sines, cosines } = battle;
  grid.clear(units.count);
  for (const unit of battle.active) {
    sines[unit] = sin(heading[unit]);
    cosines[unit] = cos(heading[unit]);
    const travel = (Math.abs(vx[unit]) + Math.abs(vy[unit])) * TICK;
    grid.insert(unit, x[unit], y[unit], rules.hulls[hull[unit]].extent + travel);
  }
}
