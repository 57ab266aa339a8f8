import { displayName } from '../../../core/content/definitions/common';
import type { Point } from '../../../core/math/vector';
import type { BattleEvent } from '../../../core/sim/events';
import { INK } from '../../canvas/colors';
import { placeOfModule, SHIELD_REACH } from './paint/condition';
import type { EffectKind } from './paint/effect-kinds';
import type { Showing } from './battle-view';

function cueHit(showing: Showing, event: Extract<BattleEvent, { type: 'hit' }>): void {
  const { t, x, y, damage, shield } = event;
  const target = showing.numberOf(event.target);
  if (shield > 0) {
    const centre = showing.poseOf(target);
    showing.effects.add('ripple', t, {
      at: () => showing.poseOf(target),
      radius: showing.hullOf(target).extent * SHIELD_REACH,
      angle: Math.atan2(y - centre.y, x - centre.x),
      color: INK.shield,
    });
    if (event.section === null) return;
  }
  const gun = showing.hullOf(showing.numberOf(event.unit)).guns.find(({ id }) => id === event.mount);
  const cue = { at: () => ({ x, y }), radius: Math.min(80, 4 + Math.sqrt(damage) * 1.8), color: INK.fire };
  showing.effects.add(gun?.guided ? 'burst' : 'spark', t, cue);
}

/** Starts the effects that show an event on the canvas. */
export function cueEffects(showing: Showing, event: BattleEvent): void {
  const { effects } = showing;
  const { t } = event;
  const around = (kind: EffectKind, unit: number, color = showing.colorOf(unit)): void =>
    effects.add(kind, t, {
      at: () => showing.poseOf(unit),
      radius: showing.hullOf(unit).radius,
      angle: showing.frame.units.heading[unit],
      color,
    });
  const aboard = (kind: EffectKind, unit: number, spot: Point, radius: number): void =>
    effects.add(kind, t, { at: () => showing.pointOn(unit, spot), radius, color: INK.fire });

  if (event.type === 'hit') return cueHit(showing, event);
  if (event.type === 'intercept')
    return effects.add('burst', t, { at: () => event, radius: 14, color: INK.shield });
  if (event.type === 'damage') {
    const unit = showing.numberOf(event.target);
    const scatter = (): number => (Math.random() - 0.5) * showing.hullOf(unit).radius;
    return aboard(
      'spark',
      unit,
      { x: scatter(), y: scatter() / 2 },
      Math.min(60, 4 + Math.sqrt(event.damage) * 1.8),
    );
  }
  if (!('unit' in event)) return;
  const unit = showing.numberOf(event.unit);
  const hull = showing.hullOf(unit);
  if (event.type === 'spawn' && event.from === null) around('warpIn', unit);
  else if (event.type === 'spawn') around('launch', unit);
  else if (event.type === 'despawn' && !showing.isStowed(unit)) around('warpOut', unit);
  else if (event.type === 'recover') around('gather', unit);
  else if (event.type === 'launch' || event.type === 'capture' || event.type === 'defect')
    around('wave', unit);
  else if (event.type === 'status' && !showing.isStowed(unit)) {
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
      .map((key) => showing.setup.abilities[key])
      .find(({ id }) => id === event.ability);
    const target = showing.numberOf(event.target);
    effects.add('ability', t, {
      at: () => showing.poseOf(target),
      from: () => showing.poseOf(unit),
      radius: showing.hullOf(target).radius,
      color: used?.color ?? INK.energy,
      text: used && displayName(used),
    });
  }
}
