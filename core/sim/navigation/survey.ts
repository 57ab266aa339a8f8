import { cos, sin } from '../../math/trig';
import { length } from '../../math/vector';
import type { Battle } from '../battle';
import { DECISION, TICK } from '../clock';
import { ACTIVE } from '../state';

/** Room for being shoved, in metres. */
const SLACK = 8;

/** Whether every unit will still be within its leeway at the end of this tick. */
function anchorsHold({ units, present }: Battle): boolean {
  const { x, y, vx, vy, anchorX, anchorY, leeway } = units;
  for (let i = 0; i < present.length; i++) {
    const unit = present[i];
    const room = leeway[unit] - Math.abs(vx[unit] * TICK) - Math.abs(vy[unit] * TICK);
    const dx = x[unit] - anchorX[unit];
    const dy = y[unit] - anchorY[unit];
    if (room < 0 || dx * dx + dy * dy > room * room) return false;
  }
  return true;
}

function dropAnchors({ units, present, rules, space, shots }: Battle): void {
  const { x, y, vx, vy, anchorX, anchorY, leeway, hull } = units;
  for (const unit of present) {
    anchorX[unit] = x[unit];
    anchorY[unit] = y[unit];
    const { speed, acceleration } = rules.hulls[hull[unit]];
    const fastest = length(vx[unit], vy[unit]) + Math.min(speed, acceleration * DECISION);
    leeway[unit] = fastest * (DECISION + TICK / 2) + SLACK;
  }
  space.fill(units, present);
  shots.due.fill(-1, 0, shots.count);
}

/** Works out what several systems need on this tick: which way each unit points, and what is near what. */
export function survey(battle: Battle, deciding: boolean): void {
  const { units, present, active } = battle;
  if (battle.sines.length < units.count) {
    battle.sines = new Float64Array(units.x.length);
    battle.cosines = new Float64Array(units.x.length);
  }
  const { sines, cosines } = battle;
  const { heading, status } = units;
  for (let i = 0; i < present.length; i++) {
    const unit = present[i];
    sines[unit] = sin(heading[unit]);
    cosines[unit] = cos(heading[unit]);
  }
  if (deciding || !anchorsHold(battle)) dropAnchors(battle);
  if (deciding)
    battle.enemies.startRound(
      active,
      present.length > active.length ? present.filter((unit) => status[unit] !== ACTIVE) : [],
    );
}
