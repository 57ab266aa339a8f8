import { displayName } from '../../../../core/content/definitions/common';
import type { Point } from '../../../../core/math/vector';
import type { BattleEvent } from '../../../../core/sim/events';
import { INK } from '../../../canvas/colors';
import { placeOfModule, SHIELD_REACH } from '../paint/condition';
import type { EffectKind } from '../paint/effect-kinds';
import type { BattleView } from './battle-view';

function cueHit(battleView: BattleView, event: Extract<BattleEvent, { type: 'hit' }>): void {
  const { t, x, y, damage, shield } = event;
  const target = battleView.numberOf(event.target);
  if (shield > 0) {
    const centre = battleView.poseOf(target);
    battleView.effects.add('ripple', t, {
      at: () => battleView.poseOf(target),
      radius: battleView.hullOf(target).extent * SHIELD_REACH,
      angle: Math.atan2(y - centre.y, x - centre.x),
      color: INK.shield,
    });
    if (event.section === null) return;
  }
  const gun = battleView.hullOf(battleView.numberOf(event.unit)).guns.find(({ id }) => id === event.mount);
  const cue = { at: () => ({ x, y }), radius: Math.min(80, 4 + Math.sqrt(damage) * 1.8), color: INK.fire };
  battleView.effects.add(gun?.guided ? 'burst' : 'spark', t, cue);
}

/** Starts the effects that show an event on the canvas. */
export function cueEffects(battleView: BattleView, event: BattleEvent): void {
  const { effects } = battleView;
  const { t } = event;
  const around = (kind: EffectKind, unit: number, color = battleView.colorOf(unit)): void =>
    effects.add(kind, t, {
      at: () => battleView.poseOf(unit),
      radius: battleView.hullOf(unit).radius,
      angle: battleView.frame.units.heading[unit],
      color,
    });
  const aboard = (kind: EffectKind, unit: number, spot: Point, radius: number): void =>
    effects.add(kind, t, { at: () => battleView.pointOn(unit, spot), radius, color: INK.fire });

  if (event.type === 'hit') return cueHit(battleView, event);
  if (event.type === 'intercept')
    return effects.add('burst', t, { at: () => event, radius: 14, color: INK.shield });
  if (event.type === 'damage') {
    const unit = battleView.numberOf(event.target);
    const scatter = (): number => (Math.random() - 0.5) * battleView.hullOf(unit).radius;
    return aboard(
      'spark',
      unit,
      { x: scatter(), y: scatter() / 2 },
      Math.min(60, 4 + Math.sqrt(event.damage) * 1.8),
    );
  }
  if (!('unit' in event)) return;
  const unit = battleView.numberOf(event.unit);
  const hull = battleView.hullOf(unit);
  if (event.type === 'spawn' && event.from === null) around('warpIn', unit);
  else if (event.type === 'spawn') around('launch', unit);
  else if (event.type === 'despawn' && !battleView.isStowed(unit)) around('warpOut', unit);
  else if (event.type === 'recover') around('gather', unit);
  else if (event.type === 'launch' || event.type === 'capture' || event.type === 'defect')
    around('wave', unit);
  else if (event.type === 'status' && !battleView.isStowed(unit)) {
    if (event.status === 'destroyed') around('blast', unit);
    else if (event.status === 'escaped') around('jump', unit);
    else if (event.status === 'active') around('gather', unit, INK.good);
    else around('wave', unit, event.status === 'disabled' ? INK.warning : INK.text);
  } else if (event.type === 'module') {
    const number = hull.modules.findIndex(
      ({ id, section }) => id === event.module && hull.sections[section].id === event.section,
    );
    aboard('burst', unit, placeOfModule(hull, number), 8 + hull.radius * 0.25);
  } else if (event.type === 'ability') {
    const used = hull.type.abilities
      .map((key) => battleView.setup.abilities[key])
      .find(({ id }) => id === event.ability);
    const target = battleView.numberOf(event.target);
    effects.add('ability', t, {
      at: () => battleView.poseOf(target),
      from: () => battleView.poseOf(unit),
      radius: battleView.hullOf(target).radius,
      color: used?.color ?? INK.energy,
      text: used && displayName(used),
    });
  }
}
